// Everything that a visitor can do to a scene. It knows nothing of drawing, so tests can drive it.
#pragma once

#include <memory>

#include "ui/state/insights.h"
#include "ui/state/stage.h"

namespace masklab::ui {

// The outcome of the last large change, shown until the next one.
struct Notice {
  Text headline;
  std::vector<Text> details = {};
  // After a switch of engine that kept the numbers: the scene whose behaviour could be kept
  // instead.
  std::shared_ptr<const Scene> portable = {};
};

class Session {
 public:
  // `lesson` is the preset that the scene is, if any.
  explicit Session(Scene scene, const Preset* lesson = nullptr);

  const Scene& scene() const { return *now_.scene; }
  const EngineInfo& engine() const { return infoOf(scene().engine); }
  int bodyCount() const { return static_cast<int>(scene().bodies.size()); }
  Insights& insights() { return insights_; }
  Stage& stage() { return stage_; }
  unsigned revision() const { return revision_; }  // Rises with every change to the scene.

  const Preset* lesson() const { return now_.lesson; }
  bool isEdited() const { return now_.edited; }
  const std::optional<Notice>& notice() const { return notice_; }
  void dismissNotice() { notice_.reset(); }

  // The pair being explained. Meaningless while the scene has no bodies.
  Pair pair() const { return pair_; }
  void choose(Pair pair);
  void stagePair(Pair pair);
  void stageAll();
  void replay();

  // Each of these is one step of the history. One that fails changes nothing.
  void open(Scene scene, const Preset* lesson = nullptr);
  void open(const Preset& lesson);
  Failure change(Scene scene);
  Failure changeBody(int index, const Body& body);  // Wishes follow a new name.
  void apply(const std::vector<Edit>& edits);
  Failure addBody();
  void removeBody(int index);
  void switchEngine(Engine engine);
  void keepBehaviour();
  void setWish(Pair pair, Wanted collide, Wanted notify);
  void applyRepair(FixOptions options);
  void rewriteMasks(SolveOptions options);

  // All that the scene wishes for a pair, with `a` and `b` in the pair's order.
  Wish wishFor(Pair pair) const;

  bool canUndo() const { return !past_.empty(); }
  bool canRedo() const { return !future_.empty(); }
  void undo() { travel(past_, future_); }
  void redo() { travel(future_, past_); }

 private:
  struct Version {
    std::shared_ptr<const Scene> scene;
    const Preset* lesson;
    bool edited;
  };

  void record(Version version);
  void show(Version version);
  void travel(std::vector<Version>& from, std::vector<Version>& to);
  void chooseFirstPair();

  Version now_;
  std::vector<Version> past_;
  std::vector<Version> future_;
  unsigned revision_ = 0;
  Insights insights_;
  Stage stage_;
  Pair pair_;
  std::optional<Notice> notice_;
};

}  // namespace masklab::ui
