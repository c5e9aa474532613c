#include "ui/app.h"

#include "ui/layout.h"

namespace masklab::ui {
namespace {

constexpr float kTallest = 30000;
constexpr float kMostShrinking = 50;
constexpr float kMostStretching = 110;
constexpr double kSecondsBetweenLogReports = 0.25;

// ImGui insists on a font. All text comes from the Typeface, so it gets one without glyphs, and
// texture coordinates count the atlas's pixels.
void installEmptyFont(ImFontAtlas& atlas) {
  ImFont* font = IM_NEW(ImFont);
  font->FontSize = 1;
  font->ContainerAtlas = &atlas;
  atlas.Fonts.push_back(font);
  atlas.Flags |= ImFontAtlasFlags_NoBakedLines;
  atlas.TexUvWhitePixel = {1, 1};
  atlas.TexReady = true;
}

}  // namespace

App::App(Typeface& typeface, Scene scene, const Preset* lesson)
    : typeface_(typeface), context_(ImGui::CreateContext()), session_(std::move(scene), lesson) {
  ImGui::SetCurrentContext(context_);
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigInputTrickleEventQueue = false;
  installEmptyFont(*io.Fonts);
  ImGui::GetStyle().WindowPadding = {};
  ImGui::GetStyle().WindowBorderSize = 0;
  ImGui::GetStyle().CircleTessellationMaxError = 0.1F;
}

App::~App() { ImGui::DestroyContext(context_); }

void App::configure(const Settings& settings) {
  needsFitting_ |= settings.width != settings_.width ||
                   settings.panels.bits != settings_.panels.bits ||
                   settings.reservedHeight != settings_.reservedHeight;
  settings_ = settings;
  stale_ = true;
}

void App::movePointer(ImVec2 position, bool down) {
  ImGui::SetCurrentContext(context_);
  ImGui::GetIO().AddMousePosEvent(position.x, position.y);
  ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
  stale_ = true;
}

void App::focus(ImGuiID id) {
  interaction_.focus = id;
  stale_ = true;
}

void App::activate(Activation activation) {
  interaction_.activation = std::move(activation);
  interaction_.refused = {};
  stale_ = true;
}

void App::open(Scene scene, const Preset* lesson) {
  edit().open(std::move(scene), lesson);
  state_.expandedBody = -1;
  needsFitting_ = true;
}

bool App::hasGripAt(ImVec2 point) const {
  return std::any_of(state_.grips.begin(), state_.grips.end(),
                     [&](const Rect& grip) { return grip.overlaps(Rect::around(point, 1)); });
}

bool App::frame(double seconds) {
  Stage& stage = session_.stage();
  stage.advance(seconds);
  sinceReport_ += seconds;
  const bool logChanged = stage.notificationCount() != reportedNotifications_;
  const bool reports =
      stale_ || (logChanged && (sinceReport_ >= kSecondsBetweenLogReports || !wantsFrames()));

  // An immediate-mode frame shows the state from before its input, so input gets a pass of its own.
  if (std::exchange(stale_, false)) {
    pass(false);
    runDeferred();
    if (std::exchange(needsFitting_, false)) fitReservedHeight();
  }
  pass(reports);
  if (reports) {
    sinceReport_ = 0;
    reportedNotifications_ = stage.notificationCount();
  }
  return reports;
}

void App::runDeferred() {
  const Activation activation = std::exchange(interaction_.activation, {});
  const std::function<Failure()> action = std::exchange(interaction_.deferred, nullptr);
  if (const Failure failure = action ? action() : std::nullopt) {
    interaction_.refused = activation;
    interaction_.complaint = failure->cause;
  }
}

// The world takes up the difference between the room that the page kept and the room that is
// needed.
void App::fitReservedHeight() {
  state_.fitting = true;
  stretch_ = 0;
  pass(false);
  pass(false);
  if (settings_.reservedHeight > 0) {
    const float natural = height_;
    stretch_ = std::clamp(settings_.reservedHeight - natural, -kMostShrinking, kMostStretching);
    pass(false);
    // Beside taller cards, a smaller world gains nothing.
    if (height_ == natural && stretch_ < 0) stretch_ = 0;
  }
  state_.fitting = false;
}

void App::pass(bool reporting) {
  ImGui::SetCurrentContext(context_);
  ImGui::GetIO().DisplaySize = {settings_.width, kTallest};
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin("masklab", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoSavedSettings);
  {
    interaction_.reporting = reporting;
    state_.grips.clear();
    Kit kit(typeface_, settings_.appearance, interaction_);
    View view = {kit, session_, state_, settings_.panels, std::exchange(state_.spotlight, {})};
    height_ = std::ceil(
        drawPanels(view, settings_.width, stretch_, state_.fitting ? 0 : settings_.reservedHeight));
  }
  ImGui::End();
  pointsAtABody_ = ImGui::GetMouseCursor() == ImGuiMouseCursor_Hand;
  ImGui::Render();
  drawData_ = ImGui::GetDrawData();
}

Text App::announcement() const {
  if (interaction_.refused.id != 0) return interaction_.complaint;
  Text text = session_.notice() ? session_.notice()->headline : Text{};
  const Scene& scene = session_.scene();
  if (!scene.bodies.empty()) {
    appendSentence(
        text, judge(scene.engine, scene.bodies[session_.pair().a], scene.bodies[session_.pair().b])
                  .summary);
  }
  return text;
}

}  // namespace masklab::ui
