// The wiring of Box2D 2, libGDX and planck.
import {
  besideCreation,
  commonCause,
  lookAlikes,
  noListener,
  shapeless,
  wantsToHear,
} from "../../physics/checks.js";
import {
  causesFrom,
  type Game,
  type Question,
  type Wiring,
  type WiringCause,
} from "../../physics/wiring.js";
import { DEFINITION_FIELDS, FILTER_LOOK_ALIKES, setTooLate } from "./definition-checks.js";

const cause = causesFrom({
  "listener-not-added": [
    "prevents",
    "This contact listener is never given to the world, with {0}.",
    "这个接触监听器从未通过 {0} 交给物理世界。",
  ],
  "filter-not-set": [
    "explains",
    "This changes a copy of the filter. It takes effect only through setFilterData.",
    "这里改的是过滤器的副本，只有通过 setFilterData 才会生效。",
  ],
});

const LISTENS =
  /\b[sS]etContactListener\s*\(|\.on\(\s*["'`]((begin|end)-contact|(pre|post)-solve)["'`]|\b[gG]etContactList\b/;
const WORLD =
  /(?:([\w.]+)\s*=\s*)?\bnew\s+(?:[\w.]+\.)?(?:b2)?World\s*\(|\bb2World\s+(\w+)\s*[({]|\b(?:planck|pl)\.World\s*\(/;
const LISTENER_CLASS =
  /\b(?:class|struct)\s+(\w+)[^{;]*\b(?:b2)?ContactListener\b|\bnew\s+[\w.]*ContactListener\b/;
const MISSPELT_EVENT =
  /\.on\(\s*["'`]((?:begin|start|collision)[ _]?(?:contact|start)|contact[-_]?(?:begin|start)?)["'`]/i;

function listenerCauses(question: Question, game: Game): WiringCause[] {
  const { text } = game;
  const isPlanck = game.physics.reader.id === "planck";
  const setter = question.a.at.path.endsWith(".java") ? "setContactListener" : "SetContactListener";
  if (!text.has(LISTENS)) {
    const [event] = text.search(MISSPELT_EVENT);
    if (event)
      return [
        commonCause("wrong-listener", event.at, {
          words: [`"${event.groups[1]}"`, '"begin-contact"'],
          edits: [{ span: event.span(1), text: "begin-contact" }],
        }),
      ];
    const [listener, world] = [text.search(LISTENER_CLASS)[0], text.search(WORLD)[0]];
    if (!listener || !world)
      return [noListener(question, game, isPlanck ? 'world.on("begin-contact")' : setter, WORLD)];
    const [name, variable] = [listener.groups[1], world.groups[1]];
    const takesNothing = name && !text.has(new RegExp(`\\b${name}\\s*\\([^)]`));
    const edits =
      takesNothing && variable && setter.startsWith("s")
        ? text.insertAfter(world.at, `${variable}.${setter}(new ${name}());`)
        : [];
    return [cause("listener-not-added", world.at, { words: [setter], span: world.span(), edits })];
  }
  if (text.has(/\bBeginContact\b|\bEndContact\b|\bGetContactList\b/)) return [];
  // Without `override`, C++ takes this for a new method. The ports that keep its capitals do too.
  const [lower] = text.has(/\bb2ContactListener\b/)
    ? text.search(/\b([bB]eginContact|onBeginContact|BeginContacts|ContactBegin)\b/)
    : [];
  if (lower)
    return [
      commonCause("wrong-listener", lower.at, {
        words: [lower.groups[0], "BeginContact"],
        edits: text
          .search(new RegExp(`\\b${lower.groups[0]}\\b`))
          .map(({ span }) => ({ span: span(), text: "BeginContact" })),
      }),
    ];
  // A sensor's contacts are never solved.
  const [solve] = text.has(/\b(begin|end)-?contact\b|ContactList\b/i)
    ? []
    : text.search(/\b(pre|post)-?solve\b/i);
  const hasSensor = question.a.isSensor || question.b.isSensor;
  return solve && hasSensor
    ? [
        commonCause("wrong-listener", solve.at, {
          words: [solve.groups[0], isPlanck ? "begin-contact" : "BeginContact"],
          span: solve.span(),
        }),
      ]
    : [];
}

const PLANCK_LOOK_ALIKES = [
  [/[{,]\s*(categoryBits|category|filterCategory|filterCategoryBit)\s*:/, "filterCategoryBits"],
  [/[{,]\s*(maskBits|mask|filterMask|filterMaskBit)\s*:/, "filterMaskBits"],
  [/[{,]\s*(groupIndex|group|filterGroup)\s*:/, "filterGroupIndex"],
  [/[{,]\s*(sensor)\s*:/, "isSensor"],
] as const;

const PLANCK_FIELDS: Record<string, string | undefined> = {
  category: "filterCategoryBits",
  collision: "filterMaskBits",
  group: "filterGroupIndex",
  sensor: "isSensor",
};

export const wiring2: Wiring = {
  check(question, game) {
    const { text, physics } = game;
    const { a, b, about } = question;
    const [filter] =
      about === "hits" ? [] : text.search(/\b[sS]etContactFilter\s*\(|\.shouldCollide\s*=/);
    const variables = [a, b].flatMap(({ collider }) => [
      collider.handle.variable,
      collider.whole?.handle.variable,
    ]);
    const copies = text
      .search(/\b(\w+)[\w.()>-]*\b[gG]etFilterData\(\)\.\w+\s*[|&]?=[^=]/)
      .filter(({ groups }) => variables.includes(groups[1]));
    return [
      ...(wantsToHear(question) ? listenerCauses(question, game) : []),
      ...(filter ? [commonCause("custom-filter", filter.at)] : []),
      ...copies.map(({ at }) => cause("filter-not-set", at)),
      ...lookAlikes(
        question,
        game,
        physics.reader.id === "planck" ? PLANCK_LOOK_ALIKES : FILTER_LOOK_ALIKES,
      ),
      ...setTooLate(question, game),
    ];
  },
  spell(change, game) {
    const { field, written, party } = change;
    const { at } = party.collider;
    if (game.physics.reader.id !== "planck") {
      const name = DEFINITION_FIELDS[field];
      const value =
        at.path.endsWith(".java") && Number(written) > 0x7fff ? `(short) ${written}` : written;
      return besideCreation(change, game, "before", [
        [
          /[cC]reateFixture\(\s*&?([\w.]+)\s*\)/,
          ([definition]) => name && `${definition}.${name} = ${value}`,
        ],
      ]);
    }
    const name = PLANCK_FIELDS[field];
    const statement = game.text.statementAt(at);
    if (!name || party.collider.places.has(field)) return [];
    const [options] = game.text.search(/createFixture\((?:[^{};]*,\s*)?\{(\s*)/, statement);
    const [bare] = game.text.search(/createFixture\((?:[^(),;]|\([^;]*\))*()\)(?=;|$)/m, statement);
    if (options)
      return [
        {
          at,
          edits: [
            {
              span: options.span(1),
              text: `${options.groups[1]}${name}: ${written},${options.groups[1] || " "}`,
            },
          ],
        },
      ];
    return bare ? [{ at, edits: [{ span: bare.span(1), text: `, { ${name}: ${written} }` }] }] : [];
  },
  absent: shapeless("a fixture"),
};
