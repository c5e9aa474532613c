// Bodies and queries as variables, and needs as clauses. Both are made only when first asked for,
// so a search pays for the few pairs that matter and not for the whole scene.
#pragma once

#include <array>
#include <vector>

#include "design/requirements.h"
#include "design/sat/layer_variables.h"

namespace masklab::design {

// What a search may change.
struct SearchOptions {
  // Suppose a bit for each body. Then each mask matches any body at will, and the masks themselves
  // need no variables. What fails even so is impossible.
  bool ownBits = false;
  int bits = kMaskBits;  // Higher bits of a free mask are 0.
  FieldSet fixed = {};
  std::vector<int> locked = {};  // Entries that stay as they are.
  Mask keptCategoryBits = 0;     // No body gains or loses these.
};

class Encoding {
 public:
  // The scene is only borrowed, for its engine and to tell which fields are written out. In a
  // layered engine, `start` must have a whole matrix.
  Encoding(const Scene& scene, Filters start, const SearchOptions& options);

  // Gives a body its variables. Returns false if it had them already.
  bool open(int body);
  const std::vector<int>& opened() const { return opened_; }
  // A field of an open body, lowest bit first.
  const Lits& bitsOf(int body, Field field) const { return slots_[slotOf(body, field)]; }
  // For each bit, that it is as at the start.
  Lits unchangedBits(int body, Field field) const;
  Lit unedited(int body, Field field);
  // In a layered engine a body's collision mask is no field of its own, but follows from these.
  bool isRow(int body, Field field) const {
    return layers_ && field == Field::Collision && !start[body].isQuery;
  }
  Lits uneditedCells() const { return layers_ ? layers_->uneditedCells() : Lits{}; }

  // Whenever `condition` holds, the pair of open bodies meets the need.
  void demand(int a, int b, Outcomes need, Lit condition);
  // The bodies in the assignment that was found last.
  Filters found() const;

  const EngineInfo& info;
  const Scene& scene;
  const Filters start;
  const Rules rules;
  const SearchOptions options;
  Sat sat;

 private:
  static int slotOf(int body, Field field) { return body * kAnyFieldCount + indexOf(field); }
  int widthOf(int body, Field field) const;
  bool mayChange(int body, Field field, int bit) const;
  void constrainTypes(int body);
  FieldValue startCode(int body, Field field) const;
  Lit matches(int body, int other, Field mask);
  Lit sameGroup(int a, int b, bool negative);
  Lit makeFeature(int a, int b, int place);
  Lit featureOf(int a, int b, int place);

  // A group is coded as its sign, then its size's place in this list, which starts with 0.
  std::vector<int> groupSizes_;
  std::optional<LayerVariables> layers_;
  std::vector<int> opened_;
  std::vector<int> isOpen_;
  std::vector<Lits> slots_;
  std::vector<int> featuresAt_;  // By pair: where its features start in `features_`, or 0.
  Lits features_;
};

}  // namespace masklab::design
