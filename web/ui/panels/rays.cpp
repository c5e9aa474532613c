#include "ui/panels/rays.h"

#include "ui/panels/parts.h"

namespace masklab::ui {
namespace {

constexpr std::size_t kMostRays = 8;
constexpr std::size_t kMostCrossings = 12;
// With more, the words would hide the bodies. The marks still have their tooltips.
constexpr std::size_t kMostLabelled = 3;
constexpr float kHandleSize = 32;

struct ShownRay {
  int entry;
  Ray ray;
};

// The explained one first. Queries without a ray of their own would all lie on one line.
std::vector<ShownRay> raysOf(View& view) {
  std::vector<ShownRay> rays;
  Session& session = view.session;
  if (session.simulation().only()) return rays;
  bool hasDefault = false;
  const auto add = [&](int entry) {
    const Query& query = session.scene().queries[entry - session.bodyCount()];
    if (rays.size() == kMostRays || (!query.ray && std::exchange(hasDefault, true))) return;
    const std::optional<HeldRay>& held = view.state.heldRay;
    rays.push_back(
        {entry, held && held->entry == entry ? held->ray : session.simulation().rayOf(query)});
  };
  const int explained = session.bodyCount() > 0 && session.explainsQuery() ? session.pair().a : -1;
  if (explained >= 0) add(explained);
  for (int entry = session.bodyCount(); entry < session.entryCount(); ++entry) {
    if (entry != explained) add(entry);
  }
  return rays;
}

// An end outside the picture has its handle at the edge.
Rect handleOf(const Camera& camera, Rect box, Vec2 end) {
  return keptInside(Rect::around(camera.toScreen(end), kHandleSize), box.inset(-8));
}

// A few words for the check that let the ray through. The explanation has the whole sentence.
Phrase whyMissed(const Reason& reason) {
  const std::string_view code = reason.code;
  if (code == "query-sensors") return {"miss: skips sensors", "未命中：跳过传感器"};
  if (code == "query-solids") return {"miss: skips solids", "未命中：跳过实体"};
  if (code == "query-types") return {"miss: skips this type", "未命中：跳过此类型"};
  if (code == "disabled") return {"miss: disabled", "未命中：已停用"};
  for (const Operands& operands : reason.operands) {
    if (operands.result() != 0) continue;
    return operands.maskIsOfA ? Phrase{"miss: not in the ray's mask", "未命中：不在射线的掩码中"}
                              : Phrase{"miss: its mask lacks the ray", "未命中：它的掩码不含射线"};
  }
  return {"miss: same group", "未命中：同一分组"};
}

class RayPicture {
 public:
  RayPicture(View& view, const Camera& camera, Rect box, std::vector<Rect>& taken)
      : view_(view), kit_(view.kit), camera_(camera), box_(box), taken_(taken) {}

  void draw(const World& world, const ShownRay& shown) {
    const Colour colour = view_.colourOf(shown.entry);
    const ImVec2 from = camera_.toScreen(shown.ray.from);
    const ImVec2 to = camera_.toScreen(shown.ray.to);
    std::vector<RayHit> crossings = world.crossings(shown.ray);
    if (crossings.size() > kMostCrossings)
      crossings.erase(crossings.begin() + kMostCrossings, crossings.end());

    // Most casts stop at their first hit, so the rest of the ray is faint.
    ImVec2 stop = to;
    for (auto crossing = crossings.rbegin(); crossing != crossings.rend(); ++crossing) {
      if (*outcomeOf(view_.session.scene(), pairOf(shown, *crossing)).hits)
        stop = camera_.toScreen(crossing->point);
    }
    const float thickness = view_.isHighlighted(shown.entry) ? 4 : 2;
    kit_.paint.list.AddLine(from, to, faded(colour, 0.3F), thickness);
    kit_.paint.list.AddLine(from, stop, colour, thickness);

    const ImVec2 along = to - from;
    drawHandle(shown.ray.to, colour, Icon::Play,
               along / std::max(std::sqrt(along.x * along.x + along.y * along.y), 1.0F));
    const ImVec2 start = drawHandle(shown.ray.from, colour, Icon::None, {1, 0});
    for (const RayHit& crossing : crossings)
      drawCrossing(shown, crossing, crossings.size() <= kMostLabelled);
    drawLabel(start, shortName(view_, shown.entry, Font::SmallStrong, 130), colour);
  }

 private:
  Pair pairOf(const ShownRay& shown, const RayHit& crossing) const {
    return {shown.entry, view_.session.simulation().kindOf(crossing.body)};
  }

  ImVec2 drawHandle(Vec2 end, Colour colour, Icon icon, ImVec2 turn) {
    const Rect handle = handleOf(camera_, box_, end);
    const Rect face = Rect::around(handle.centre(), 16);
    kit_.paint.fill(face, kit_.theme.card, 8);
    kit_.paint.outline(face, colour, 8, 2);
    kit_.paint.icon(icon, face.inset(3.5F), colour, turn);
    view_.state.dragHandles.push_back(handle);
    taken_.push_back(face);
    return handle.centre();
  }

  void drawCrossing(const ShownRay& shown, const RayHit& crossing, bool hasRoom) {
    const Scene& scene = view_.session.scene();
    const Pair pair = pairOf(shown, crossing);
    const Outcome outcome = outcomeOf(scene, pair);
    const Explanation explanation = explanationOf(scene, pair);
    std::string words = kit_.tr(inBrief(outcome, {}, {}));
    Text whole = explanation.summary;
    for (const Reason& reason : explanation.reasons) {
      if (reason.open != *outcome.hits) continue;
      appendSentence(whole, reason.text);
      if (!reason.open && !outcome.unknown.any()) words = kit_.tr(whyMissed(reason));
    }

    const ImVec2 at = camera_.toScreen(crossing.point);
    const Rect mark = Rect::around(at, 12);
    const bool surelyHits = *outcome.hits && !outcome.unknown.any();
    const Colour colour = surelyHits ? kit_.theme.good : kit_.theme.muted;
    kit_.paint.fill(mark, surelyHits ? colour : kit_.theme.card, 6);
    if (!surelyHits) kit_.paint.icon(Icon::PassThrough, mark.inset(-2), colour);
    kit_.describe(mark, kit_.tr(whole));
    const Rect near = mark.inset(-4);
    if (!view_.state.heldRay && ImGui::IsMouseHoveringRect(near.low(), near.high()))
      kit_.tooltip(near, kit_.tr(whole));
    if (hasRoom || pair.sameAs(view_.session.pair())) drawLabel(at, words, colour);
  }

  void drawLabel(ImVec2 at, const std::string& text, Colour colour) {
    const float width = kit_.paint.widthOf(text, Font::SmallStrong);
    for (const ImVec2 shift :
         {ImVec2(12, -22), {-width - 12, -22}, {12, 8}, {-width - 12, 8}, {-width / 2, -40}}) {
      const Rect label = keptInside({at.x + shift.x, at.y + shift.y, width, 16}, box_.inset(4));
      if (label.overlapsAny(taken_)) continue;
      taken_.push_back(label);
      kit_.paint.fill(label.inset(-3, 0), faded(kit_.theme.card, 0.8F), 4);
      return kit_.paint.line(label, text, {Font::SmallStrong, colour});
    }
  }

  View& view_;
  Kit& kit_;
  const Camera& camera_;
  Rect box_;
  std::vector<Rect>& taken_;
};

std::optional<HeldRay> endUnder(View& view, const Camera& camera, Rect box, ImVec2 pointer) {
  for (const ShownRay& shown : raysOf(view)) {
    for (Vec2 Ray::*end : {&Ray::to, &Ray::from}) {
      if (handleOf(camera, box, shown.ray.*end).overlaps(Rect::around(pointer, 1)))
        return HeldRay{shown.entry, shown.ray, end};
    }
  }
  return std::nullopt;
}

// The explanation stays with its body while the ray crosses that, and else takes the first crossed.
void explainWhatItCrosses(Session& session, const World& world, const HeldRay& held) {
  if (session.bodyCount() == 0) return;
  int body = -1;
  for (const RayHit& crossing : world.crossings(held.ray)) {
    const int kind = session.simulation().kindOf(crossing.body);
    if (body < 0 || kind == session.pair().b) body = kind;
  }
  session.choose({held.entry, body < 0 ? session.pair().b : body});
}

double inCentimetres(double metres) { return std::round(metres * 100) / 100 + 0.0; }

}  // namespace

void drawRays(View& view, const World& world, const Camera& camera, Rect box,
              std::vector<Rect>& taken) {
  RayPicture picture(view, camera, box, taken);
  for (const ShownRay& shown : raysOf(view)) picture.draw(world, shown);
}

bool handleRayDragging(View& view, const World& world, const Camera& camera, Rect box) {
  std::optional<HeldRay>& held = view.state.heldRay;
  const ImVec2 mouse = ImGui::GetMousePos();
  if (!held) {
    if (view.state.dragging || !ImGui::IsItemHovered()) return false;
    const std::optional<HeldRay> under = endUnder(view, camera, box, mouse);
    if (!under) return false;
    if (ImGui::IsItemActivated()) held = under;
  } else if (!ImGui::IsItemActive()) {
    view.act([ended = *held](Session& session) { return session.moveRay(ended.entry, ended.ray); });
    held.reset();
  } else if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, 3)) {
    const Vec2 point = camera.toWorld(keptInside(Rect::around(mouse, 0), box).low());
    held->ray.*held->end = {inCentimetres(point.x), inCentimetres(point.y)};
  }
  if (held) explainWhatItCrosses(view.session, world, *held);
  ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  return true;
}

}  // namespace masklab::ui
