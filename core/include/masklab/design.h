// From what should happen to the masks, and from the masks to code.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "masklab/analysis.h"
#include "masklab/scene.h"

namespace masklab {

// Why wishes were not met.
struct Refusal {
  bool proven;                // True: impossible. False: the search gave up.
  std::vector<int> conflict;  // Indices in the scene's `expect`: a smallest set that cannot be met.
  Text why;
  Text workaround;
  // False if work ran out first. Then no wish can be left out of `conflict`, but another set may be
  // smaller.
  bool smallest = true;
};

// Two bodies, or the query `a` and the body `b`, whose behaviour differs between two scenes.
struct PairChange {
  int a;  // For `Scene::entry`.
  int b;
  Verdict before;
  Verdict after;
  Text message;
  bool hitBefore = false;  // In place of the verdicts, for a query.
  bool hitAfter = false;
  bool unknown = false;  // It may or may not differ.
  Text reason = {};      // For a loss in a port: why the new engine cannot keep it.
};

// A body that has become another kind of thing, and what that means for the game.
struct BodyChange {
  int body;
  Field field;  // Type or Sensor.
  Text message;
};

struct Diff {
  std::vector<int> added;           // Entries of the later scene.
  std::vector<int> removed;         // Entries of the earlier one.
  std::vector<PairChange> changed;  // By the entries of the later one.

  bool same() const { return changed.empty(); }
};

// Compares what the bodies and queries that both scenes name do. Their numbers play no part.
Diff diff(const Scene& before, const Scene& after);

struct SolveOptions {
  bool minimal = false;  // Let kinds share bits.
};

struct Solution {
  std::optional<Refusal> refusal;  // If set, nothing else is.
  Scene scene;
  int bits = 0;
  bool fewest = false;  // It is proven that no masks give this behaviour with fewer bits.
  std::vector<PairChange> sideEffects;
  std::vector<BodyChange> changes = {};
};

// Writes fresh masks that meet the scene's wishes.
Solution solve(const Scene& scene, SolveOptions options = {});

struct Repair {
  std::optional<Refusal> refusal;  // If set, nothing else is.
  Scene scene;
  std::vector<Edit> edits;
  std::vector<PairChange> sideEffects;
  bool fewest = false;  // It is proven that fewer edits would not do.
  Text caution;  // Of a changed type, an overwritten unknown field, or a cause left in place.
  std::vector<BodyChange> changes = {};
  bool mendsOddValue = false;             // It corrects a value that looks like a slip.
  std::vector<Repair> alternatives = {};  // The next best, in order.
};

struct FixOptions {
  bool keepOtherPairs = false;  // Rank by side effects first, however many edits that takes.
  std::vector<int> lock = {};   // Entries that must not be edited.
  bool fewestEdits = false;     // Rank by the number of edits first.
};

// Edits the scene's own fields to meet its wishes. It prefers to correct an odd value, then the
// fewest side effects, and then the fewest edits.
Repair fix(const Scene& scene);
Repair fix(const Scene& scene, const FixOptions& options);

struct Port {
  Scene scene;
  std::vector<PairChange> losses;
  std::vector<BodyChange> changes = {};
};

// Moves a scene to another engine, keeping the behaviour and not the numbers.
Port port(const Scene& scene, Engine engine);

struct CodeTarget {
  const char* id;  // Such as "cpp" or "lua".
  const char* label;
};

// The languages that `emit` writes for an engine, the usual one first.
std::span<const CodeTarget> codeTargets(Engine engine);

// Code to paste. An empty `language` means the engine's usual one.
Result<std::string> emit(const Scene& scene, std::string_view language = {});

}  // namespace masklab
