// Say what the chosen pair should do, and see the edits that would make it so.
#include "support/number.h"
#include "support/words.h"
#include "ui/panels/panels.h"
#include "ui/panels/parts.h"
#include "ui/state/scene_edits.h"

namespace masklab::ui {
namespace {

// Past this, a search on every click would be felt.
constexpr int kMostBodiesToFixUnasked = 40;
constexpr std::size_t kFew = 5;

// The pairs that a click speaks of: the explained one, or all of one of its bodies'.
std::vector<Pair> pairsInScope(const View& view) {
  const Pair pair = view.session.pair();
  if (view.state.wishScope == 0) return {pair};
  std::vector<Pair> row;
  row.reserve(view.session.bodyCount());
  for (int other = 0; other < view.session.bodyCount(); ++other)
    row.push_back({view.state.wishScope == 1 ? pair.a : pair.b, other});
  return row;
}

void drawScope(View& view, Column& column) {
  Kit& kit = view.kit;
  const Pair pair = view.session.pair();
  const Rect box = column.take(kit.controlHeight(), 2).inset(-5, 0);
  const auto questions = [&](const std::string& a, const std::string& b) {
    constexpr Phrase kRow = {"What should {0} and every body do?", "{0} 和每个刚体应当怎样？"};
    return std::vector{kit.tr({"What should {0} and {1} do?", "{0} 和 {1} 应当怎样？"}, {a, b}),
                       kit.tr(kRow, {a}), kit.tr(kRow, {b})};
  };
  std::vector<std::string> options = questions(view.nameOf(pair.a), view.nameOf(pair.b));
  int& scope = view.state.wishScope;
  if (pair.a == pair.b || view.session.explainsQuery()) {
    options.pop_back();
    scope = std::min(scope, 1);
  }
  std::string shown = options[scope];
  const Font font =
      kit.paint.widthOf(shown, Font::Strong) > box.width - 28 ? Font::SmallStrong : Font::Strong;
  if (kit.paint.widthOf(shown, font) > box.width - 28) {
    const float room =
        (box.width - 28 - kit.paint.widthOf(questions("", "")[scope], font)) / (scope == 0 ? 2 : 1);
    shown = questions(shortName(view, pair.a, font, room, pair.b),
                      shortName(view, pair.b, font, room, pair.a))[scope];
  }
  scope = kit.select("scope",
                     {box.x, box.y, std::min(box.width, kit.paint.widthOf(shown, font) + 28),
                      box.height},
                     kit.tr(Phrase{"Pairs to wish for", "期望的范围"}), std::move(options), scope,
                     shown, Look::Quiet, font)
              .value_or(scope);
}

// `change` is given the wish of each pair in scope.
template <typename Change>
void changeWishes(View& view, Change change) {
  Scene next = view.session.scene();
  for (const Pair pair : pairsInScope(view)) {
    Wish wish = wishFor(next, pair);
    change(wish);
    setWish(next, wish);
  }
  view.act([&state = view.state, next](Session& session) {
    state.wishMade = true;
    return session.change(next);
  });
}

void drawHitChoices(View& view, Column& column) {
  Kit& kit = view.kit;
  const std::vector<Pair> pairs = pairsInScope(view);
  Flow flow(column, kit.controlHeight() - 2, 4);
  for (const bool hits : {true, false}) {
    const Phrase& phrase = hits ? Phrase{"Hit", "命中"} : Phrase{"Pass through", "穿过"};
    const bool pressed = std::all_of(pairs.begin(), pairs.end(), [&](Pair pair) {
      return wishFor(view.session.scene(), pair).hits == hits;
    });
    if (kit.button(phrase.english, flow,
                   {.text = kit.tr(phrase), .pressed = pressed, .font = Font::Small}))
      changeWishes(view,
                   [&](Wish& wish) { wish.hits = pressed ? std::nullopt : std::optional(hits); });
  }
}

// A second click takes a wish back.
void drawChoices(View& view, Column& column, Wanted Wish::*half,
                 const std::array<Phrase, 3>& phrases) {
  Kit& kit = view.kit;
  const Scope scope(phrases[0].english);
  const Scene& scene = view.session.scene();
  const std::vector<Pair> pairs = pairsInScope(view);
  const bool wholeRow = view.state.wishScope != 0;
  const Pair first = pairs.front();
  const auto phraseOf = [&](Wanted wanted) {
    return phrases[wanted == Wanted::Yes ? 0 : wanted == Wanted::No ? 1 : 2];
  };
  // Names get what the words leave of one line, or else of a line of their own.
  const auto widthOf = [&](Wanted wanted) {
    return kit.widthOf({.text = kit.tr(phraseOf(wanted), {""}), .font = Font::Small}) + 5;
  };
  const float named = column.width / 2 - widthOf(Wanted::OnlyA);
  const float beside = named - (widthOf(Wanted::Yes) + widthOf(Wanted::No)) / 2;
  const bool oneLine = kit.paint.widthOf(view.body(first.a).name + view.body(first.b).name,
                                         Font::Small) <= 2 * beside;
  Flow flow(column, kit.controlHeight() - 2, 4);
  for (const Wanted wanted : {Wanted::Yes, Wanted::No, Wanted::OnlyA, Wanted::OnlyB}) {
    if (wanted == Wanted::OnlyA && !oneLine) flow.breakLine();
    if (wanted >= Wanted::OnlyA && (wholeRow || first.a == first.b)) break;
    const Scope choice(static_cast<int>(wanted));
    const Phrase phrase = phraseOf(wanted);
    const int body = wanted == Wanted::OnlyB ? first.b : first.a;
    const bool pressed = std::all_of(pairs.begin(), pairs.end(), [&](Pair pair) {
      return wishFor(scene, pair).*half == wanted;
    });
    if (!kit.button(
            "wish", flow,
            {.text = kit.tr(phrase, {shortName(view, body, Font::Small, std::max(named, 70.0F))}),
             .label = kit.tr(phrase, {abridged(view.body(body).name)}),
             .pressed = pressed,
             .font = Font::Small})) {
      continue;
    }
    changeWishes(view, [&](Wish& wish) { wish.*half = pressed ? Wanted::NoWish : wanted; });
  }
}

void drawRefusal(View& view, Column& column, const Refusal& refusal) {
  Kit& kit = view.kit;
  kit.paragraph(column,
                kit.tr(refusal.proven ? Phrase{"That cannot be done", "无法实现"}
                                      : Phrase{"The search gave up", "搜索已放弃"}),
                kit.heading(), 4);
  for (std::size_t index = 0; index < shownOf(view, refusal.conflict.size(), kFew); ++index) {
    kit.bullet(column, Icon::Cross, kit.theme.bad,
               kit.tr(describe(view.session.scene().expect[refusal.conflict[index]])), kit.small());
  }
  drawShowMore(view, column, refusal.conflict.size(), kFew);
  kit.paragraph(column, kit.tr(refusal.why), {Font::Small, kit.theme.text}, 4);
  kit.paragraph(column, kit.tr(refusal.workaround), {Font::Small, kit.theme.text}, 4);
}

void drawRepair(View& view, Column& column, const Repair& repair) {
  Kit& kit = view.kit;
  const std::vector<Step> steps = stepsOf(view.session.scene(), repair.edits);
  for (std::size_t index = 0; index < shownOf(view, steps.size(), kFew); ++index) {
    Text advice = steps[index].text;
    if (repair.edits[steps[index].edits.front()].field == Field::Type)
      advice = say({"{0} (a last resort)", "{0}（最后的办法）"}, {advice});
    kit.bullet(column, Icon::ChevronRight, kit.theme.accent, kit.tr(advice),
               {Font::Small, kit.theme.text});
  }
  for (const BodyChange& change : repair.changes)
    kit.bullet(column, Icon::Warning, kit.theme.notify, kit.tr(change.message), kit.small());
  for (std::size_t index = 0; index < shownOf(view, repair.sideEffects.size(), kFew); ++index) {
    kit.bullet(column, Icon::Warning, kit.theme.notify,
               kit.tr({"Side effect: {0}", "副作用：{0}"}, {repair.sideEffects[index].message}),
               kit.small());
  }
  if (repair.sideEffects.empty())
    kit.bullet(column, Icon::Tick, kit.theme.good,
               kit.tr(Phrase{"No other pair changes.", "其他刚体对不受影响。"}), kit.small());
  if (!repair.caution.empty())
    kit.bullet(column, Icon::Note, kit.theme.notify, kit.tr(repair.caution), kit.small());
  drawShowMore(view, column, std::max(steps.size(), repair.sideEffects.size()), kFew);
}

bool canSpareOtherPairs(SceneAnalysis& analysis) {
  const std::size_t effects = analysis.repair().sideEffects.size();
  if (effects == 0) return false;
  const Repair& careful = analysis.repair({.keepOtherPairs = true});
  return !careful.refusal && careful.sideEffects.size() < effects;
}

void drawProposal(View& view, Column& column) {
  Kit& kit = view.kit;
  SceneAnalysis& analysis = view.session.analysis();
  if (!analysis.hasRepair() && view.session.bodyCount() > kMostBodiesToFixUnasked) {
    Flow flow(column, kit.controlHeight());
    if (kit.button("apply", flow,
                   {.text = kit.tr(Phrase{"Find a fix", "查找修改方案"}), .look = Look::Primary})) {
      view.act([](Session& session) { session.analysis().repair(); });
    }
    return;
  }
  if (analysis.repair().refusal) return drawRefusal(view, column, *analysis.repair().refusal);

  const bool hasChoice = canSpareOtherPairs(analysis);
  const FixOptions options = {.keepOtherPairs = hasChoice && view.state.keepOtherPairs};
  // The button is beside the heading, so that no length of list takes it out of view.
  const char* heading = kit.tr(Phrase{"Proposed edits", "建议的修改"});
  Flow top(column, kit.controlHeight() - 2, 4);
  kit.label(top.take(kit.paint.widthOf(heading, kit.heading().font) + 4), heading, kit.heading());
  if (kit.button("apply", top,
                 {.text = kit.tr(Phrase{"Apply the edits", "应用修改"}),
                  .look = Look::Primary,
                  .font = Font::Small})) {
    view.act([&state = view.state, options](Session& session) {
      state.wishMade = true;
      session.applyRepair(options);
    });
  }
  drawRepair(view, column, analysis.repair(options));
  column.y += 2;
  if (!hasChoice) return;
  Flow flow(column, kit.controlHeight());
  const char* choice = kit.tr(Phrase{"More edits, fewer side effects", "多改几处，减少副作用"});
  view.state.keepOtherPairs ^= kit.checkbox("keep", flow, choice, choice, options.keepOtherPairs);
}

}  // namespace

void drawWishOutcome(View& view, Column& column) {
  Kit& kit = view.kit;
  if (!view.session.analysis().failures().empty()) return drawProposal(view, column);
  kit.bullet(column, Icon::Tick, kit.theme.good,
             kit.tr(Phrase{"Every wish is met.", "所有期望都已满足。"}),
             {Font::Small, kit.theme.text});
}

void drawWishes(View& view, Column& column) {
  Kit& kit = view.kit;
  const Scope scope("wishes");
  kit.paint.fill(column.take(1, 4), kit.theme.line, 0);
  drawScope(view, column);
  if (view.session.explainsQuery()) {
    drawHitChoices(view, column);
  } else {
    drawChoices(
        view, column, &Wish::collide,
        {{{"Collide", "碰撞"}, {"Pass through", "互相穿过"}, {"Push only {0}", "只推动 {0}"}}});
    drawChoices(
        view, column, &Wish::notify,
        {{{"Notify", "通知"}, {"Stay silent", "不通知"}, {"Notify only {0}", "只通知 {0}"}}});
  }
  column.y += 4;
  if (view.session.scene().expect.empty()) {
    if (view.session.engine().layered && view.state.showsLayers) return;
    return kit.paragraph(
        column,
        kit.tr(Phrase{"Click a cell to explain that pair. An arrow points at the only body that is "
                      "pushed, or notified.",
                      "点击格子即可查看这一对的解释。箭头指向唯一被推动或收到通知的一方。"}),
        kit.small(), 4);
  }

  const float top = column.y;
  if (!view.showsWishOutcomeAsNotice()) drawWishOutcome(view, column);
  if (view.state.wishMade && !kit.paint.clipBox().contains({column.x, top, 1, column.y - top - 6}))
    view.state.wishNoticeFor = view.session.revision();
  Flow flow(column, 26, 4);
  const bool fresh = kit.button(
      "solve", flow,
      {.text = kit.tr(Phrase{"Rewrite all masks", "重写全部掩码"}), .font = Font::Small});
  const bool few = kit.button(
      "minimal", flow,
      {.text = kit.tr(Phrase{"Rewrite with few bits", "用尽量少的位重写"}), .font = Font::Small});
  if (fresh || few) view.act([few](Session& session) { session.rewriteMasks({.minimal = few}); });
}

}  // namespace masklab::ui
