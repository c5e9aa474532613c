#include <cmath>

#include "ui/panels/camera.h"
#include "ui/panels/panels.h"
#include "ui/panels/parts.h"
#include "ui/panels/rays.h"

namespace masklab::ui {
namespace {

// In a crowd, outlines, names and marks would hide more than they tell.
constexpr std::size_t kMostDetailed = 80;
constexpr std::size_t kMostMarks = 16;
constexpr int kMostNamedOutside = 8;
constexpr float kRingSteps = 36;
constexpr float kCalloutSteps = 90;
constexpr float kMarkerSize = 26;

// For a body that has left the picture, the place at its edge that stands for it.
std::optional<Rect> markerOf(const World& world, const Camera& camera, Rect box, BodyId id) {
  const ImVec2 centre = camera.toScreen(world.poseOf(id).position);
  const Shape shape = world.shapeOf(id);
  const float thickness = camera.pixels(std::min(shape.width, shape.height));
  if (Rect::around(centre, std::max(thickness - 12, 1.0F)).overlaps(box)) return std::nullopt;
  return keptInside(Rect::around(centre, kMarkerSize), box.inset(3));
}

class WorldPicture {
 public:
  WorldPicture(View& view, World& world, const Camera& camera, Rect box)
      : view_(view),
        kit_(view.kit),
        simulation_(view.session.simulation()),
        world_(world),
        camera_(camera),
        box_(box) {}

  void draw() {
    const bool detailed = world_.bodies().size() <= kMostDetailed;
    if (const std::optional<Arena> arena = world_.arena()) drawArena(*arena);
    for (const BodyId id : world_.bodies()) drawBody(id, detailed);
    for (const BodyId id : world_.bodies()) drawMarker(id);
    drawRays(view_, world_, camera_, box_, taken_);
    if (!detailed) return;
    const std::vector<Touch> touches = world_.touches();
    const Pair pair = view_.session.pair();
    // The explained pair comes first. The others get a mark and a name only where there is room.
    for (const bool explained : {true, false}) {
      for (const Touch& touch : touches) {
        const Pair kinds = {simulation_.kindOf(touch.a), simulation_.kindOf(touch.b)};
        if (pair.sameAs(kinds) != explained) continue;
        if (explained || (touches.size() <= kMostMarks && kinds.a != kinds.b)) drawMark(touch);
      }
    }
    for (const bool explained : {true, false}) {
      int lastKind = -1;
      for (const BodyId id : world_.bodies()) {
        const int kind = simulation_.kindOf(id);
        if ((pair.has(kind) || view_.isHighlighted(kind)) != explained ||
            markerOf(world_, camera_, box_, id))
          continue;
        if (std::exchange(lastKind, kind) != kind) drawName(id, explained);
      }
    }
    drawNotifications();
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
    const int kind = simulation_.kindOf(id);
    const Shape shape = world_.shapeOf(id);
    const Pose pose = world_.poseOf(id);
    const ImVec2 centre = camera_.toScreen(pose.position);
    const float halfWidth = std::max(camera_.pixels(shape.width / 2), 1.0F);
    const float halfHeight = std::max(camera_.pixels(shape.height / 2), 1.0F);
    const Rect handle = Rect::around(centre, 2 * std::max(halfWidth, halfHeight));
    if (!handle.overlaps(box_)) return;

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
    const Colour colour = view_.colourOf(kind);
    const bool lit = view_.isHighlighted(kind);
    if (!detailed)
      return list.AddConvexPolyFilled(points.data(), count, faded(colour, lit ? 1 : 0.6F));

    const Filter filter = filterOf(view_.session.scene().engine, view_.body(kind));
    const float opacity = lit                              ? 0.55F
                          : filter.sensor                  ? 0.07F
                          : view_.session.pair().has(kind) ? 0.26F
                                                           : 0.12F;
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
    view_.state.dragHandles.push_back(handle);
  }

  void drawPin(ImVec2 at, Colour colour) {
    kit_.paint.icon(Icon::Cross, Rect::around(at, 11), colour);
  }

  // Bodies that pass through each other come to rest on one spot, so a name looks for a free line.
  void drawName(BodyId id, bool explained) {
    const std::string name = shortName(view_, simulation_.kindOf(id), Font::SmallStrong, 130);
    const ImVec2 centre = camera_.toScreen(world_.poseOf(id).position);
    const float width = kit_.paint.widthOf(name, Font::SmallStrong);
    const float side = camera_.pixels(world_.shapeOf(id).width);
    if (!explained && width > side && view_.session.bodyCount() > kMostNamedOutside) return;
    const float rise = width > side + 6 ? camera_.pixels(world_.shapeOf(id).height / 2) + 9 : 0;
    const float aside = std::max(side - width - 10, 0.0F) / 2;
    for (const ImVec2 shift :
         {ImVec2(), {0, -17}, {-aside, 0}, {aside, 0}, {0, 17}, {0, -34}, {0, -51}}) {
      const Rect label =
          keptInside({centre.x + shift.x - width / 2, centre.y - rise + shift.y - 7, width, 14},
                     box_.inset(4));
      if (!isFree(label)) continue;
      taken_.push_back(label);
      kit_.paint.fill(label.inset(-3, 0), faded(kit_.theme.card, 0.7F), 4);
      return kit_.paint.line(label, name,
                             {Font::SmallStrong, view_.colourOf(simulation_.kindOf(id))});
    }
  }

  // One for each kind. Pressing it takes hold of the body.
  void drawMarker(BodyId id) {
    const int kind = simulation_.kindOf(id);
    const std::optional<Rect> marker = markerOf(world_, camera_, box_, id);
    if (!marker || std::exchange(markedKind_, kind) == kind || taken_.size() >= kMostMarks) return;
    const ImVec2 away = camera_.toScreen(world_.poseOf(id).position) - marker->centre();
    kit_.paint.fill(marker->inset(2), view_.colourOf(kind), 11);
    kit_.paint.icon(Icon::Push, marker->inset(6), kit_.theme.onFill,
                    away / std::max(std::sqrt(away.x * away.x + away.y * away.y), 1.0F));
    const std::string name = shortName(view_, kind, Font::SmallStrong, 130);
    const float width = kit_.paint.widthOf(name, Font::SmallStrong);
    const bool onTheRight = marker->centre().x > box_.centre().x;
    const Rect label = {onTheRight ? marker->x - width - 2 : marker->right() + 2, marker->y, width,
                        kMarkerSize};
    kit_.paint.line(label, name, {Font::SmallStrong, view_.colourOf(kind)});
    kit_.describe(
        label, kit_.tr({"{0} has left the picture.", "{0} 已离开画面。"}, {view_.body(kind).name}));
    taken_.push_back(label);
    view_.state.dragHandles.push_back(*marker);
  }

  // A notification spreads like a sound from where it happened. The latest begin keeps its callout,
  // so that one who looked away still sees it.
  void drawNotifications() {
    bool latest = true;
    for (const Event& event : simulation_.log()) {
      if (event.type != Event::Type::Begin) continue;
      const float steps =
          world_.atRest() ? kCalloutSteps : static_cast<float>(world_.stepCount() - event.step);
      const ImVec2 at = camera_.toScreen(event.point);
      if (const float age = steps / kRingSteps; age < 1) {
        kit_.paint.list.AddCircleFilled(at, 12 + 26 * age,
                                        faded(kit_.theme.notify, 0.4F * (1 - age)), 40);
        kit_.paint.list.AddCircle(at, 12 + 50 * age, faded(kit_.theme.notify, 1 - age), 40, 3);
      }
      if (std::exchange(latest, false)) drawCallout(at, event, steps < kCalloutSteps);
    }
  }

  void drawCallout(ImVec2 at, const Event& event, bool fresh) {
    if (!box_.overlaps(Rect::around(at, 1))) return;
    const auto name = [&](BodyId id) {
      return shortName(view_, simulation_.kindOf(id), Font::SmallStrong, 80);
    };
    const std::string text = name(event.a) + " + " + name(event.b);
    const float width = kit_.paint.widthOf(text, Font::SmallStrong) + 33;
    Rect callout;
    for (const ImVec2 shift :
         {ImVec2(-width - 14, -38), {14, -38}, {-width - 30, -11}, {30, -11}, {-width / 2, -64}}) {
      callout = keptInside({at.x + shift.x, at.y + shift.y, width, 22}, box_.inset(3));
      if (isFree(callout)) break;
    }
    const Colour colour = kit_.theme.notify;
    const Colour ink = fresh ? kit_.theme.onFill : colour;
    kit_.paint.dashes(at, keptInside(Rect::around(at, 0), callout.inset(6)).low(), colour, 1.5F);
    kit_.paint.fill(Rect::around(at, 7), colour, 4);
    kit_.paint.fill(callout, fresh ? colour : kit_.theme.card, 11);
    kit_.paint.outline(callout, colour, 11);
    callout.cutLeft(8);
    kit_.paint.icon(Icon::Bell, callout.cutLeft(13, 4), ink);
    kit_.paint.line(callout, text, {Font::SmallStrong, ink});
  }

  bool isFree(Rect box) const { return !box.overlapsAny(taken_); }

  void drawMark(const Touch& touch) {
    const Scene& scene = view_.session.scene();
    const Body& a = view_.body(simulation_.kindOf(touch.a));
    const Body& b = view_.body(simulation_.kindOf(touch.b));
    // A latched verdict may be an earlier one than the scene's.
    const Outcome outcome = {responseOf(scene.engine, filterOf(scene.engine, a),
                                        filterOf(scene.engine, b), touch.verdict),
                             touch.verdict, doubtAbout(scene.engine, a, b)};
    const ImVec2 at = camera_.toScreen(touch.point);
    const float width = touch.verdict.notifies() || outcome.unknown.notification ? 38 : 22;
    const Rect badge = {at.x - width / 2, at.y - 11, width, 22};
    if (!isFree(badge.inset(3))) return;
    kit_.paint.fill(badge, kit_.theme.card, 11);
    kit_.paint.outline(badge, kit_.theme.outline, 11);
    const ImVec2 towardsB = {static_cast<float>(touch.normal.x),
                             static_cast<float>(-touch.normal.y)};
    drawOutcome(kit_, badge, outcome, {-towardsB, towardsB});
    taken_.push_back(badge.inset(2));
  }

  View& view_;
  Kit& kit_;
  const Simulation& simulation_;
  const World& world_;
  const Camera& camera_;
  Rect box_;
  std::vector<Rect> taken_;
  int markedKind_ = -1;
};

// The smallest body under the pointer, so that one inside another can be reached.
std::optional<BodyId> bodyUnder(const World& world, const Camera& camera, Rect box,
                                ImVec2 pointer) {
  std::optional<BodyId> found;
  double smallest = 0;
  for (const BodyId id : world.bodies()) {
    if (const std::optional<Rect> marker = markerOf(world, camera, box, id)) {
      if (marker->overlaps(Rect::around(pointer, 1))) return id;
      continue;
    }
    const auto [position, angle] = world.poseOf(id);
    const Shape shape = world.shapeOf(id);
    const ImVec2 offset = pointer - camera.toScreen(position);
    const ImVec2 along = {std::cos(static_cast<float>(angle)),
                          -std::sin(static_cast<float>(angle))};
    // In halves of its sides. A tiny body is given a size that can be hit.
    const float x = std::abs(offset.x * along.x + offset.y * along.y) /
                    std::max(camera.pixels(shape.width / 2), 8.0F);
    const float y = std::abs(offset.y * along.x - offset.x * along.y) /
                    std::max(camera.pixels(shape.height / 2), 8.0F);
    const bool inside = shape.kind == Shape::Kind::Circle ? x * x + y * y <= 1 : x <= 1 && y <= 1;
    if (!inside || (found && shape.width * shape.height > smallest)) continue;
    found = id;
    smallest = shape.width * shape.height;
  }
  return found;
}

// Call right after the item that covers the world.
void handleDragging(View& view, World& world, const Camera& camera, Rect box) {
  Simulation& simulation = view.session.simulation();
  const ImVec2 mouse = ImGui::GetMousePos();
  const Vec2 pointer = camera.toWorld(keptInside(Rect::around(mouse, 0), box).low());
  const std::optional<BodyId> under =
      ImGui::IsItemHovered() ? bodyUnder(world, camera, box, mouse) : std::nullopt;
  if (under && ImGui::IsItemActivated()) {
    world.grab(*under,
               markerOf(world, camera, box, *under) ? world.poseOf(*under).position : pointer);
    view.state.dragging = simulation.playing = true;
    const Pair pair = view.session.pair();
    if (!pair.has(simulation.kindOf(*under)))
      view.session.choose(
          {view.session.explainsQuery() ? pair.a : pair.b, simulation.kindOf(*under)});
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
  Simulation& simulation = view.session.simulation();
  kit.drawCard(box);

  World* world = simulation.world();
  if (world == nullptr) {
    Column inside = {box.x + 16, box.width - 32, box.y + 16};
    return kit.bullet(inside, Icon::Warning, kit.theme.bad, kit.tr(simulation.problem()),
                      kit.body());
  }

  const bool hasLegend = !view.compact && box.height >= 230;
  Rect picture = box.inset(2);
  Column footer = picture.cutBottom(hasLegend ? 22 : 0).inset(10, 1).column();
  const Camera camera(simulation.bounds(), picture.inset(10, 6));
  kit.custom("picture",
             {Role::Image, box,
              kit.tr(Phrase{"The bodies, falling and meeting", "正在下落和相遇的刚体"})});
  if (!handleRayDragging(view, *world, camera, picture))
    handleDragging(view, *world, camera, picture);
  if (hasLegend) drawLegend(view, footer);
  const Clip clip(picture);
  WorldPicture(view, *world, camera, picture).draw();
  if (simulation.only()) {
    kit.label(picture.inset(8, 4).cutTop(17), kit.tr(Phrase{"One pair alone", "仅显示一对"}),
              {Font::SmallStrong, kit.theme.accent});
  }
}

}  // namespace masklab::ui
