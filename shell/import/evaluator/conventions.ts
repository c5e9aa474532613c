// What the names that game programmers choose say about their code.
import type { EntryPoint } from "./values.js";

export const CONSTRUCTOR = "%new";
/** With what class libraries call it, in languages that have no constructors of their own. */
export const CONSTRUCTORS = [CONSTRUCTOR, "ctor", "initialize", "constructor"];

/** How an engine calls into a game, and the words that its users name things with. */
export interface Framework {
  /** The methods that it calls once on a new object, in this order. */
  startUp: readonly string[];
  /** Those of them that it calls with arguments. */
  startUpWithArguments?: RegExp;
  /** A base class's start-up methods and constructor run even though they are overridden. */
  runsOverridden?: boolean;
  /** The initializer that each of its class methods passes its arguments to. */
  initializers?: ReadonlyMap<string, string>;
  /** Besides the usual names: functions that set up, that handle events, and that a main loop calls. */
  setUp?: RegExp;
  handlers?: RegExp;
  mainLoop?: RegExp;
  /** The packages that hold the engine itself, and so are no file of the project. */
  packages?: RegExp;
  /** Its objects whose members are globals. */
  globalObjects?: RegExp;
  /** What may stand before `body` and the like, and still say nothing about the thing. */
  genericPrefix?: RegExp;
}

export const isLifecycle = (name: string, { startUp }: Framework): boolean =>
  name === "ctor" || startUp.includes(name);

const SETUP =
  /^_?(main|set_?up|init|config|build|define|prepare|load|create|make|(on|window)?load|ready|then|useEffect|onMounted|DOMContentLoaded|componentDidMount)/i;
const HANDLER =
  /^_?(did|will|handle|(begin|end)_?contact|(pre|post)_?solve|(fixed|pre|post)?_?update|process|input|integrate|touch|mouse|key(down|up|press|board)|tick|step|render|draw|animate|loop)/i;

export function entryPointNamed(name: string, framework: Framework): EntryPoint {
  if (isLifecycle(name, framework) || SETUP.test(name) || framework.setUp?.test(name))
    return { kind: "setup", name };
  const handles =
    HANDLER.test(name) || /^_?[oO]n[A-Z_]/.test(name) || framework.handlers?.test(name);
  return { kind: handles ? "handler" : "other", name };
}

/** Whether a loop that calls this function is the game's main loop. */
export const isFrameCall = (name: string, { mainLoop }: Framework): boolean =>
  /^(step|update|render|draw|poll)/i.test(name) || !!mainLoop?.test(name);

/** Whether a listener for this event sets the game up. */
export const isLoadEvent = (name = ""): boolean => /^(DOMContentLoaded|load)$/.test(name);

/** Whether a word of the engine's is one for masks and the like, and not for shapes or motion. */
export const isAboutFields = (word: string): boolean =>
  /categor|collision|collidesWith|contact|filter|group|layer|mask|sensor|static|trigger/i.test(
    word,
  );

const MOST_REMEMBERED = 50_000;

/** For what is asked about the same few names at every call and assignment. */
function remembering<T>(answer: (name: string) => T): (name: string) => T {
  const answers = new Map<string, T>();
  return (name) => {
    let known = answers.get(name);
    if (known === undefined) {
      if (answers.size > MOST_REMEMBERED) answers.clear();
      known = answer(name);
      answers.set(name, known);
    }
    return known;
  };
}

/** A variable without its `m_` or underscores. */
export const plainName = remembering((name) => name.replace(/^(?:[mgs]_|[_$#]+)(?=.)|_+$/g, ""));

const GENERIC_OBJECT =
  /^((new|the|my|temp|tmp|main|p|m|physics?|phy|rigid|static|dynamic|compound|sprite|node)?_?(body|bodies|node|sprite|spr|obj|object|game_?object|entity|actor|fixture|fix|shape|instance|inst|image|img|physics|ret|result|res|child|item|def|parts?)?_?(def)?|self|this|that|pb|sp|[fbs]d(ef)?|[a-z]|default|exports|%\d+)$/i;

const isGenericWord = remembering((word) => GENERIC_OBJECT.test(word));

/** `body`, `sprite` and the like, which say nothing about what the thing is. */
export function isGenericObject(name: string, { genericPrefix }: Framework): boolean {
  const plain = plainName(name);
  // The engine's own prefix stands where a usual one may.
  return isGenericWord(genericPrefix?.test(plain) ? plain.replace(genericPrefix, "my") : plain);
}

const GENERIC_NUMBER =
  /^((my|the|own|physics|collision|contact(_?test)?|filter)?_?(category|categories|cat|layers?|mask|group|type|kind|flags?|collision|contact|collides_?with)?_?(bit_?mask|bits?|mask|index|id)?|raw_?value|value|default|[a-z]|\d+|%.*)$/i;

/** `mask`, `rawValue` and the like, which cannot name a category. */
export const isGenericNumber = remembering(
  (name) => GENERIC_NUMBER.test(plainName(name)) && !/^(DEFAULT|Default)$/.test(name),
);

// These hold whatever the physics engine is, since games draw with one library and simulate with another.
export const initializes = (name: string): boolean => /^init($|With)/.test(name);
export const givesName = (name: string): boolean => /^set(Name|UserData|_name)$/i.test(name);
export const makesObject = (name: string): boolean =>
  /^(create|alloc$|new$|node$|make[A-Z]|sprite$|image$|\w+NodeWith|[A-Z]\w*$)/.test(name) &&
  !/^(Get|Is|Has|Find|Rand)/.test(name);
/** A capital alone may as well start a function that gives a number or a truth value. */
export const surelyMakesObject = (name: string): boolean => /^[a-z]|NodeWith/.test(name);
export const returnsReceiver = (name: string): boolean =>
  /^(set[A-Z]|autorelease|retain|addTo$|move$)/.test(name);

/** The first word of a name, in lower case: `set` for `setMask`, `SetMask` and `set_mask`. */
const verbOf = remembering((name) => /[A-Z]?[a-z]+|[A-Z]+/.exec(name)?.[0].toLowerCase() ?? "");

const verbs = (list: string) => {
  const known = new Set(list.split(/\s+/));
  return (name: string) => known.has(verbOf(name));
};

/** Whether a function says that it fills in what it is given. */
export const fillsArguments = verbs(`assign config configure copy decode deep defaults define
  deserialize extend fill init initialize load memcpy memmove memset merge mixin parse populate
  proxy read rawset reset setattr setup shuffle sort swap unmarshal`);

/** Whether a function says that it only looks at what it is given, and at its receiver. */
export const onlyReads = verbs(`abs all angle any assert atan ax axlog bit can cc cclog ceil check
  clamp clone collides compare concat contains convert cos count debug describe description dist
  distance draw dump duplicate empty equal equals error every expect find first floor format fprintf
  get has hash includes index info inspect instance intersects is isinstance join keys last len
  length lerp log look map max min next nslog overlap overlaps pick pow print printf println prints
  puts query rand randf randi random range render round select sin size slice snprintf some sprintf
  sqrt str string stringify to tonumber tostring trace type typeof values warn`);

/** Whether a function says that it keeps what it is given, or acts on something other than masks. */
export const onlyKeeps = verbs(`add after animate append async attach bind call collider connect
  create defer delay delayed destroy dispatch emit emplace enqueue follow free insert interpolate
  joint listen move new observe on once play post push put queue register release remove reparent
  request retain rotate run scale schedule send set start subscribe then catch finally
  timeout translate tween use wait watch`);

/** Whether a function that is handed a callback keeps it for a timer or an event. */
export const waitsForEvent = (name: string): boolean =>
  /^(on|once|then|catch|finally|connect|bind|subscribe|observe|watch)($|[A-Z_])|timeout|interval|frame|listener|handler|callback|callfunc|schedule|delay|after|async|defer|event|tween|collider|overlap|timer|target/i.test(
    name,
  );

/** Whether a function calls those who listen for an event. */
export const firesEvent = verbs("broadcast dispatch emit fire invoke notify post publish trigger");

/** Methods that add to a list, and those that change a collection in other ways. */
export const growsList = (name: string): boolean =>
  /^(push|push_back|emplace_back|append|add|addObject|pushBack)$/.test(name);
export const changesCollection = verbs(`add append assign clear delete emplace erase extend fill
  insert merge pop push put remove resize reverse set shift shuffle sort splice swap unshift update`);
