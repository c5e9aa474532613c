// Cocos Creator 3, with its Box2D back end for 2D.
#include "rules/checks.h"

namespace masklab {
namespace {

using namespace rules;

constexpr const char* kAliases[] = {"creator", "cocoscreator", "cocoscreator3"};

constexpr CheckKind kListens = {
    .code = "contact-listener",
    .field = Field::Events,
    .passes = true,
    .text = {"{0} has {7} (events) on, so it hears.", "{0} 开启了 {7}（事件），所以能收到通知。"}};

constexpr CheckKind kDoesNotListen = {
    .code = "contact-listener",
    .field = Field::Events,
    .text = {"{0}'s RigidBody2D has {7} (events) off, as it starts, so {0} hears nothing.",
             "{0} 的 RigidBody2D 没有开启 {7}（事件，默认关闭），所以 {0} 收不到通知。"}};

Verdict decide(RuleTrace& trace) {
  const bool passes = trace.bothSee(Field::Collision, Aspect::Both);
  const Sides affected = respond(trace, passes);
  const bool touches = notBothStatic(trace) && passes;
  const auto hears = [&](Side side) {
    return trace.note(trace[side].events ? kListens : kDoesNotListen, Aspect::Notification, side) &&
           touches;
  };
  return verdictOf(affected, {hears(Side::A), hears(Side::B)});
}

constexpr design::CodeTemplate kCode[] = {
    {.target = {"typescript", "TypeScript"},
     .constantName = "GROUP_${upper}",
     .constant = "export const ${constant} = ${value};",
     .all = "0xFFFFFFFF",
     .scale = design::kPixels,
     .types = {"Dynamic", "Static", "Kinematic"},
     .head = R"code(import * as cc from "cc";

// Notifications reach collider.on(cc.Contact2DType.BEGIN_CONTACT, listener).
// A node's fixture is made when it joins the scene, so set the matrix before adding any.
)code",
     .body = R"code(export function ${create}(): cc.Node {
  const ${body} = new cc.Node();
  const rigidBody = ${body}.addComponent(cc.RigidBody2D);
  rigidBody.type = cc.ERigidBody2DType.${type};
  rigidBody.group = ${layer};
?events   rigidBody.enabledContactListener = true;
?box   const collider = ${body}.addComponent(cc.BoxCollider2D);
?box   collider.size = new cc.Size(${width}, ${height});
?!box   const collider = ${body}.addComponent(cc.CircleCollider2D);
?!box   collider.radius = ${radius};
  collider.group = ${layer};
?sensor   collider.sensor = true;
?!enabled   collider.enabled = false;
  return ${body};
}
)code",
     .query = R"code(export function ${cast}(from: cc.Vec2, to: cc.Vec2) {
  return cc.PhysicsSystem2D.instance.raycast(from, to, cc.ERaycast2DType.All, ${collision});
}
)code",
     .matrixHead = R"code(
// The same as Project Settings > Physics > Collision Matrix.
export function setUpCollisionMatrix(): void {
)code",
     .row = "  cc.PhysicsSystem2D.instance.collisionMatrix[${layer}] = ${row};\n",
     .matrixTail = "}\n"}};

}  // namespace

constinit const EngineDefinition kCreator3 = {
    .info = {.engine = Engine::Creator3,
             .id = "creator3",
             .label = "Cocos Creator 3",
             .alsoKnownAs = {"its 2D physics on Box2D", "其基于 Box2D 的 2D 物理"},
             .bits = 32,
             .defaultCategory = 1,
             .defaultCollision = 1,
             .evidence = Evidence::Observed,
             .evidenceDetail = {"The filter and the types were observed on its Box2D back end. The "
                                "matrix and the listener are from the source of 3.8.5; not run.",
                                "过滤规则和刚体类型在其 Box2D 后端上实测；碰撞矩阵和监听开关依据 "
                                "3.8.5 的源码，未经实际运行。"},
             .fieldNames = namedFields({{Field::Category, "group"},
                                        {Field::Collision, "collisionMatrix"},
                                        {Field::Sensor, "sensor"},
                                        {Field::Events, "enabledContactListener"},
                                        {Field::Type, "type"},
                                        {Field::Enabled, "enabled"}}),
             .aliases = kAliases,
             .naming = BitNaming::Groups,
             .bodiesListen = true,
             .layered = true,
             .builtInLayers = 1,  // DEFAULT
             .partlyObserved = true,
             .query = {.fieldNames = namedQueryFields({{Field::Collision, "mask"}})}},
    .decide = decide,
    .code = kCode};

}  // namespace masklab
