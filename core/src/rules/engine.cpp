#include "masklab/engine.h"

#include "support/words.h"

namespace masklab {
namespace {

constexpr Phrase kFromTheDocs = {"From the engine's documentation and source; not run.",
                                 "依据引擎的文档和源码，未经实际运行。"};

// The field names run: category, collision, contact, solverCategory, solverMask, group, sensor,
// events, allTypes, type.
constexpr std::array<EngineInfo, 9> kEngines = {{
    {.engine = Engine::Cocos2dx,
     .id = "cocos2d-x",
     .label = "cocos2d-x",
     .alsoKnownAs = {"what the engine does", "引擎的实际行为"},
     .bits = 32,
     .firstBitNumber = 0,
     .defaultCategory = kAllBits,
     .defaultCollision = kAllBits,
     .evidence = Evidence::Observed,
     .evidenceDetail = {"Observed on the physics sources of cocos2d-x 4.0, with Chipmunk 7.0.3.",
                        "在 cocos2d-x 4.0 的物理源码（Chipmunk 7.0.3）上实测。"},
     .fieldNames = {"categoryBitmask", "collisionBitmask", "contactTestBitmask", nullptr, nullptr,
                    "group", "sensor", nullptr, nullptr, "dynamic"}},
    {.engine = Engine::SpriteKit,
     .id = "spritekit",
     .label = "SpriteKit",
     .alsoKnownAs = {"the rule in cocos2d-x's header comments", "cocos2d-x 头文件注释里的规则"},
     .bits = 32,
     .firstBitNumber = 0,
     .defaultCategory = kAllBits,
     .defaultCollision = kAllBits,
     .evidence = Evidence::Documented,
     .evidenceDetail = {"From Apple's documentation and users' reports; not run.",
                        "依据 Apple 的文档和用户报告，未经实际运行。"},
     .fieldNames = {"categoryBitMask", "collisionBitMask", "contactTestBitMask", nullptr, nullptr,
                    nullptr, nullptr, nullptr, nullptr, "isDynamic"}},
    {.engine = Engine::Box2d,
     .id = "box2d",
     .label = "Box2D 2",
     .alsoKnownAs = {"also planck.js and libGDX", "也适用于 planck.js 和 libGDX"},
     .bits = 16,
     .firstBitNumber = 0,
     .defaultCategory = 1,
     .defaultCollision = 0xFFFF,
     .evidence = Evidence::Observed,
     .evidenceDetail = {"Observed on Box2D 2.4.1.", "在 Box2D 2.4.1 上实测。"},
     .fieldNames = {"categoryBits", "maskBits", nullptr, nullptr, nullptr, "groupIndex", "isSensor",
                    nullptr, nullptr, "type"}},
    {.engine = Engine::Box2d3,
     .id = "box2d3",
     .label = "Box2D 3",
     .alsoKnownAs = {"the low 32 of its 64 bits", "64 位中的低 32 位"},
     .bits = 32,
     .firstBitNumber = 0,
     .defaultCategory = 1,
     .defaultCollision = kAllBits,
     .evidence = Evidence::Observed,
     .evidenceDetail = {"Observed on box2d3-wasm 5.2.0.", "在 box2d3-wasm 5.2.0 上实测。"},
     .fieldNames = {"categoryBits", "maskBits", nullptr, nullptr, nullptr, "groupIndex", "isSensor",
                    "enableContactEvents / enableSensorEvents", nullptr, "type"}},
    {.engine = Engine::Chipmunk,
     .id = "chipmunk",
     .label = "Chipmunk",
     .alsoKnownAs = {"also pymunk", "也适用于 pymunk"},
     .bits = 32,
     .firstBitNumber = 0,
     .defaultCategory = kAllBits,
     .defaultCollision = kAllBits,
     .evidence = Evidence::Observed,
     .evidenceDetail = {"Observed on Chipmunk 7.0.3.", "在 Chipmunk 7.0.3 上实测。"},
     .fieldNames = {"categories", "mask", nullptr, nullptr, nullptr, "group", "sensor", nullptr,
                    nullptr, "type"}},
    {.engine = Engine::Matter,
     .id = "matter",
     .label = "Matter",
     .alsoKnownAs = {"also Phaser's Matter", "也适用于 Phaser 的 Matter"},
     .bits = 32,
     .firstBitNumber = 0,
     .defaultCategory = 1,
     .defaultCollision = kAllBits,
     .evidence = Evidence::Observed,
     .evidenceDetail = {"Observed on matter-js 0.20.0.", "在 matter-js 0.20.0 上实测。"},
     .fieldNames = {"category", "mask", nullptr, nullptr, nullptr, "group", "isSensor", nullptr,
                    nullptr, "isStatic"}},
    {.engine = Engine::Rapier,
     .id = "rapier",
     .label = "Rapier",
     .alsoKnownAs = {"its JavaScript API", "其 JavaScript API"},
     .bits = 16,
     .firstBitNumber = 0,
     .defaultCategory = 0xFFFF,
     .defaultCollision = 0xFFFF,
     .evidence = Evidence::Observed,
     .evidenceDetail = {"Observed on rapier2d-compat 0.21.0.",
                        "在 rapier2d-compat 0.21.0 上实测。"},
     .fieldNames = {"memberships", "filter", nullptr, "solver memberships", "solver filter",
                    nullptr, "sensor", "COLLISION_EVENTS", "ActiveCollisionTypes.ALL", "type"}},
    {.engine = Engine::Godot3,
     .id = "godot3",
     .label = "Godot 3",
     .alsoKnownAs = {"2D and 3D", "2D 和 3D"},
     .bits = 32,
     .firstBitNumber = 1,
     .defaultCategory = 1,
     .defaultCollision = 1,
     .evidence = Evidence::Documented,
     .evidenceDetail = kFromTheDocs,
     .fieldNames = {"collision_layer", "collision_mask", nullptr, nullptr, nullptr, nullptr, "Area",
                    "monitoring / contact_monitor", nullptr, "type"}},
    {.engine = Engine::Godot4,
     .id = "godot4",
     .label = "Godot 4",
     .alsoKnownAs = {"2D and 3D", "2D 和 3D"},
     .bits = 32,
     .firstBitNumber = 1,
     .defaultCategory = 1,
     .defaultCollision = 1,
     .evidence = Evidence::Documented,
     .evidenceDetail = kFromTheDocs,
     .fieldNames = {"collision_layer", "collision_mask", nullptr, nullptr, nullptr, nullptr, "Area",
                    "monitoring / contact_monitor", nullptr, "type"}},
}};

struct Alias {
  const char* name;  // Only its lower-case letters and digits.
  Engine engine;
};

constexpr Alias kAliases[] = {
    {"cocos", Engine::Cocos2dx},      {"cocos2d", Engine::Cocos2dx},
    {"skphysics", Engine::SpriteKit}, {"box2d2", Engine::Box2d},
    {"box2dv2", Engine::Box2d},       {"planck", Engine::Box2d},
    {"planckjs", Engine::Box2d},      {"libgdx", Engine::Box2d},
    {"box2dv3", Engine::Box2d3},      {"box2d3wasm", Engine::Box2d3},
    {"chipmunk2d", Engine::Chipmunk}, {"pymunk", Engine::Chipmunk},
    {"matterjs", Engine::Matter},     {"phaser", Engine::Matter},
    {"phasermatter", Engine::Matter}, {"rapier2d", Engine::Rapier},
    {"rapierjs", Engine::Rapier},     {"godot3x", Engine::Godot3},
    {"godot4x", Engine::Godot4},
};

std::string withoutCaseOrPunctuation(std::string_view name) {
  std::string plain;
  for (const char c : trimmed(name)) {
    if (c != '-' && c != '_' && c != '.' && c != ' ') plain += toLower(c);
  }
  return plain;
}

}  // namespace

std::span<const EngineInfo> engines() { return kEngines; }

const EngineInfo& infoOf(Engine engine) { return kEngines[static_cast<std::size_t>(engine)]; }

BodyType EngineInfo::nearestType(BodyType type) const {
  if (isGodot() || type == BodyType::Dynamic || type == BodyType::Static) return type;
  return engine == Engine::Matter ? BodyType::Static : BodyType::Kinematic;
}

Result<Engine> findEngine(std::string_view name) {
  const std::string plain = withoutCaseOrPunctuation(name);
  for (const Alias& alias : kAliases) {
    if (plain == alias.name) return alias.engine;
  }
  if (plain == "godot") {
    return Error{say({"Godot 3 and 4 have different rules. Write \"godot3\" or \"godot4\".",
                      "Godot 3 和 4 的规则不同。请写 \"godot3\" 或 \"godot4\"。"})};
  }
  Speller speller(name);
  Text ids;
  for (const EngineInfo& info : kEngines) {
    if (plain == withoutCaseOrPunctuation(info.id)) return info.engine;
    speller.consider(info.id);
    appendItem(ids, info.id);
  }
  Text cause =
      speller.hint(say({"There is no engine {0}.", "没有名为 {0} 的引擎。"}, {excerpt(name)}));
  appendSentence(cause, say({"The engines are {0}.", "可用的引擎有 {0}。"}, {ids}));
  return Error{cause};
}

}  // namespace masklab
