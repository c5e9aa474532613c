import {
  besideCreation,
  noListener,
  refusalBy,
  shapeless,
  wantsToHear,
} from "../../physics/checks.js";
import { handlerIn } from "../../physics/handlers.js";
import {
  causesFrom,
  type Game,
  type Question,
  type Wiring,
  type WiringCause,
} from "../../physics/wiring.js";

const cause = causesFrom({
  "no-physics-scene": [
    "prevents",
    "No scene is made with physics, so no body is simulated. Use createWithPhysics or initWithPhysics.",
    "没有任何场景启用物理，所以刚体不会被模拟。请使用 createWithPhysics 或 initWithPhysics。",
  ],
  "listener-not-added": [
    "prevents",
    "This listener is never added to the event dispatcher.",
    "这个监听器从未加入事件分发器。",
  ],
  "listener-without-callback": [
    "prevents",
    "This listener is given no callback, such as onContactBegin.",
    "这个监听器没有设置任何回调，例如 onContactBegin。",
  ],
});

const LISTENER =
  /(?:([\w.>-]+)\s*=\s*)?(?:\w+(?:::|\.))?EventListenerPhysicsContact\w*(?:::|[:.])create\b/;
const CALLBACK =
  /(?:->|\.)onContact(Begin|PreSolve|PostSolve|Separate|Seperate)\s*=(.*)|registerScriptHandler\((.*)EVENT_PHYSICS_CONTACT_(\w+)/;
const WITH_PHYSICS = /\b(create|init)WithPhysics\b/;

function listenerCauses(question: Question, game: Game): WiringCause[] {
  const { text } = game;
  const listeners = text.search(LISTENER);
  const [first] = listeners;
  if (!first)
    return [
      noListener(
        question,
        game,
        "EventListenerPhysicsContact",
        /\bonContact\w+\s*\(/,
        WITH_PHYSICS,
      ),
    ];
  const isAdded = ({ groups: [, variable] }: typeof first) => {
    const name = variable?.match(/\w+$/)?.[0];
    // Whatever else is given the listener may add it.
    return (
      !name || text.has(new RegExp(`([(,]\\s*(this->|self\\.)?|\\breturn\\s+)${name}\\s*[,);]`))
    );
  };
  const callback = text.search(CALLBACK, { path: first.at.path }).at(-1);
  if (!listeners.some(isAdded)) {
    const name = first.groups[1];
    const statement = first.at.path.endsWith(".lua")
      ? `self:getEventDispatcher():addEventListenerWithSceneGraphPriority(${name}, self)`
      : `getEventDispatcher()->addEventListenerWithSceneGraphPriority(${name}, this);`;
    return [
      cause("listener-not-added", first.at, {
        span: first.span(),
        edits: text.insertAfter(
          first.at.path.endsWith(".lua") ? first.at : (callback ?? first).at,
          statement,
        ),
      }),
    ];
  }
  return text.has(CALLBACK) ? [] : [cause("listener-without-callback", first.at)];
}

/** The handlers run only for a pair that notifies, and then decide whether it collides. */
function refusals(game: Game): WiringCause[] {
  const { text } = game;
  const causes = text
    .search(CALLBACK)
    .flatMap(({ at, groups: [, phase, code, luaCode, luaPhase] }) => {
      const handler =
        /^(begin|presolve)$/i.test(phase ?? luaPhase ?? "") &&
        handlerIn(game, at, code ?? luaCode ?? "");
      // In Lua, a handler that returns nothing has said no.
      return handler ? refusalBy(handler, game, !luaPhase) : [];
    });
  // With several listeners, it cannot be told which is this scene's.
  return text.search(LISTENER).length > 1
    ? causes.map((each) => ({ ...each, effect: "may-prevent" }))
    : causes;
}

const SETTERS: Record<string, string | undefined> = {
  category: "setCategoryBitmask",
  collision: "setCollisionBitmask",
  contact: "setContactTestBitmask",
  group: "setGroup",
};

export const wiring: Wiring = {
  check(question, game) {
    const { about, wanted, hearers, a } = question;
    const [plain] = game.text
      .search(/\bScene(::|:)(create|init)\s*\(\s*\)/)
      .filter(({ at }) => at.path === a.at.path);
    const causes: WiringCause[] = [];
    if (wanted && plain && !game.text.has(WITH_PHYSICS))
      causes.push(
        cause("no-physics-scene", plain.at, {
          edits: [{ span: plain.span(2), text: `${plain.groups[2]}WithPhysics` }],
        }),
      );
    if (wantsToHear(question)) causes.push(...listenerCauses(question, game));
    if (about === "collide" && hearers.length > 0) causes.push(...refusals(game));
    return causes;
  },
  spell(change, game) {
    const { field, to, written, party } = change;
    const call =
      field === "type"
        ? `setDynamic(${to === "dynamic"})`
        : SETTERS[field] && `${SETTERS[field]}(${written})`;
    const arrow = party.collider.at.path.endsWith(".lua") ? ":" : "->";
    return besideCreation(change, game, "after", [
      [
        /^(\S+?)(?:->|:)(?:setPhysicsBody|addComponent)\(/,
        ([node]) => call && `${node}${arrow}getPhysicsBody()${arrow}${call}`,
      ],
      [/^setPhysicsBody\(/, () => call && `getPhysicsBody()->${call}`],
      [
        /^[^=(]*?([\w.>-]+)\s*=[^=]*Physics(?:Body|Shape)/,
        ([body]) => call && `${body}${arrow}${call}`,
      ],
      [
        /^(\S+)(?:->|:)set(?:\w+Bitmask|Group|Dynamic)\(/,
        ([body]) => call && `${body}${arrow}${call}`,
      ],
    ]);
  },
  absent: shapeless("addShape"),
};
