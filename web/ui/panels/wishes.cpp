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

// Returns the new choice. A second click takes a wish back.
std::optional<Wanted> drawChoices(View& view, Column& column, const char* key, Wanted current,
                                  const std::array<Phrase, 3>& phrases) {
  Kit& kit = view.kit;
  const Scope scope(key);
  const Pair pair = view.session.pair();
  std::optional<Wanted> chosen;
  Flow flow(column, kit.controlHeight() - 2, 4);
  for (const Wanted wanted : {Wanted::Yes, Wanted::No, Wanted::OnlyA, Wanted::OnlyB}) {
    if (wanted >= Wanted::OnlyA && pair.a == pair.b) break;
    const Scope choice(static_cast<int>(wanted));
    const Phrase& phrase = phrases[wanted == Wanted::Yes ? 0 : wanted == Wanted::No ? 1 : 2];
    const std::string text =
        kit.tr(phrase, {abridged(view.body(wanted == Wanted::OnlyB ? pair.b : pair.a).name)});
    if (kit.button("wish", flow,
                   {.text = text, .pressed = wanted == current, .font = Font::Small})) {
      chosen = wanted == current ? Wanted::NoWish : wanted;
    }
  }
  return chosen;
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
  kit.paragraph(column, kit.tr(Phrase{"Proposed edits", "建议的修改"}), kit.heading(), 4);
  for (std::size_t index = 0; index < shownOf(view, repair.edits.size(), kFew); ++index) {
    const Edit& edit = repair.edits[index];
    Text advice = describe(view.session.scene(), edit);
    if (edit.field == Field::Type)
      advice = say({"{0} (a last resort)", "{0}（最后的办法）"}, {advice});
    kit.bullet(column, Icon::ChevronRight, kit.theme.accent, kit.tr(advice),
               {Font::Small, kit.theme.text});
  }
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
  drawShowMore(view, column, std::max(repair.edits.size(), repair.sideEffects.size()), kFew);
}

bool canSpareOtherPairs(Insights& insights) {
  const std::size_t effects = insights.repair().sideEffects.size();
  if (effects == 0) return false;
  const Repair& careful = insights.repair({.keepOtherPairs = true});
  return !careful.refusal && careful.sideEffects.size() < effects;
}

void drawProposal(View& view, Column& column) {
  Kit& kit = view.kit;
  Insights& insights = view.session.insights();
  if (!insights.hasRepair() && view.session.bodyCount() > kMostBodiesToFixUnasked) {
    Flow flow(column, kit.controlHeight());
    if (kit.button("apply", flow,
                   {.text = kit.tr(Phrase{"Find a fix", "查找修改方案"}), .look = Look::Primary})) {
      view.act([](Session& session) { session.insights().repair(); });
    }
    return;
  }
  if (insights.repair().refusal) return drawRefusal(view, column, *insights.repair().refusal);

  const bool hasChoice = canSpareOtherPairs(insights);
  const FixOptions options = {.keepOtherPairs = hasChoice && view.state.keepOtherPairs};
  drawRepair(view, column, insights.repair(options));
  column.y += 2;
  Flow flow(column, kit.controlHeight());
  if (kit.button("apply", flow,
                 {.text = kit.tr(Phrase{"Apply the edits", "应用修改"}), .look = Look::Primary})) {
    view.act([options](Session& session) { session.applyRepair(options); });
  }
  if (!hasChoice) return;
  const char* choice = kit.tr(Phrase{"More edits, fewer side effects", "多改几处，减少副作用"});
  view.state.keepOtherPairs ^= kit.checkbox("keep", flow, choice, choice, options.keepOtherPairs);
}

}  // namespace

void drawWishes(View& view, Column& column) {
  Kit& kit = view.kit;
  const Scope scope("wishes");
  const Pair pair = view.session.pair();
  const Wish wish = wishFor(view.session.scene(), pair);
  kit.paint.fill(column.take(1, 8), kit.theme.line, 0);
  kit.paragraph(column,
                kit.tr({"What should {0} and {1} do?", "{0} 和 {1} 应当怎样？"}, {wish.a, wish.b}),
                kit.heading(), 6);
  const std::optional<Wanted> collide = drawChoices(
      view, column, "collide", wish.collide,
      {{{"Collide", "碰撞"}, {"Pass through", "互相穿过"}, {"Push only {0}", "只推动 {0}"}}});
  const std::optional<Wanted> notify = drawChoices(
      view, column, "notify", wish.notify,
      {{{"Notify", "通知"}, {"Stay silent", "不通知"}, {"Notify only {0}", "只通知 {0}"}}});
  if (collide || notify) {
    Scene next = view.session.scene();
    setWish(next, pair, collide ? &Wish::collide : &Wish::notify, collide ? *collide : *notify);
    view.changeScene(next);
  }
  if (view.session.scene().expect.empty()) return;

  column.y += 4;
  if (view.session.insights().failures().empty()) {
    kit.bullet(column, Icon::Tick, kit.theme.good,
               kit.tr(Phrase{"Every wish is met.", "所有期望都已满足。"}),
               {Font::Small, kit.theme.text});
  } else {
    drawProposal(view, column);
  }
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
