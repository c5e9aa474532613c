// planck.js: Box2D 2 in JavaScript, whose numbers have 32 bits.
#include "engines/planck.h"
#include "rules/checks.h"

namespace masklab {
namespace {

using namespace rules;

constexpr const char* kAliases[] = {"planckjs"};
constexpr design::CodeTemplate kCode[] = {planckCode("0xFFFFFFFF")};

}  // namespace

constinit const EngineDefinition kPlanck = {
    .info =
        {.engine = Engine::Planck,
         .id = "planck",
         .label = "planck.js",
         .alsoKnownAs = {"Box2D 2 with 32 bits", "32 位的 Box2D 2"},
         .bits = 32,
         .defaultCategory = 1,
         .defaultCollision = 0xFFFF,
         .evidence = Evidence::Observed,
         .evidenceDetail = {"Observed on planck 1.5.", "在 planck 1.5 上实测。"},
         .fieldNames = namedFields({{Field::Category, "filterCategoryBits"},
                                    {Field::Collision, "filterMaskBits"},
                                    {Field::Group, "filterGroupIndex"},
                                    {Field::Sensor, "isSensor"},
                                    {Field::Type, "type"},
                                    {Field::Enabled, "active"}}),
         .aliases = kAliases,
         .query =
             {.evidence = Evidence::Observed,
              .instead = {"In the callback, test each fixture's getFilterCategoryBits(), and "
                          "return -1 to skip it.",
                          "请在回调里检查每个夹具的 getFilterCategoryBits()，返回 -1 即可跳过。"}}},
    .decide = oneFilterForBothHalves,
    .code = kCode};

}  // namespace masklab
