// Everything that a visitor can do to a scene. It knows nothing of drawing, so tests can drive it.
#pragma once

#include <memory>

#include "ui/state/hint.h"
#include "ui/state/scene_analysis.h"
#include "ui/state/simulation.h"

namespace masklab::ui {

// The outcome of the last large change, shown until the next one.
struct Notice {
  Text headline;
  std::vector<Text> details = {};
};

class Session {
 public:
  // `lesson` is the preset that the scene is, if any.
  explicit Session(Scene scene, const Preset* lesson = nullptr);

  const Scene& scene() const { return *now_.scene; }
  const EngineInfo& engine() const { return infoOf(scene().engine); }
  int bodyCount() const { return scene().bodyCount(); }
  int entryCount() const { return scene().entryCount(); }
  // A small number that an entry keeps through renames and removals, for its colour and controls.
  int keyOf(int entry) const { return now_.keys[entry]; }
  SceneAnalysis& analysis() { return analysis_; }
  Simulation& simulation() { return simulation_; }
  // The low bits that the scene needs. It never shrinks within a document, so rows keep still.
  int bitsShown() const { return std::min(bitsShown_, engine().bits); }

  unsigned revision() const { return revision_; }  // Rises with every change to the scene.
  unsigned jumps() const { return jumps_; }        // Rises with every open, undo and redo.
  // Each opened scene is a document with a number of its own, which its edits keep.
  unsigned document() const { return now_.document; }
  const Preset* lesson() const { return now_.lesson; }
  bool isEdited() const { return now_.edited; }
  std::optional<Hint> hint() const;
  void dropHint() { now_.hint.reset(); }

  const std::optional<Notice>& notice() const { return notice_; }
  void dismissNotice();
  // After a switch of engine that kept the numbers: the engine whose behaviour could be kept.
  std::optional<Engine> portFrom() const { return now_.portFrom; }
  void offerPortFrom(Engine origin);

  // The pair being explained. Meaningless while the scene has no bodies.
  Pair pair() const { return now_.pair; }
  bool explainsQuery() const { return pair().a >= bodyCount(); }
  // Whether that is a query whose ray, or else `held`, does not cross the body in the world.
  bool explainsUncrossed(std::optional<Ray> held = std::nullopt) const;
  void choose(Pair pair);
  void showOnlyThePair(bool only);
  void reset();   // Puts the bodies back.
  void replay();  // The same, and plays even if paused.

  // Each of these is one step of the history. One that fails changes nothing.
  void open(Scene scene, const Preset* lesson = nullptr);
  void open(const Preset& lesson);
  Failure change(Scene scene);  // It must have the same entries, in the same order.
  Failure changeBody(int index, const Body& body);
  Failure moveRay(int entry, std::optional<Ray> ray);
  Failure set(const Edit& edit);  // With its consequences for a layer matrix.
  Failure setAll(std::span<const Edit> edits);
  Failure rename(int index, std::string_view name);
  Failure addBody();
  Failure addQuery();
  void remove(int entry);
  void switchEngine(Engine engine);
  void keepBehaviour();
  void applyRepair(const FixOptions& options);
  void rewriteMasks(SolveOptions options);

  bool canUndo() const { return !past_.empty(); }
  bool canRedo() const { return !future_.empty(); }
  void undo() { travel(past_, future_); }
  void redo() { travel(future_, past_); }

 private:
  struct Version {
    std::shared_ptr<const Scene> scene;
    std::vector<int> keys = {};
    Pair pair = {};
    unsigned document = 0;
    const Preset* lesson = nullptr;
    bool edited = false;
    std::optional<Hint> hint = {};  // Its `entry` is a key.
    std::optional<Engine> portFrom = {};
  };

  Version newDocument(Scene scene, const Preset* lesson);
  Version edited(Scene scene) const;
  int freeKey() const;
  void startWorld(bool onlyThePair);
  Failure commit(Version version);
  void record(Version version);
  void show(Version version);
  void travel(std::vector<Version>& from, std::vector<Version>& to);

  unsigned documents_ = 0;
  Version now_;
  std::vector<Version> past_;
  std::vector<Version> future_;
  unsigned revision_ = 0;
  unsigned jumps_ = 0;
  SceneAnalysis analysis_;
  int bitsShown_;
  Simulation simulation_;
  std::optional<Notice> notice_;
};

}  // namespace masklab::ui
