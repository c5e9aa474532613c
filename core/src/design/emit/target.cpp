#include "design/emit/target.h"

#include "design/emit/box2d_family.h"
#include "design/emit/game_engines.h"
#include "design/emit/other_libraries.h"

namespace masklab {
namespace design {
namespace {

struct Entry {
  Engine engine;
  CodeTarget names;
  const Target* target;
};

// Each engine's usual language comes first.
constexpr auto kEntries = std::to_array<Entry>({
    {Engine::Cocos2dx, {"cpp", "C++"}, &kCocosCpp},
    {Engine::Cocos2dx, {"lua", "Lua"}, &kCocosLua},
    {Engine::SpriteKit, {"swift", "Swift"}, &kSpriteKit},
    {Engine::Box2d, {"cpp", "C++"}, &kBox2dCpp},
    {Engine::Box2d, {"java", "Java (libGDX)"}, &kLibgdx},
    {Engine::Box2d, {"javascript", "JavaScript (planck)"}, &kPlanck},
    {Engine::Box2d3, {"c", "C"}, &kBox2d3},
    {Engine::Chipmunk, {"c", "C"}, &kChipmunk},
    {Engine::Chipmunk, {"python", "Python (pymunk)"}, &kPymunk},
    {Engine::Matter, {"javascript", "JavaScript"}, &kMatter},
    {Engine::Rapier, {"javascript", "JavaScript"}, &kRapier},
    {Engine::Godot3, {"gdscript", "GDScript"}, &kGodot3},
    {Engine::Godot4, {"gdscript", "GDScript"}, &kGodot4},
});

constexpr auto kNames = [] {
  std::array<CodeTarget, kEntries.size()> names = {};
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = kEntries[i].names;
  return names;
}();

}  // namespace

const Target& targetOf(const CodeTarget& target) {
  return *kEntries[&target - kNames.data()].target;
}

}  // namespace design

std::span<const CodeTarget> codeTargets(Engine engine) {
  using design::kEntries;
  std::size_t first = 0;
  while (kEntries[first].engine != engine) ++first;
  std::size_t count = 1;
  while (first + count < kEntries.size() && kEntries[first + count].engine == engine) ++count;
  return std::span(design::kNames).subspan(first, count);
}

}  // namespace masklab
