// One widget: a session, an ImGui context of its own, and the frames drawn from them.
#pragma once

#include "ui/view.h"

namespace masklab::ui {

struct Settings {
  Appearance appearance = {};
  PanelSet panels = {};
  float width = 900;
  float height = 600;
};

class App {
 public:
  App(Typeface& typeface, Scene scene, const Preset* lesson);
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  ~App();

  Session& session() { return session_; }
  ViewState& state() { return state_; }

  void configure(const Settings& settings);
  void movePointer(ImVec2 position, bool down);
  void focus(ImGuiID id);
  void activate(Activation activation);
  // The host has scrolled an area. Once it has `settled`, the controls are reported again.
  void scroll(ImGuiID area, ImVec2 offset, bool settled);
  // The session, to be changed from outside.
  Session& edit() {
    stale_ = true;
    return session_;
  }

  // Lets time pass, answers what the visitor did, and draws. True if the controls were reported.
  bool frame(double seconds);

  const std::vector<Control>& controls() const { return interaction_.controls; }
  const ImDrawData& drawData() const { return *drawData_; }
  // The least height, up to `most`, at which no pane scrolls.
  float heightNeeded(float most);
  bool pointsAtABody() const { return pointsAtABody_; }
  bool hasDragHandleAt(ImVec2 point) const;
  bool wantsFrames() { return session_.simulation().isMoving() || state_.dragging; }
  // What a screen reader should be told whenever it changes.
  Text announcement() const;

 private:
  void pass(bool reporting);
  void runDeferred();
  void layOut();
  void noticeJumps();

  Typeface& typeface_;
  ImGuiContext* context_;
  const ImDrawData* drawData_ = nullptr;
  Session session_;
  ViewState state_;
  Interaction interaction_;
  Settings settings_;
  float shortfall_ = 0;
  unsigned document_ = 0;
  unsigned jumps_ = 0;
  bool stale_ = true;
  bool moved_ = false;  // The pointer or a scroll area, which changes no control.
  bool pointerDown_ = false;
  bool pointsAtABody_ = false;
  double sinceReport_ = 0;
  std::size_t reportedNotifications_ = 0;
};

}  // namespace masklab::ui
