#include "ui/app.h"

#include "ui/layout.h"

namespace masklab::ui {
namespace {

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
  state_.startsOver |=
      settings.width != settings_.width || settings.panels.bits != settings_.panels.bits;
  settings_ = settings;
  stale_ = true;
}

void App::movePointer(ImVec2 position, bool down) {
  ImGui::SetCurrentContext(context_);
  ImGui::GetIO().AddMousePosEvent(position.x, position.y);
  ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
  stale_ |= std::exchange(pointerDown_, down) != down;
  moved_ = true;
}

void App::focus(ImGuiID id) {
  interaction_.focus = id;
  stale_ = true;
}

void App::activate(Activation activation) {
  // An id that no control has only withdraws a refusal.
  const std::optional<Refused>& refused = interaction_.refused;
  if (refused && (activation.id == 0 || activation.id == refused->activation.id))
    interaction_.refused.reset();
  interaction_.activation = std::move(activation);
  stale_ = true;
}

void App::scroll(ImGuiID area, ImVec2 offset, bool settled) {
  interaction_.scrollOf(area).offset = offset;
  stale_ |= settled;
  moved_ = true;
}

bool App::hasDragHandleAt(ImVec2 point) const {
  return std::any_of(state_.dragHandles.begin(), state_.dragHandles.end(),
                     [&](const Rect& handle) { return handle.overlaps(Rect::around(point, 1)); });
}

bool App::frame(double seconds) {
  Simulation& simulation = session_.simulation();
  const bool wasMoving = simulation.isMoving();
  simulation.advance(seconds);
  stale_ |= wasMoving && !simulation.isMoving();
  sinceReport_ += seconds;
  // The words for a screen reader follow a ray while it is dragged.
  stale_ |= moved_ && state_.heldRay;
  const bool logChanged = simulation.notificationCount() != reportedNotifications_;
  const bool reports =
      stale_ || (logChanged && (sinceReport_ >= kSecondsBetweenLogReports || !wantsFrames()));

  // An immediate-mode frame shows the state from before its input, so input gets a pass of its own.
  noticeJumps();
  if (std::exchange(moved_, false) || stale_) pass(false);
  if (std::exchange(stale_, false)) {
    runDeferred();
    noticeJumps();
    layOut();
  }
  pass(reports);
  if (reports) {
    sinceReport_ = 0;
    reportedNotifications_ = simulation.notificationCount();
  }
  return reports;
}

void App::runDeferred() {
  const Activation activation = std::exchange(interaction_.activation, {});
  const std::function<Failure()> action = std::exchange(interaction_.deferred, nullptr);
  if (const Failure failure = action ? action() : std::nullopt) {
    const Control& used = interaction_.used;
    interaction_.refused = {activation, failure->cause, used.label, used.value};
  }
  state_.answersVisitor = activation.id != 0;
}

// What was typed or chosen for one version of a scene means nothing in another.
void App::noticeJumps() {
  if (std::exchange(jumps_, session_.jumps()) != session_.jumps()) {
    interaction_.refused.reset();
    state_.heldRay.reset();
  }
  if (std::exchange(document_, session_.document()) == session_.document()) return;
  state_.startsOver = true;
  state_.expandedKey = -1;
  state_.wishScope = 0;
  state_.search.clear();
  interaction_.used = {};
}

// The first pass carries out the requests to scroll. The second measures any notice that it raised.
void App::layOut() {
  Rect& used = interaction_.used.box;
  const bool usedNotice = state_.noticeBox && state_.noticeBox->overlaps(used);
  pass(false);
  if (state_.entryAdded) interaction_.used = {};
  state_.answersVisitor = state_.startsOver = state_.searchChanged = false;
  state_.entryAdded = state_.wishMade = false;
  state_.jumpTo.reset();
  pass(false);
  if (state_.noticeBox && interaction_.used.id != 0 && !usedNotice) {
    pass(false);  // It now has its full height.
    if (state_.noticeBox && state_.noticeBox->overlaps(used)) {
      // The control that raised it is kept just above it, rather than where it was.
      used.y = state_.noticeBox->y - used.height - 7;
      pass(false);
    }
  }
  interaction_.used = {};
  if (interaction_.refused) pass(false);  // Its field may only now have left the view.
}

float App::heightNeeded(float most) {
  constexpr float kLeast = 120;
  const float given = std::exchange(settings_.height, kLeast);
  noticeJumps();
  // A taller box can have a roomier layout, which needs more again.
  for (layOut(); shortfall_ > 0 && settings_.height < most; layOut())
    settings_.height =
        std::min(settings_.height + std::clamp(std::ceil(shortfall_), 8.0F, 80.0F), most);
  return std::exchange(settings_.height, given);
}

void App::pass(bool reporting) {
  ImGui::SetCurrentContext(context_);
  ImGui::GetIO().DisplaySize = {settings_.width, settings_.height};
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin("masklab", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoSavedSettings);
  {
    interaction_.reporting = reporting;
    state_.dragHandles.clear();
    state_.noticeBox.reset();
    Kit kit(typeface_, settings_.appearance, interaction_);
    View view = {kit, session_, state_, settings_.panels, std::exchange(state_.highlighted, {})};
    shortfall_ = drawWorkspace(view, {0, 0, settings_.width, settings_.height});
  }
  ImGui::End();
  pointsAtABody_ = ImGui::GetMouseCursor() == ImGuiMouseCursor_Hand;
  ImGui::Render();
  drawData_ = ImGui::GetDrawData();
}

Text App::announcement() const {
  if (interaction_.refused) return interaction_.refused->cause;
  Text text = session_.notice() ? session_.notice()->headline : Text{};
  const Scene& scene = session_.scene();
  if (scene.bodies.empty()) return text;
  const Pair pair = session_.pair();
  appendSentence(text, settings_.panels.has(Panel::World) && session_.explainsUncrossed()
                           ? summaryOfUncrossed(outcomeOf(scene, pair), scene.entry(pair.a).name(),
                                                scene.entry(pair.b).name())
                           : explanationOf(scene, pair).summary);
  return text;
}

}  // namespace masklab::ui
