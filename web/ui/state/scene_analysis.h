// What the core says about one version of a scene, each part worked out when first shown.
#pragma once

#include <optional>

#include "masklab/analysis.h"
#include "masklab/design.h"
#include "ui/state/pair.h"

namespace masklab::ui {

class SceneAnalysis {
 public:
  explicit SceneAnalysis(const Scene& scene) : scene_(&scene) {}

  const std::vector<Finding>& findings();
  const std::vector<WishFailure>& failures();
  const std::vector<Pair>& missedPairs();  // Those that surely fail a wish.
  const Repair& repair(const FixOptions& options = {});
  bool hasRepair() const { return repairs_[0].has_value(); }
  const std::string& code(const char* language);

  // The low bits that tell the scene's masks apart, rounded up to four or to a whole byte.
  int bitsInUse();
  // The bodies whose category has this bit, with those that have every bit last.
  std::vector<int> ownersOf(int bit, Field category) const;

 private:
  const Scene* scene_;
  std::optional<std::vector<Finding>> findings_;
  std::optional<std::vector<WishFailure>> failures_;
  std::optional<std::vector<Pair>> missedPairs_;
  std::array<std::optional<Repair>, 2> repairs_;  // Without and with `keepOtherPairs`.
  const char* codeLanguage_ = nullptr;
  std::string code_;
  int bitsInUse_ = 0;
};

}  // namespace masklab::ui
