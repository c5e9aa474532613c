// Unity's Physics 2D. A collider without a Rigidbody2D is static.
#include "rules/checks.h"

namespace masklab {
namespace {

using namespace rules;

constexpr const char* kAliases[] = {"unity", "unityphysics2d"};
constexpr MaskTest kMaskTests[] = {{Field::Collision},
                                   {Field::Include, MaskTest::Use::Override},
                                   {Field::Exclude, MaskTest::Use::Override}};

constexpr CheckKind kIncludes = {.code = "layer-included",
                                 .field = Field::Include,
                                 .passes = true,
                                 .text = {"{1} is on {8}, which {0} has in its Include Layers.",
                                          "{1} 在{8}，而 {0} 的 Include Layers 包含该层。"}};

constexpr CheckKind kExcludes = {.code = "layer-excluded",
                                 .field = Field::Exclude,
                                 .text = {"{1} is on {8}, which {0} has in its Exclude Layers.",
                                          "{1} 在{8}，而 {0} 的 Exclude Layers 包含该层。"}};

constexpr CheckKind kOutranksFor = {
    .code = "override-priority",
    .field = Field::Priority,
    .passes = true,
    .readsBoth = true,
    .text = {"{0} wants the contact and {1} does not. {0} has the higher layer override priority, "
             "{3} to {4}, and wins.",
             "{0} 要求接触而 {1} 不要。{0} 的层覆盖优先级更高（{3} 比 {4}），以它为准。"}};

constexpr CheckKind kOutranksAgainst = {
    .code = "override-priority",
    .field = Field::Priority,
    .readsBoth = true,
    .text = {"{1} wants the contact and {0} does not. {0} has the higher layer override priority, "
             "{3} to {4}, and wins.",
             "{1} 要求接触而 {0} 不要。{0} 的层覆盖优先级更高（{3} 比 {4}），以它为准。"}};

constexpr CheckKind kTie = {
    .code = "override-priority",
    .field = Field::Priority,
    .readsBoth = true,
    .text = {"{1} wants the contact and {0} does not. Both have the layer override priority {3}, "
             "and a tie is no contact.",
             "{1} 要求接触而 {0} 不要。两者的层覆盖优先级都是 {3}，持平时不产生接触。"}};

constexpr CheckKind kAssumesOverrideCounts = {
    .code = kAssumption,
    .field = Field::Enabled,
    .passes = true,
    .text = {"Not established: {0}'s overrides name only other layers than {1}'s. masklab assumes "
             "that they still count as using an override, as Unity's manual seems to say. If they "
             "do not, the result is the opposite.",
             "尚未证实：{0} 的覆盖设置只涉及 {1} 所在层以外的层。masklab 按 Unity "
             "手册的字面意思，假设这仍算使用了覆盖；若不算，结果正好相反。"}};

constexpr CheckKind kAssumesRowsDecide = {
    .code = kAssumption,
    .field = Field::Enabled,
    .passes = true,
    .text = {"Not established: the rows of {0} and {1} disagree, which Unity's editor does not "
             "allow. masklab settles it as it would two overrides.",
             "尚未证实：{0} 和 {1} 的矩阵行不一致，而 Unity 编辑器不允许这样。masklab "
             "按两个覆盖设置冲突的规则来处理。"}};

constexpr CheckKind kNeedsRigidbody = {
    .code = "both-static",
    .field = Field::Type,
    .readsBoth = true,
    .text = {"{0} and {1} are both static, as a collider without a Rigidbody2D is. One of them "
             "needs a Rigidbody2D that is not static; for a trigger, kinematic will do.",
             "{0} 和 {1} 都是静态的（没有 Rigidbody2D 的碰撞体即为静态）。其中一个需要非静态的 "
             "Rigidbody2D；对触发器来说，运动学刚体即可。"}};

constexpr CheckKind kFullKinematicContacts = {
    .code = "all-types",
    .field = Field::AllTypes,
    .passes = true,
    .text = {"Neither body is dynamic, but the kinematic {0} has {7}.",
             "两者都不是动态刚体，但运动学刚体 {0} 开启了 {7}。"}};

constexpr CheckKind kNoFullKinematicContacts = {
    .code = "all-types",
    .field = Field::AllTypes,
    .readsBoth = true,
    .text = {"{0} is {5} and {1} is {6}. Two solid colliders need a dynamic body, or a kinematic "
             "one with {7} (allTypes).",
             "{0} 是{5}，{1} 是{6}。两个实体碰撞体需要有一个动态刚体，或一个开启了 "
             "{7}（allTypes）的运动学刚体。"}};

bool wants(const RuleTrace& trace, Side side) {
  return (trace.sees(side, Field::Collision) || trace.sees(side, Field::Include)) &&
         !trace.sees(side, Field::Exclude);
}

bool overridesOther(const RuleTrace& trace, Side side) {
  return trace.sees(side, Field::Include) || trace.sees(side, Field::Exclude);
}

// Notes what gives one body its wish: an override of its own, or else the matrix.
void explainWish(RuleTrace& trace, Side side) {
  if (trace.sees(side, Field::Exclude)) {
    trace.note(kExcludes, Aspect::Both, side);
  } else if (trace.sees(side, Field::Include)) {
    trace.note(kIncludes, Aspect::Both, side);
  } else if (trace.sees(Side::A, Field::Collision) == trace.sees(Side::B, Field::Collision) ||
             !wants(trace, side)) {
    trace.bothSee(Field::Collision, Aspect::Both);
  }
}

// One wants the contact. The only one with an override wins, or else the higher priority.
bool arbitrate(RuleTrace& trace, Side wanting) {
  const Side refusing = opposite(wanting);
  const Filter& yes = trace[wanting];
  const Filter& no = trace[refusing];
  const bool byPriority = yes.hasOverride() == no.hasOverride();
  const bool passes = byPriority ? yes.priority > no.priority : yes.hasOverride();
  explainWish(trace, passes ? wanting : refusing);
  if (byPriority && passes) trace.note(kOutranksFor, Aspect::Both, wanting);
  if (byPriority && !passes)
    trace.note(yes.priority == no.priority ? kTie : kOutranksAgainst, Aspect::Both, refusing);

  const Side bystander = overridesOther(trace, wanting) ? refusing : wanting;
  if (!overridesOther(trace, opposite(bystander))) {
    trace.note(kAssumesRowsDecide, Aspect::Both);
  } else if (!overridesOther(trace, bystander) && passes == (bystander == wanting)) {
    trace.note(kAssumesOverrideCounts, Aspect::Both, bystander);
  }
  return passes;
}

bool layersMeet(RuleTrace& trace) {
  const bool passes = wants(trace, Side::A);
  if (passes != wants(trace, Side::B)) return arbitrate(trace, passes ? Side::A : Side::B);
  if (!overridesOther(trace, Side::A) && !overridesOther(trace, Side::B))
    return trace.bothSee(Field::Collision, Aspect::Both);
  for (const Side side : kSides) {
    if (overridesOther(trace, side)) explainWish(trace, side);
  }
  return passes;
}

bool typesAreTested(RuleTrace& trace) {
  if (trace.bothStatic()) return trace.note(kNeedsRigidbody, Aspect::Notification);
  if (trace.hasSensor() || trace.hasDynamic()) return true;
  for (const Side side : kSides) {
    if (trace[side].type == BodyType::Kinematic && trace[side].allTypes)
      return trace.note(kFullKinematicContacts, Aspect::Notification, side);
  }
  return trace.note(kNoFullKinematicContacts, Aspect::Notification);
}

Verdict decide(RuleTrace& trace) {
  const bool passes = layersMeet(trace);
  const Sides affected = respond(trace, passes);
  return verdictOf(affected, typesAreTested(trace) && passes);
}

constexpr design::CodeTemplate kCode[] = {
    {.target = {"csharp", "C#"},
     .constantName = "${pascal}Layer",
     .constant = "    public const int ${constant} = ${value};",
     .bit = "${index}",
     .all = "~0",
     .bitInMask = "(1 << ${constant})",
     .types = {"Dynamic", "Static", "Kinematic"},
     .head = R"code(using System.Collections.Generic;
using UnityEngine;

// Notifications reach OnCollisionEnter2D or, if either collider is a trigger, OnTriggerEnter2D.
public static class Bodies
{)code",
     .body = R"code(    public static GameObject Create${Name}()
    {
        var ${body} = new GameObject("${Name}");
        ${body}.layer = ${layer};
?!static         var rigidbody = ${body}.AddComponent<Rigidbody2D>();
?!static         rigidbody.bodyType = RigidbodyType2D.${type};
?kinematic ?allTypes         rigidbody.useFullKinematicContacts = true;
?box         var collider = ${body}.AddComponent<BoxCollider2D>();
?box         collider.size = new Vector2(${width}f, ${height}f);
?!box         var collider = ${body}.AddComponent<CircleCollider2D>();
?!box         collider.radius = ${radius}f;
?sensor         collider.isTrigger = true;
?include         collider.includeLayers = ${include};
?exclude         collider.excludeLayers = ${exclude};
?priority         collider.layerOverridePriority = ${priority};
?!enabled         collider.enabled = false;
        return ${body};
    }
)code",
     .query = R"code(    public static List<RaycastHit2D> Cast${Name}(Vector2 from, Vector2 to)
    {
        var ${query} = new ContactFilter2D();
        ${query}.SetLayerMask(${collision});
?sensors         ${query}.useTriggers = true;
?!sensors         ${query}.useTriggers = false;
        var hits = new List<RaycastHit2D>();
        Physics2D.Linecast(from, to, ${query}, hits);
        return hits;
    }
)code",
     .tail = "}\n",
     .matrixHead = R"code(
    // The same as Project Settings > Physics 2D > Layer Collision Matrix.
    public static void SetUpCollisionMatrix()
    {
)code",
     .cell = R"code(?meet         Physics2D.IgnoreLayerCollision(${layer}, ${other}, false);
?!meet         Physics2D.IgnoreLayerCollision(${layer}, ${other}, true);
)code",
     .matrixTail = "    }\n"}};

}  // namespace

constinit const EngineDefinition kUnity2d = {
    .info = {.engine = Engine::Unity2d,
             .id = "unity2d",
             .label = "Unity 2D",
             .alsoKnownAs = {"Physics 2D", "Physics 2D"},
             .bits = 32,
             .defaultCategory = 1,
             .defaultCollision = kAllBits,
             .evidence = Evidence::Documented,
             .evidenceDetail = {"From Unity's documentation; not run.",
                                "依据 Unity 的文档，未经实际运行。"},
             .fieldNames = namedFields({{Field::Category, "layer"},
                                        {Field::Collision, "Layer Collision Matrix"},
                                        {Field::Sensor, "isTrigger"},
                                        {Field::AllTypes, "useFullKinematicContacts"},
                                        {Field::Type, "bodyType"},
                                        {Field::Include, "includeLayers"},
                                        {Field::Exclude, "excludeLayers"},
                                        {Field::Priority, "layerOverridePriority"},
                                        {Field::Enabled, "enabled"}}),
             .aliases = kAliases,
             .naming = BitNaming::Layers,
             .layered = true,
             .builtInLayers = 0b110111,  // Default, TransparentFX, Ignore Raycast, Water and UI.
             .sensorNoun = {"a trigger", "触发器"},
             .query = {.fieldNames =
                           namedQueryFields({{Field::Collision, "layerMask"},
                                             {Field::Sensors, "queriesHitTriggers, useTriggers"}}),
                       .defaultCollision = ~Mask{0b100}}},
    .maskTests = kMaskTests,
    .decide = decide,
    .code = kCode};

}  // namespace masklab
