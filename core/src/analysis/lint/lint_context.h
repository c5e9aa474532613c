// What every lint check looks at, and where it leaves its findings.
#pragma once

#include <vector>

#include "masklab/layers.h"

namespace masklab::lints {

// Past this, more findings about one field of one body tell nothing new.
inline constexpr int kMostPartners = 3;

constexpr Severity warnIf(bool almostSurely) {
  return almostSurely ? Severity::Warning : Severity::Note;
}

class LintContext {
 public:
  explicit LintContext(const Scene& linted);

  const Body& body(int index) const { return scene.bodies[index]; }
  Entry entry(int index) const { return scene.entry(index); }
  const std::string& name(int index) const { return entry(index).name(); }
  Text maskInWords(int index, Field field) const;

  // Written by the author, known, and of use in this engine.
  bool isSet(int index, Field field) const;
  bool isKnown(int index) const { return entry(index).unknown().empty(); }
  // A mask such as "all", "~enemy" or 0xFF, which does not mean each of its bits.
  bool isBroad(Mask mask) const;
  // Whether a's mask picks out b's category, rather than merely covering it.
  bool names(int a, int b, Field mask) const;
  bool bitsHaveNames(Mask mask) const { return (mask & ~namedBits) == 0; }

  bool hasNoCategory(int index) const;
  // With another body, or with a copy of itself.
  bool sharesPositiveGroup(int index) const;

  // The first body that has exactly this category, or -1.
  int ownerOf(Mask category) const;
  // The lowest bit that nothing uses or names, or 0.
  Mask freeBit() const;

  // Whether the edits would break a wish that is met.
  bool breaksWish(std::span<const Edit> edits);
  // Whether a wish about just these two is met.
  bool isWishedAsItIs(int a, int b) const;

  // Drops the finding if its advice would break a wish. With no `suggestion`,
  // the edits are put into words.
  void report(const char* code, Severity severity, std::vector<int> bodies, Text message,
              std::vector<Edit> edits, Text suggestion = {});

  // Suggests a category bit of the body's own.
  void reportNeedsBit(const char* code, Severity severity, int index, Text message);

  const Scene& scene;
  const EngineInfo& info;
  const int count;  // Of the bodies. The queries follow them.
  // An unknown field has its most generous value here, so no finding rests on its being unset.
  std::vector<Filter> filters;
  Mask categoryBits = 0;  // Those that some body has.
  Mask namedBits = 0;
  std::vector<Finding> findings;

 private:
  struct MetWish {
    const Wish* wish;
    int a;
    int b;
  };

  std::vector<std::vector<MetWish>> metWishes_;  // By entry.
  Scene edited_;                                 // Equal to `scene`, but while edits are tried.
  Mask meantBits_ = 0;                           // Those of categories that are not broad.
};

}  // namespace masklab::lints
