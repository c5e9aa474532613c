import { hasForm, type Value } from "../../evaluator/values.js";
import { commonCause, wantsToHear } from "../../physics/checks.js";
import {
  causesFrom,
  type Game,
  type Party,
  type Question,
  type Wiring,
  type WiringCause,
} from "../../physics/wiring.js";
import type { Place } from "../../types.js";
import type { Component } from "../components/objects.js";
import { hasUntoldBase } from "./bases.js";
import { bodyOf } from "./bodies.js";
import type { UnityProject } from "./project.js";
import { contactOwners, misplaced } from "./queries.js";
import { spell } from "./spelling.js";
import { unusedIgnores, unusedListeners, unusedQueries } from "./unused-causes.js";

const cause = causesFrom({
  "no-callback": [
    "prevents",
    "No script on {a} or {b}, or on their Rigidbody2D's object, has {0}.",
    "{a} 和 {b} 上（包括它们 Rigidbody2D 所在的对象）都没有脚本定义 {0}。",
  ],
  "callback-unknown": [
    "may-prevent",
    "No script that was read has {0} for {a} or {b}, but this may stand in for it.",
    "已读取的脚本都没有为 {a} 或 {b} 定义 {0}，但这里可能起同样的作用。",
  ],
  "collider-3d": [
    "prevents",
    "{0} has a 3D {1}, which 2D physics does not see. It needs a Collider2D.",
    "{0} 用的是 3D 的 {1}，2D 物理看不到它。应使用 Collider2D。",
  ],
  "no-collider": [
    "prevents",
    "{0} has a Rigidbody2D, but no Collider2D.",
    "{0} 有 Rigidbody2D，但没有 Collider2D。",
  ],
  "no-rigidbody": [
    "explains",
    "Neither {a} nor {b} has a Rigidbody2D, so both are static, and Unity does not test the pair. Add one to the one that moves.",
    "{a} 和 {b} 都没有 Rigidbody2D，所以两者都是静态的，Unity 不会检测这一对。请给会移动的那个加上。",
  ],
  "mask-as-distance": [
    "explains",
    "This mask stands where the call takes its {0}, so no mask applies.",
    "这个掩码写在了 {0} 的位置上，所以没有任何掩码生效。",
  ],
  "no-such-layer": [
    "explains",
    'The project has no layer named "{0}".',
    "项目里没有名为“{0}”的层。",
  ],
  "no-contact": [
    "prevents",
    "{a} sees only what {0} is in contact with, and {0} gets no contact with {b}. Ask why about those two.",
    "{a} 只能看到与 {0} 接触的对象，而 {0} 与 {b} 不会产生接触。请对这两者再问一次原因。",
  ],
  "contact-unknown": [
    "may-prevent",
    "{a} sees only what its collider is in contact with, and it cannot be told whether that gets a contact with {b}.",
    "{a} 只能看到与它的碰撞体接触的对象，而无法确定该碰撞体是否会与 {b} 产生接触。",
  ],
  "lost-write": [
    "may-prevent",
    "This changes a collider or a layer as the scene starts, and it cannot be told whose.",
    "场景启动时，这里修改了某个碰撞体或层，但无法确定是谁的。",
  ],
  "pair-ignored": [
    "may-prevent",
    "IgnoreCollision keeps two colliders apart, and these may be {a} and {b}.",
    "IgnoreCollision 会让两个碰撞体互不接触，它们可能就是 {a} 和 {b}。",
  ],
  "same-body": [
    "prevents",
    "{a} and {b} belong to this one Rigidbody2D, whose colliders never meet each other.",
    "{a} 和 {b} 同属这一个 Rigidbody2D，而同一刚体的碰撞体之间不会接触。",
  ],
  effector: [
    "may-prevent",
    "An effector acts on {0}'s contacts, and masklab does not model effectors.",
    "有效果器作用于 {0} 的接触，而 masklab 不模拟效果器。",
  ],
});

/** The usual members of each kind of callback's parameter. */
const MEMBERS = {
  Trigger: "gameObject|transform|tag|name|CompareTag|(Try)?GetComponent\\w*|attachedRigidbody",
  Collision: "gameObject|transform|collider|rigidbody|contacts|contactCount|GetContact",
};

const projectOf = ({ physics }: Game) => physics.project as UnityProject;

/** A message goes to the scripts beside the collider, and to those beside its Rigidbody2D. */
function scriptsOf({ colliders }: Party, game: Game): Component[] {
  const nodes = colliders
    .flatMap(({ handle }) => projectOf(game).nodeOf(handle) ?? [])
    .flatMap((node) => [node, bodyOf(node)?.node ?? node]);
  return [...new Set(nodes)].flatMap(({ components }) =>
    components.filter(({ klass, type }) => klass || type === "MonoBehaviour"),
  );
}

function callbacksOf({
  klass,
}: Component): { name: string; at: Place; parameter: string | undefined }[] {
  return (klass?.lineage() ?? []).flatMap(({ fields }) =>
    [...fields].flatMap(([name, { value }]) =>
      /^on(trigger|collision)(enter|stay|exit)(2d)?$/i.test(name) && hasForm(value, "function")
        ? (value.closures ?? []).map(({ func, scope }) => ({
            name,
            at: scope.place(func),
            parameter: func.params[0]?.type,
          }))
        : [],
    ),
  );
}

function listenerCauses(question: Question, game: Game): WiringCause[] {
  const { a, b, hearers } = question;
  const { text } = game;
  const kind = a.isSensor || b.isSensor ? "Trigger" : "Collision";
  const parameter = kind === "Trigger" ? "Collider2D" : "Collision2D";
  const needed = `On${kind}Enter2D`;
  const scripts = (hearers.length > 0 ? hearers : [a, b]).flatMap((party) =>
    scriptsOf(party, game),
  );
  const callbacks = scripts.flatMap(callbacksOf);
  const isRight = new RegExp(`^On${kind}(Enter|Stay|Exit)2D$`);
  if (
    callbacks.some(
      (each) => isRight.test(each.name) && (each.parameter ?? parameter).endsWith(parameter),
    )
  )
    return [];

  const unused = unusedListeners(kind, question, game);
  // One of the right kind that is misspelt is likelier than one of the other kind.
  const wrong =
    callbacks.find(({ name }) => name.toLowerCase().includes(kind.toLowerCase())) ?? callbacks[0];
  if (wrong) {
    const right = `On${kind}${/stay/i.test(wrong.name) ? "Stay" : /exit/i.test(wrong.name) ? "Exit" : "Enter"}2D`;
    const [signature] = text.search(
      new RegExp(`\\b(${wrong.name})\\s*\\(\\s*(?:([\\w.]+)\\s+(\\w+))?`),
      { ...wrong.at, lastLine: wrong.at.line + 2 },
    );
    // A parameter of another type has other members, and the code has to go on compiling.
    const variable = signature?.groups[3];
    const otherUse = new RegExp(
      `\\b${variable}\\b(?!\\.(${MEMBERS[kind]})\\b)(?!\\s*\\)\\s*(\\{|=>))`,
    );
    const isSafe =
      signature &&
      (!variable ||
        signature.groups[2] === parameter ||
        text.search(otherUse, { path: wrong.at.path }).length === 0);
    const edits = isSafe
      ? [
          { span: signature.span(1), text: right },
          ...(variable ? [{ span: signature.span(2), text: parameter }] : []),
        ]
      : [];
    return [
      ...unused.likely,
      commonCause("wrong-listener", signature?.at ?? wrong.at, {
        words: [`${wrong.name}(${wrong.parameter ?? ""})`, `${right}(${parameter})`],
        span: signature?.span(1),
        edits,
      }),
    ];
  }
  const unread =
    scripts.find(({ klass }) => !klass || hasUntoldBase(klass, game.physics.machine))?.at ??
    text.search(/\.(IsTouching\w*|GetContacts)\(/)[0]?.at;
  if (unread) {
    const doubts = unused.likely.map((each): WiringCause => ({ ...each, effect: "may-prevent" }));
    return [...doubts, cause("callback-unknown", unread, { words: [needed] })];
  }
  const isInScene = [a, b].every(({ collider }) => projectOf(game).nodeOf(collider.handle)?.saved);
  return isInScene
    ? [...unused.likely, cause("no-callback", a.at, { words: [needed] }), ...unused.others]
    : [commonCause("listener-unseen", a.at, { words: [needed] })];
}

/** A query that looks through a collider's contacts needs one, whatever its own mask says. */
function contactCauses({ a, reportsContact }: Question, game: Game): WiringCause[] {
  if (!contactOwners.has(a.collider)) return [];
  const project = projectOf(game);
  const owners = a.colliders.flatMap((query) => {
    const owner = project.componentOf(contactOwners.get(query));
    return owner?.type === "Rigidbody2D"
      ? project.colliders.filter(({ node, state }) => state?.isLive && bodyOf(node) === owner)
      : [owner];
  });
  const verdicts = owners.map((owner) => (owner?.state ? reportsContact(owner.state) : null));
  if (verdicts.includes(true)) return [];
  const [owner] = owners;
  return [
    owner && !verdicts.includes(null)
      ? cause("no-contact", a.at, { words: [owner.node.name] })
      : cause("contact-unknown", a.at),
  ];
}

function queryCauses({ a: { collider } }: Question, { physics, text }: Game): WiringCause[] {
  const { span, before } = misplaced.get(collider) ?? {};
  const maskAt = collider.places.get("collision");
  const mask = physics.initial(collider, "collision");
  // A misspelt name gives an empty mask, which may be kept far from the call.
  const isEmpty = mask.kind === "number" && Number(mask.value) === 0;
  const lacking = physics.notices.filter(
    ({ code, at }) =>
      code === "no-such-layer" &&
      at.path === maskAt?.path &&
      (isEmpty || Math.abs(at.line - maskAt.line) < 3),
  );
  return [
    ...(span
      ? [
          cause("mask-as-distance", text.placeOf(span), {
            words: [before ?? ""],
            span,
            edits: [
              {
                span: { ...span, end: span.start },
                text: before === "angle" ? "0f, " : "Mathf.Infinity, ",
              },
            ],
          }),
        ]
      : []),
    ...lacking.map(({ at, subject = "" }) => cause("no-such-layer", at, { words: [subject] })),
  ];
}

/** What may keep these two apart, whatever their layers. */
function pairCauses({ a, b }: Question, game: Game): WiringCause[] {
  const project = projectOf(game);
  const nodesOf = ({ colliders }: Party) =>
    colliders.flatMap(({ handle }) => project.nodeOf(handle) ?? []);
  const nodes = [a, b].flatMap(nodesOf);
  const scripts = [a, b].flatMap((party) => scriptsOf(party, game));
  const mayBe = (value: Value | undefined, party: Party) => {
    const node = project.nodeOf(value);
    return !node || nodesOf(party).includes(node);
  };
  const ignoring = project.ignoredPairs.find(({ at, pair: [first, second] }) =>
    project.nodeOf(first) || project.nodeOf(second)
      ? (mayBe(first, a) && mayBe(second, b)) || (mayBe(first, b) && mayBe(second, a))
      : scripts.some(({ saved }) => saved?.script === at.path),
  );
  const lost = project.lostWrites.find(({ roots }) =>
    nodes.some(({ ancestors }) => ancestors.some((node) => roots.includes(node))),
  );
  // Two instances of a prefab can meet each other.
  const [body, other] = new Set(nodes.map(bodyOf));
  const isShared =
    a.name !== b.name && body?.at.path.endsWith(".unity") && !other && nodes.every(bodyOf);
  return [
    ...(body && isShared ? [cause("same-body", body.at)] : []),
    ...(ignoring ? [cause("pair-ignored", ignoring.at)] : []),
    ...(lost ? [cause("lost-write", lost.at)] : []),
  ];
}

export const wiring: Wiring = {
  check(question, game) {
    const { a, b, about, wanted } = question;
    if (about === "hits") return [...queryCauses(question, game), ...contactCauses(question, game)];
    const components = [a, b].map(({ collider }) => projectOf(game).componentOf(collider.handle));
    const causes = wantsToHear(question) ? listenerCauses(question, game) : [];
    if (wanted && components.every((each) => each && !bodyOf(each.node))) {
      const body3d = components
        .flatMap((each) => each?.node.components ?? [])
        .find(({ type }) => type === "Rigidbody");
      causes.unshift(cause("no-rigidbody", body3d?.at ?? (a.isSensor ? b : a).at));
    }
    for (const [i, party] of [a, b].entries()) {
      const effector = components[i]?.saved?.values.get("m_UsedByEffector");
      if (effector?.text === "1" && about === "collide")
        causes.push(cause("effector", effector.at, { words: [party.name] }));
    }
    causes.push(...pairCauses(question, game), ...unusedIgnores(question, game));
    return causes;
  },
  spell,
  absent: (game) => [
    ...unusedQueries(game),
    ...projectOf(game).nodes.flatMap(({ name, components, descendants }) => {
      if (
        descendants.some((node) => node.components.some(({ type }) => type.endsWith("Collider2D")))
      )
        return [];
      const found =
        components.find(({ type }) => type.endsWith("Collider")) ??
        components.find(({ type }) => type === "Rigidbody2D");
      return found
        ? {
            names: [name],
            cause: cause(found.type.endsWith("2D") ? "no-collider" : "collider-3d", found.at, {
              words: [name, found.type],
            }),
          }
        : [];
    }),
  ],
};
