import {
  besideCreation,
  commonCause,
  lookAlikes,
  noListener,
  wantsToHear,
} from "../../physics/checks.js";
import {
  causesFrom,
  type Game,
  type Question,
  type Wiring,
  type WiringCause,
} from "../../physics/wiring.js";

const cause = causesFrom({
  "no-delegate": [
    "prevents",
    "physicsWorld.contactDelegate is never set, so SpriteKit calls no contact method.",
    "从未设置 physicsWorld.contactDelegate，所以 SpriteKit 不会调用任何接触方法。",
  ],
});

const DELEGATE = /\bcontactDelegate\s*=(?!\s*nil\b)|\bsetContactDelegate:/;
const METHOD = /\bfunc\s+did(Begin|End)\s*\(\s*_\s|\bdid(Begin|End)Contact\s*:/;
/** Right up to Swift 2, or never. */
const OLD_METHOD =
  /\bfunc\s+(did(Begin|End)(?:Contact\s*\(\s*(?:_\s+)?|\s*\(\s*))(?=\w+\s*:\s*SKPhysicsContact)/;
const START_UP = /\b(?:didMove|didMoveToView|sceneDidLoad)\b[^{;]*\{/;
const SCENE = /:\s*SKScene\b/;

function listenerCauses(question: Question, game: Game): WiringCause[] {
  const { text } = game;
  if (text.has(/\ballContactedBodies\b/)) return [];
  const [old] = text.search(OLD_METHOD);
  const isModern = text.has(/\bdidMove\s*\(\s*to\b/) || !old?.groups[1]?.includes("Contact");
  const [method] = [...text.search(METHOD), ...(old && !isModern ? [old] : [])];
  if (!method && old) {
    const right = `did${old.groups[2]}(_ `;
    return [
      commonCause("wrong-listener", old.at, {
        words: [`${old.groups[1]}…)`, `${right}contact:)`],
        edits: [{ span: old.span(1), text: right }],
      }),
    ];
  }
  if (!method)
    return [
      noListener(
        question,
        game,
        "didBegin(_:), with physicsWorld.contactDelegate",
        DELEGATE,
        SCENE,
      ),
    ];
  if (text.has(DELEGATE)) return [];
  const [start] = text.search(START_UP, { path: method.at.path });
  if (!start && !text.has(SCENE))
    return [commonCause("listener-unseen", method.at, { words: ["physicsWorld.contactDelegate"] })];
  if (!start) return [cause("no-delegate", method.at)];
  const span = start.span();
  const { path, line } = text.placeOf({ ...span, start: span.end });
  const indent = /^\s*/.exec(text.line({ path, line: line + 1 }))?.[0];
  const statement = path.endsWith(".swift")
    ? "physicsWorld.contactDelegate = self"
    : "self.physicsWorld.contactDelegate = self;";
  // Without the protocol, that statement would not compile.
  const [base] =
    text.has(/\bSKPhysicsContactDelegate\b/) || !path.endsWith(".swift")
      ? []
      : text.search(SCENE, { path });
  const edits = [
    ...(base ? [{ span: base.span(), text: `${base.groups[0]}, SKPhysicsContactDelegate` }] : []),
    { span: { ...span, start: span.end }, text: `\n${indent}${statement}` },
  ];
  return [cause("no-delegate", start.at, { span, edits })];
}

const LOOK_ALIKES = [
  [/[bB]ody[?!]?\.(fieldBitMask)\s*=/, "collisionBitMask"],
  [/[bB]ody[?!]?\.(fieldBitMask)\s*=/, "contactTestBitMask"],
  [/\.(lightingBitMask|shadowCastBitMask)\s*=/, "physicsBody?.categoryBitMask"],
] as const;

const PROPERTIES: Record<string, string | undefined> = {
  category: "categoryBitMask",
  collision: "collisionBitMask",
  contact: "contactTestBitMask",
};

export const wiring: Wiring = {
  check: (question, game) => [
    ...(wantsToHear(question) ? listenerCauses(question, game) : []),
    ...lookAlikes(question, game, LOOK_ALIKES),
  ],
  spell(change, game) {
    const { field, to, written, party } = change;
    const isSwift = !/\.mm?$/.test(party.collider.at.path);
    const dynamic = isSwift
      ? `isDynamic = ${to === "dynamic"}`
      : `dynamic = ${to === "dynamic" ? "YES" : "NO"}`;
    const setting =
      field === "type" ? dynamic : PROPERTIES[field] && `${PROPERTIES[field]} = ${written}`;
    return besideCreation(change, game, "after", [
      [/^(\S*physicsBody)\s*=/, ([body]) => setting && `${body}${isSwift ? "?" : ""}.${setting}`],
      [
        /^[^=(]*?([\w.]+)\s*(?::\s*\w+\s*)?=\s*\[?SKPhysicsBody/,
        ([body]) => setting && `${body}.${setting}`,
      ],
      [/^(\S+)\.(?:\w+BitMask|isDynamic)\s*=/, ([body]) => setting && `${body}.${setting}`],
    ]);
  },
};
