// What the names that game programmers choose say about their code.
import type { Episode } from "./values.js";

export const CONSTRUCTOR = "%new";
/** With what it is called in Lua and in JavaScript's older class libraries. */
export const CONSTRUCTORS = [CONSTRUCTOR, "ctor", "initialize", "constructor"];

/** Methods that a framework calls once on a new object, in this order. */
export const LIFECYCLE = [
  "init",
  "onCreate",
  "onLoad",
  "preload",
  "create",
  "sceneDidLoad",
  "didMove",
  "didMoveToView",
  "viewDidLoad",
  "show",
  "onEnter",
  "onEnterTransitionDidFinish",
  "_enter_tree",
  "_ready",
];

export const isLifecycle = (name: string): boolean => name === "ctor" || LIFECYCLE.includes(name);

const SETUP =
  /^_?(main|set_?up|init|config|build|define|prepare|load|create|make|(on|window)?load|ready|then|testbed|useEffect|onMounted|DOMContentLoaded|componentDidMount)/i;
const HANDLER =
  /^_?(did|will|handle|(begin|end)_?contact|(pre|post)_?solve|(fixed|pre|post)?_?update|(physics_)?process|(unhandled_)?input|integrate|touch|mouse|key(down|up|press|board)|tick|step|render|draw|animate|loop)/i;

export function episodeOf(name: string): Episode {
  if (isLifecycle(name) || SETUP.test(name)) return { kind: "setup", name };
  return { kind: HANDLER.test(name) || /^_?[oO]n[A-Z_]/.test(name) ? "handler" : "other", name };
}

/** A variable without its `m_` or underscores. */
export const plainName = (name: string): string => name.replace(/^(?:[mgs]_|[_$#]+)(?=.)|_+$/g, "");

const GENERIC_OBJECT =
  /^((new|the|my|temp|tmp|main|p|m|b2d?|box2d|physics?|phy|rigid|matter|static|dynamic|compound|sprite|node)?_?(body|bodies|node|sprite|spr|obj|object|game_?object|entity|actor|fixture|fix|shape|instance|inst|image|img|physics|ret|result|res|child|item|def|parts?)?_?(def)?|self|this|that|pb|sp|[fbs]d(ef)?|[a-z]|default|exports|%\d+)$/i;

/** `body`, `sprite` and the like, which say nothing about what the thing is. */
export const isGenericObject = (name: string): boolean => GENERIC_OBJECT.test(plainName(name));

const GENERIC_NUMBER =
  /^((my|the|own|physics|collision|contact(_?test)?|filter)?_?(category|categories|cat|layers?|mask|group|type|kind|flags?|collision|contact|collides_?with)?_?(bit_?mask|bits?|mask|index|id)?|raw_?value|value|default|[a-z]|\d+|%.*)$/i;

/** `mask`, `rawValue` and the like, which cannot name a category. */
export const isGenericNumber = (name: string): boolean =>
  GENERIC_NUMBER.test(plainName(name)) && !/^(DEFAULT|Default)$/.test(name);
