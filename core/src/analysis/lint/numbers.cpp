#include <bit>

#include "analysis/lint/checks.h"
#include "rules/mask_words.h"
#include "support/number.h"
#include "support/words.h"

namespace masklab::lints {
namespace {

// "1|2", "0b011" and "player|enemy" show that their author thinks in bits. "3" and "0x03" do not.
bool isSpelledAsBits(Entry entry, Field field) {
  std::string_view spelling = entry.spellingOf(field);
  if (spelling.starts_with('"')) spelling.remove_prefix(1);
  return !spelling.empty() && (!isDigit(spelling[0]) || spelling.starts_with("0b") ||
                               spelling.find_first_of("|<_") != std::string_view::npos);
}

// The bit that a number would stand for if it counted bits or layers, or 0.
Mask bitNumbered(const EngineInfo& info, Mask number) {
  const Mask bit = number - info.firstBitNumber;
  return number > 0 && bit < static_cast<Mask>(info.bits) ? Mask{1} << bit : 0;
}

// Whether the categories count 1, 2, 3, 4 in the order in which they were written, or as far as 6
// in any order. A deliberate 1|2 usually comes after the bits that it could have been.
bool categoriesCountUp(const LintContext& lint) {
  int last = -1;
  bool inOrder = true;
  for (Mask number = 1; number <= 4; ++number) {
    const int owner = lint.ownerOf(number);
    if (owner < 0) return false;
    inOrder &= owner > last;
    last = owner;
  }
  return inOrder || (lint.ownerOf(5) >= 0 && lint.ownerOf(6) >= 0);
}

void reportLayerNumber(LintContext& lint, int index, Field field, int partner, Severity severity) {
  const Mask number = lint.filters[index].get(field);
  const Mask meant = bitNumbered(lint.info, number);
  const Engine engine = lint.scene.engine;
  lint.report(
      "layer-number", severity, {index, partner},
      say({"{0}'s {1} is the number {2}, which means {3}. {4} uses {5}, whose value is {6}.",
           "{0} 的{1}是数字 {2}，它表示{3}。{4} 用的是{5}，其值为 {6}。"},
          {lint.name(index), nounOf(field), decimal(number), rules::bitsInWords(engine, number),
           lint.name(partner), rules::bitsInWords(engine, meant), decimal(meant)}),
      {{index, field, meant}},
      say({"Write {0}, which is 1 << {1}.", "请写 {0}，即 1 << {1}。"},
          {decimal(meant), decimal(std::countr_zero(meant))}));
}

// A mask of 20 that matches nothing, beside a body on layer 20.
bool checkMaskForLayerNumber(LintContext& lint, int index, Field field) {
  const Mask number = lint.filters[index].get(field);
  const Mask meant = bitNumberedBy(lint, index, field);
  const Mask strayBits = number & ~(lint.categoryBits | lint.namedBits);
  // A query that hits nothing at all needs no stray bit to give it away.
  const bool isOdd = strayBits != 0 || (index >= lint.count && (number & lint.categoryBits) == 0);
  if (meant == 0 || !isOdd) return false;
  const int partner = lint.ownerOf(meant);
  if (partner < 0 || (number & meant) != 0) return false;

  bool matchesAnother = false;
  for (int other = 0; other < lint.count; ++other) {
    matchesAnother |= other != index && (number & lint.filters[other].category) != 0;
  }
  // Where people do not number their bits, a single one is more likely just unused.
  if (!lint.info.numbersItsBits() && (matchesAnother || std::has_single_bit(number))) return false;
  reportLayerNumber(lint, index, field, partner, warnIf(!matchesAnother));
  return true;
}

// A category of 20, beside a mask that looks for layer 20 in vain.
bool checkCategoryForLayerNumber(LintContext& lint, int index) {
  const Mask meant = bitNumbered(lint.info, lint.filters[index].category);
  if (meant == 0 || (meant & lint.categoryBits) != 0) return false;
  for (int other = 0; other < lint.count; ++other) {
    for (const Mask mask : {lint.filters[other].collision, lint.filters[other].contact}) {
      if ((mask & meant) == 0 || lint.isBroad(mask)) continue;
      const bool seenAnyway = (mask & lint.filters[index].category) != 0;
      reportLayerNumber(lint, index, Field::Category, other, warnIf(!seenAnyway));
      return true;
    }
  }
  return false;
}

void checkCategory(LintContext& lint, int index, bool countsUp) {
  const Mask category = lint.filters[index].category;
  if (!mayBeCounted(lint, index)) return;
  const bool named = lint.bitsHaveNames(category);
  if (!named && checkCategoryForLayerNumber(lint, index)) return;

  std::vector<int> bodies = {index};
  Text others;
  for (Mask rest = category; rest != 0; rest &= rest - 1) {
    const int owner = lint.ownerOf(rest & (0 - rest));
    if (owner < 0) continue;
    bodies.push_back(owner);
    appendItem(others, lint.name(owner));
  }
  if (named && !countsUp) return;

  Text message =
      say({"{0}'s category {1} is not a power of two: it is {2} at once.",
           "{0} 的类别掩码 {1} 不是 2 的幂：它同时占用{2}。"},
          {lint.name(index), decimal(category), rules::bitsInWords(lint.scene.engine, category)});
  if (!others.empty()) {
    appendSentence(message,
                   say({"Every mask takes it for {0}.", "所有掩码都会把它当作 {0}。"}, {others}));
  }
  const Mask free = lint.freeBit();
  lint.report(
      "counting-number", warnIf(countsUp && !named), std::move(bodies), std::move(message), {},
      free == 0
          ? say({"Give each kind one bit: 1, 2, 4, 8 and so on.",
                 "每类刚体只用一位：1、2、4、8，依此类推。"})
          : say({"Unless it is meant to be several kinds, give it a bit of its own, such as {0}, "
                 "and put that in the masks that mean it.",
                 "除非有意让它同属多个类别，否则请给它单独的一位，例如 {0}，并更新引用它的掩码。"},
                {decimal(free)}));
}

void checkUnusedBits(LintContext& lint, int index, Field field) {
  const Mask mask = lint.filters[index].get(field);
  const Mask unused = mask & ~lint.categoryBits;
  if (unused == 0 || lint.isBroad(mask)) return;
  lint.report("unused-bit", Severity::Note, {index},
              say({"{0} has {1}, which is in no body's category.",
                   "{0} 含有{1}，但没有哪个刚体的类别用到它。"},
                  {lint.maskInWords(index, field), rules::bitsInWords(lint.scene.engine, unused)}),
              {{index, field, lint.entry(index).valueIn(lint.scene.engine, field) & ~unused}});
}

void run(LintContext& lint, bool alsoUnusedBits) {
  const bool countsUp = categoriesCountUp(lint);
  for (int index = 0; index < lint.scene.entryCount(); ++index) {
    const bool isBody = index < lint.count;
    // Nobody writes a row of a matrix, or a list of what to ignore, as one number.
    if (isBody && (lint.info.layered || lint.info.maskListsIgnored)) continue;
    if (isBody) checkCategory(lint, index, countsUp);
    for (const Field field : {Field::Collision, Field::Contact}) {
      if (!lint.isSet(index, field) || checkMaskForLayerNumber(lint, index, field)) continue;
      if (alsoUnusedBits) checkUnusedBits(lint, index, field);
    }
  }
}

}  // namespace

bool mayBeCounted(const LintContext& lint, int index) {
  const Mask category = lint.filters[index].category;
  return lint.isSet(index, Field::Category) && std::popcount(category) > 1 &&
         category <= static_cast<Mask>(std::max(lint.count, kMaskBits)) &&
         !isSpelledAsBits(lint.entry(index), Field::Category);
}

Mask bitNumberedBy(const LintContext& lint, int index, Field field) {
  const bool isNumber = lint.isSet(index, field) && !isSpelledAsBits(lint.entry(index), field);
  return isNumber ? bitNumbered(lint.info, lint.filters[index].get(field)) : 0;
}

void checkNumbers(LintContext& lint) { run(lint, true); }

std::vector<Finding> findSuspectNumbers(const Scene& scene) {
  LintContext lint(scene);
  run(lint, false);
  return std::move(lint.findings);
}

}  // namespace masklab::lints
