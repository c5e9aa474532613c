#include <algorithm>
#include <bit>

#include "analysis/lint/checks.h"

namespace masklab::lints {
namespace {

// A body that `index` would treat otherwise with this mask, or -1.
int partnerGained(const LintContext& lint, int index, Field field, Mask mask) {
  Filter mended = lint.filters[index];
  mended.set(field, mask);
  for (int other = 0; other < lint.count; ++other) {
    const Filter& filter = lint.filters[other];
    if (filter.category != mended.category && lint.isKnown(other) &&
        judge(lint.scene.engine, mended, filter) !=
            judge(lint.scene.engine, lint.filters[index], filter))
      return other;
  }
  return -1;
}

void checkMask(LintContext& lint, int index, Field field) {
  const Filter& own = lint.filters[index];
  const Mask mask = own.get(field);
  // By the bit that they have besides: how much the siblings weigh, and the first of them.
  std::array<int, kMaskBits> weights = {};
  std::array<int, kMaskBits> firsts = {};
  for (int other = lint.count - 1; other >= 0; --other) {
    const Filter& filter = lint.filters[other];
    const Mask extra = filter.get(field) ^ mask;
    if (other == index || !lint.isSet(other, field) || filter.sensor != own.sensor) continue;
    const bool isKin = filter.category == own.category;
    // Two that agree have probably both chosen to.
    if (extra == 0 && isKin) return;
    if (!std::has_single_bit(extra) || (extra & mask) != 0) continue;
    weights[std::countr_zero(extra)] += isKin ? 3 : std::popcount(mask) > 1 ? 2 : 0;
    firsts[std::countr_zero(extra)] = other;
  }

  const auto bit = std::ranges::max_element(weights) - weights.begin();
  const Mask mended = lint.body(index).valueIn(lint.scene.engine, field) | Mask{1} << bit;
  const int partner = weights[bit] < 3 ? -1 : partnerGained(lint, index, field, mended);
  if (partner < 0) return;
  lint.report("sibling-mask", warnIf(weights[bit] >= 6 && std::popcount(mask) > 1),
              {index, partner, firsts[bit]},
              say({"{0} is that of {1} without {2}, and no body of its category shares it.",
                   "{0} 与 {1} 的相同，只是少了 {2}，而同类别的刚体都不是这样。"},
                  {lint.maskInWords(index, field), lint.name(firsts[bit]), lint.name(partner)}),
              {{index, field, mended}});
}

}  // namespace

void checkSiblings(LintContext& lint) {
  for (int index = 0; index < lint.count && !lint.info.layered; ++index) {
    for (const Field field : {Field::Collision, Field::Contact}) {
      const Mask mask = lint.filters[index].get(field);
      if (lint.isSet(index, field) && mask != 0 && !lint.isBroad(mask))
        checkMask(lint, index, field);
    }
  }
}

}  // namespace masklab::lints
