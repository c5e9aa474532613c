#include "ui/state/scene_analysis.h"

#include <algorithm>
#include <bit>

#include "scene/wishes.h"

namespace masklab::ui {

const std::vector<Finding>& SceneAnalysis::findings() {
  if (!findings_) findings_ = lint(*scene_);
  return *findings_;
}

const std::vector<WishFailure>& SceneAnalysis::failures() {
  if (!failures_) failures_ = check(*scene_);
  return *failures_;
}

const std::vector<Pair>& SceneAnalysis::missedPairs() {
  if (missedPairs_) return *missedPairs_;
  missedPairs_.emplace();
  const NameIndex names(*scene_);
  for (const WishFailure& failure : failures()) {
    if (failure.undecided) continue;
    const Wish& wish = scene_->expect[failure.wish];
    for (const WishedPair pair : pairsOf(*scene_, names, wish)) {
      if (!isMet(*scene_, wish, pair.a, pair.b)) missedPairs_->push_back({pair.a, pair.b});
    }
  }
  return *missedPairs_;
}

const Repair& SceneAnalysis::repair(const FixOptions& options) {
  std::optional<Repair>& repair = repairs_[options.keepOtherPairs ? 1 : 0];
  if (!repair) repair = fix(*scene_, options);
  return *repair;
}

const std::string& SceneAnalysis::code(const char* language) {
  if (codeLanguage_ != language) {
    const Result<std::string> emitted = emit(*scene_, language);
    code_ = emitted ? *emitted : emitted.error().cause.english;
    codeLanguage_ = language;
  }
  return code_;
}

int SceneAnalysis::bitsInUse() {
  if (bitsInUse_ != 0) return bitsInUse_;
  const EngineInfo& info = infoOf(scene_->engine);
  auto needed = static_cast<int>(scene_->categories.size());
  for (int index = 0; index < scene_->entryCount(); ++index) {
    const Entry entry = scene_->entry(index);
    for (const Field field : entry.fields()) {
      if (!isMask(field) || !entry.hasIn(info.engine, field)) continue;
      const Mask mask = entry.valueIn(info.engine, field) & info.allBits();
      // Of a mask such as "~enemy", the gaps matter. So a click on a bit never calls for more.
      const int asOnes = static_cast<int>(std::bit_width(mask));
      const int asGaps = static_cast<int>(std::bit_width(~mask & info.allBits()));
      needed = std::max(needed, std::min(asOnes, asGaps));
    }
  }
  return bitsInUse_ = needed <= 4 ? 4 : std::min((needed + 7) / 8 * 8, info.bits);
}

std::vector<int> SceneAnalysis::ownersOf(int bit, Field category) const {
  const Mask all = infoOf(scene_->engine).allBits();
  std::vector<int> owners;
  for (const bool wantsAll : {false, true}) {
    for (int index = 0; index < static_cast<int>(scene_->bodies.size()); ++index) {
      const Body& body = scene_->bodies[index];
      const Mask mask = body.valueIn(scene_->engine, category) & all;
      if ((mask >> bit & 1U) != 0 && (mask == all) == wantsAll && !body.unknown.has(category)) {
        owners.push_back(index);
      }
    }
  }
  return owners;
}

}  // namespace masklab::ui
