#include <cmath>

#include "ui/panels/camera.h"
#include "ui/panels/panels.h"
#include "ui/panels/parts.h"

namespace masklab::ui {
namespace {

// In a crowd, outlines, names and marks would hide more than they tell.
constexpr std::size_t kMostDetailed = 80;
constexpr std::size_t kMostMarks = 24;
constexpr float kRingSteps = 36;

class WorldPicture {
 public:
  WorldPicture(View& view, World& world, const Camera& camera, Rect box)
      : view_(view),
        kit_(view.kit),
        stage_(view.session.stage()),
        world_(world),
        camera_(camera),
        box_(box) {}

  void draw() {
    const bool detailed = world_.bodies().size() <= kMostDetailed;
    if (const std::optional<Arena> arena = world_.arena()) drawArena(*arena);
    for (const BodyId id : world_.bodies()) drawBody(id, detailed);
    if (!detailed) return;
    drawRings();
    const std::vector<Touch> touches = world_.touches();
    for (const Touch& touch : touches) {
      if (touches.size() <= kMostMarks ||
          view_.session.pair().sameAs({stage_.kindOf(touch.a), stage_.kindOf(touch.b)})) {
        drawMark(touch);
      }
    }
    int lastKind = -1;
    for (const BodyId id : world_.bodies()) {
      if (std::exchange(lastKind, stage_.kindOf(id)) != stage_.kindOf(id)) drawName(id);
    }
  }

 private:
  void drawArena(const Arena& arena) {
    const ImVec2 left = camera_.toScreen({arena.left, 0});
    const float right = camera_.toScreen({arena.right, 0}).x;
    kit_.paint.fill({left.x - 3, left.y, right - left.x + 6, 3}, kit_.theme.outline, 0);
    for (const float x : {left.x - 3, right})
      kit_.paint.fill({x, box_.y + 10, 3, left.y - box_.y - 10}, kit_.theme.line, 0);
  }

  void drawBody(BodyId id, bool detailed) {
    const int kind = stage_.kindOf(id);
    const Shape shape = world_.shapeOf(id);
    const Pose pose = world_.poseOf(id);
    const ImVec2 centre = camera_.toScreen(pose.position);
    const float halfWidth = std::max(camera_.pixels(shape.width / 2), 1.0F);
    const float halfHeight = std::max(camera_.pixels(shape.height / 2), 1.0F);
    const Rect grip = Rect::around(centre, 2 * std::max(halfWidth, halfHeight));
    if (!grip.overlaps(box_)) return;

    const auto turn = static_cast<float>(pose.angle);
    const ImVec2 along = {std::cos(turn), -std::sin(turn)};
    const ImVec2 down = {-along.y, along.x};
    std::array<ImVec2, 32> points;
    int count = 4;
    if (shape.kind == Shape::Kind::Circle) {
      count = halfWidth < 8 ? 10 : 32;
      for (int point = 0; point < count; ++point) {
        const float angle = 6.2831853F * static_cast<float>(point) / static_cast<float>(count);
        points[point] = centre + ImVec2(std::cos(angle), std::sin(angle)) * halfWidth;
      }
    } else {
      const ImVec2 x = along * halfWidth;
      const ImVec2 y = down * halfHeight;
      points = {centre - x - y, centre + x - y, centre + x + y, centre - x + y};
    }

    ImDrawList& list = kit_.paint.list;
    const Colour colour = kit_.theme.body(kind);
    const bool lit =
        std::find(view_.spotlight.begin(), view_.spotlight.end(), kind) != view_.spotlight.end();
    if (!detailed)
      return list.AddConvexPolyFilled(points.data(), count, faded(colour, lit ? 1 : 0.6F));

    const Filter filter = filterOf(view_.session.scene().engine, view_.body(kind));
    const float opacity = lit ? 0.55F : filter.sensor ? 0.07F : 0.2F;
    list.AddConvexPolyFilled(points.data(), count, faded(colour, opacity));
    if (filter.sensor) {
      for (int point = 0; point < count; point += count == 4 ? 1 : 2) {
        kit_.paint.dashes(points[point], points[(point + 1) % count], colour, 2);
      }
    } else {
      list.AddPolyline(points.data(), count, colour, ImDrawFlags_Closed, lit ? 4 : 2);
    }
    if (filter.type == BodyType::Static)
      drawPin(centre - (along * halfWidth + down * halfHeight) * 0.55F, colour);
    view_.state.grips.push_back(grip);
  }

  void drawPin(ImVec2 at, Colour colour) {
    kit_.paint.icon(Icon::Cross, Rect::around(at, 11), colour);
  }

  // Bodies that pass through each other come to rest on one spot, so a name looks for a free line.
  void drawName(BodyId id) {
    const std::string& name = view_.body(stage_.kindOf(id)).name;
    const ImVec2 centre = camera_.toScreen(world_.poseOf(id).position);
    const float width = std::min(kit_.paint.widthOf(name, Font::SmallStrong), 110.0F);
    const float side = camera_.pixels(world_.shapeOf(id).width);
    const float rise = width > side + 6 ? camera_.pixels(world_.shapeOf(id).height / 2) + 9 : 0;
    const float aside = std::max(side - width - 10, 0.0F) / 2;
    for (const ImVec2 shift :
         {ImVec2(), {0, -17}, {-aside, 0}, {aside, 0}, {0, 17}, {0, -34}, {0, -51}}) {
      const Rect label = {centre.x + shift.x - width / 2, centre.y - rise + shift.y - 7, width, 14};
      if (std::any_of(taken_.begin(), taken_.end(),
                      [&](const Rect& other) { return other.overlaps(label); }))
        continue;
      taken_.push_back(label);
      kit_.paint.fill(label.inset(-3, 0), faded(kit_.theme.card, 0.7F), 4);
      return kit_.paint.line(label, name, {Font::SmallStrong, kit_.theme.body(stage_.kindOf(id))});
    }
  }

  // A notification spreads like a sound.
  void drawRings() {
    for (const Notification& notification : stage_.log()) {
      const float age =
          static_cast<float>(world_.stepCount() - notification.event.step) / kRingSteps;
      if (age >= 1 || notification.event.type != Event::Type::Begin || world_.atRest()) continue;
      const ImVec2 at = camera_.toScreen(notification.event.point);
      for (const float radius : {12 + 26 * age, 12 + 44 * age}) {
        kit_.paint.list.AddCircle(at, radius, faded(kit_.theme.notify, 1 - age), 40, 2);
      }
    }
  }

  void drawMark(const Touch& touch) {
    const Engine engine = view_.session.scene().engine;
    const Body& a = view_.body(stage_.kindOf(touch.a));
    const Body& b = view_.body(stage_.kindOf(touch.b));
    const Doubt doubt = doubtAbout(engine, a, b);
    const ImVec2 at = camera_.toScreen(touch.point);
    const float width = touch.verdict.notifies() || doubt.notification ? 38 : 22;
    const Rect badge = {at.x - width / 2, at.y - 11, width, 22};
    kit_.paint.fill(badge, kit_.theme.card, 11);
    kit_.paint.outline(badge, kit_.theme.outline, 11);
    const ImVec2 towardsB = {static_cast<float>(touch.normal.x),
                             static_cast<float>(-touch.normal.y)};
    drawVerdict(kit_, badge, outcomeOf(engine, a, b, touch.verdict), touch.verdict, doubt,
                {-towardsB, towardsB});
    taken_.push_back(badge.inset(2));
  }

  View& view_;
  Kit& kit_;
  const Stage& stage_;
  const World& world_;
  const Camera& camera_;
  Rect box_;
  std::vector<Rect> taken_;
};

// Call right after the item that covers the world.
void handleDragging(View& view, World& world, const Camera& camera, Rect box) {
  Stage& stage = view.session.stage();
  const ImVec2 mouse = ImGui::GetMousePos();
  const Vec2 pointer = camera.toWorld(
      {std::clamp(mouse.x, box.x, box.right()), std::clamp(mouse.y, box.y, box.bottom())});
  const std::optional<BodyId> under = ImGui::IsItemHovered() ? world.bodyAt(pointer) : std::nullopt;
  if (under && ImGui::IsItemActivated()) {
    world.grab(*under, pointer);
    view.state.dragging = stage.playing = true;
    const Pair pair = view.session.pair();
    if (!pair.has(stage.kindOf(*under))) view.session.choose({pair.b, stage.kindOf(*under)});
  } else if (view.state.dragging && ImGui::IsItemActive()) {
    world.dragTo(pointer);
  } else if (std::exchange(view.state.dragging, false)) {
    world.release();
  }
  if (under || view.state.dragging) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
}

}  // namespace

void drawWorld(View& view, Rect box) {
  Kit& kit = view.kit;
  const Scope scope("world");
  Stage& stage = view.session.stage();
  kit.paint.fill(box, kit.theme.card, 10);
  kit.paint.outline(box, kit.theme.line, 10);

  World* world = stage.world();
  if (world == nullptr) {
    Column inside = {box.x + 16, box.width - 32, box.y + 16};
    return kit.bullet(inside, Icon::Warning, kit.theme.bad, kit.tr(stage.problem()), kit.body());
  }

  const Camera camera(stage.bounds(), {box.x + 14, box.y + 12, box.width - 28, box.height - 44});
  kit.custom("picture",
             {Role::Image, box,
              kit.tr(Phrase{"The bodies, falling and meeting", "正在下落和相遇的刚体"})});
  handleDragging(view, *world, camera, box);
  kit.paint.list.PushClipRect(box.inset(2).low(), box.inset(2).high(), true);
  WorldPicture(view, *world, camera, box).draw();
  kit.paint.list.PopClipRect();

  Column footer = {box.x + 12, box.width - 18, box.bottom() - 23};
  drawLegend(kit, footer);
}

}  // namespace masklab::ui
