// LÖVE 11: Box2D 2, with categories by number and a mask that lists what to ignore.
#include "analysis/lint/lint_context.h"
#include "rules/checks.h"
#include "scene/wishes.h"

namespace masklab {
namespace {

using namespace rules;

constexpr const char* kAliases[] = {"love2d", "löve"};

// People coming from Box2D list what a body should meet.
void checkInvertedMasks(lints::LintContext& lint) {
  const NameIndex names(lint.scene);
  std::vector<int> reported(lint.count);
  for (const Wish& wish : lint.scene.expect) {
    if (wish.collide <= Wanted::No && wish.notify <= Wanted::No) continue;
    for (const WishedPair pair : pairsOf(lint.scene, names, wish)) {
      for (const auto& [own, other] : {std::pair(pair.a, pair.b), std::pair(pair.b, pair.a)}) {
        const Mask ignored = ~lint.filters[own].collision & lint.info.allBits();
        const Mask category = lint.filters[other].category;
        if (category == 0 || (category & ~ignored) != 0 ||
            isMet(lint.scene, wish, pair.a, pair.b) || std::exchange(reported[own], 1) != 0)
          continue;
        lint.report("inverted-mask", Severity::Warning, {own, other},
                    say({"{0} has the category of {1}, which it should meet. In LÖVE, setMask "
                         "lists what to ignore.",
                         "{0} 列出了 {1} 的类别，而两者本应相遇。在 LÖVE 中，setMask "
                         "列出的是要忽略的类别。"},
                        {lint.maskInWords(own, Field::Collision), lint.name(other)}),
                    {{own, Field::Collision, lint.filters[own].collision | category}});
      }
    }
  }
}

constexpr LintCheck kLint[] = {checkInvertedMasks};

constexpr design::CodeTemplate kCode[] = {
    {.target = {"lua", "Lua"},
     .comment = "--",
     .constant = "local ${constant} = ${value}",
     .bit = "${number}",
     .listsBits = true,
     .scale = design::kPixels,
     .types = {"dynamic", "static", "kinematic"},
     .head =
         R"code(-- Notifications reach the callbacks of world:setCallbacks. setMask lists what to ignore.
)code",
     .body = R"code(function ${create}(world, x, y)
  local ${body} = love.physics.newBody(world, x, y, "${type}")
?box   local shape = love.physics.newRectangleShape(${width}, ${height})
?!box   local shape = love.physics.newCircleShape(${radius})
  local fixture = love.physics.newFixture(${body}, shape, 1)
  fixture:setCategory(${category})
?collision   fixture:setMask(${collision})
?group   fixture:setGroupIndex(${group})
?sensor   fixture:setSensor(true)
?!enabled   ${body}:setActive(false)
  return ${body}
end
)code",
     .query = R"code(function ${cast}(world, x1, y1, x2, y2)
  local hits = {}
  world:rayCast(x1, y1, x2, y2, function(fixture)
    table.insert(hits, fixture:getBody())
    return 1
  end)
  return hits
end
)code"}};

}  // namespace

constinit const EngineDefinition kLove = {
    .info =
        {.engine = Engine::Love,
         .id = "love",
         .label = "LÖVE",
         .alsoKnownAs = {"its setMask lists what to ignore", "其 setMask 列出的是要忽略的类别"},
         .bits = 16,
         .firstBitNumber = 1,
         .defaultCategory = 1,
         .defaultCollision = 0xFFFF,
         .evidence = Evidence::Observed,
         .evidenceDetail = {"Observed on LÖVE 11.4.", "在 LÖVE 11.4 上实测。"},
         .fieldNames = namedFields({{Field::Category, "setCategory"},
                                    {Field::Collision, "setMask"},
                                    {Field::Group, "setGroupIndex"},
                                    {Field::Sensor, "setSensor"},
                                    {Field::Type, "type"},
                                    {Field::Enabled, "setActive"}}),
         .aliases = kAliases,
         .naming = BitNaming::Categories,
         .maskListsIgnored = true,
         .query =
             {.evidence = Evidence::Observed,
              .instead =
                  {"In the callback, test each fixture's getCategory(), and return -1 to skip it.",
                   "请在回调里检查每个夹具的 getCategory()，返回 -1 即可跳过。"}}},
    .decide = oneFilterForBothHalves,
    .groups = {INT16_MIN, INT16_MAX},
    .lint = kLint,
    .code = kCode};

}  // namespace masklab
