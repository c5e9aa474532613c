// Apple's SpriteKit.
#include "rules/checks.h"

namespace masklab {
namespace {

using namespace rules;

constexpr const char* kAliases[] = {"skphysics"};
constexpr MaskTest kMaskTests[] = {{Field::Collision}, {Field::Contact}};

Verdict decide(RuleTrace& trace) {
  const Sides sees = {trace.seesForItself(Side::A, Aspect::Response),
                      trace.seesForItself(Side::B, Aspect::Response)};
  const Sides affected = respond(trace, sees);
  const bool listed = trace.eitherSees(Field::Contact, Aspect::Notification);
  return verdictOf(affected, hasDynamic(trace) && listed);
}

constexpr design::CodeTemplate kCode[] = {
    {.target = {"swift", "Swift"},
     .constantName = "${lower}Category",
     .constant = "let ${constant}: UInt32 = ${value}",
     .all = "0xFFFFFFFF",
     .scale = design::kPixels,
     .head = R"code(import SpriteKit

// Notifications reach the physicsWorld's contactDelegate.
)code",
     .body = R"code(func ${create}() -> SKPhysicsBody {
?!enabled     let ${body} = SKPhysicsBody()
?enabled ?box     let ${body} = SKPhysicsBody(rectangleOf: CGSize(width: ${width}, height: ${height}))
?enabled ?!box     let ${body} = SKPhysicsBody(circleOfRadius: ${radius})
?!dynamic     ${body}.isDynamic = false
    ${body}.categoryBitMask = ${category}
    ${body}.collisionBitMask = ${collision}
    ${body}.contactTestBitMask = ${contact}
    return ${body}
}
)code",
     .query =
         R"code(func ${cast}(in world: SKPhysicsWorld, from start: CGPoint, to end: CGPoint) -> [SKPhysicsBody] {
    var hits: [SKPhysicsBody] = []
    world.enumerateBodies(alongRayStart: start, end: end) { body, _, _, _ in hits.append(body) }
    return hits
}
)code"},
};

}  // namespace

constinit const EngineDefinition kSpriteKit = {
    .info =
        {.engine = Engine::SpriteKit,
         .id = "spritekit",
         .label = "SpriteKit",
         .alsoKnownAs = {"the rule in cocos2d-x's header comments", "cocos2d-x 头文件注释里的规则"},
         .bits = 32,
         .defaultCategory = kAllBits,
         .defaultCollision = kAllBits,
         .evidence = Evidence::Documented,
         .evidenceDetail = {"From Apple's documentation and users' reports; not run.",
                            "依据 Apple 的文档和用户报告，未经实际运行。"},
         .fieldNames = namedFields({{Field::Category, "categoryBitMask"},
                                    {Field::Collision, "collisionBitMask"},
                                    {Field::Contact, "contactTestBitMask"},
                                    {Field::Type, "isDynamic"},
                                    {Field::Enabled, "shape"}}),
         .aliases = kAliases,
         .query = {.evidence = Evidence::Documented,
                   .instead = {"Test each body's categoryBitMask in the block of enumerateBodies.",
                               "请在 enumerateBodies 的回调里检查每个刚体的 categoryBitMask。"}}},
    .maskTests = kMaskTests,
    .decide = decide,
    .code = kCode};

}  // namespace masklab
