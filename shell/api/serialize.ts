// JSON.stringify turns NaN into null and drops functions, which would turn a mistake into a default.
import { type Language, type Phrase, say } from "../text/language.js";
import { MaskLabError } from "./error.js";
import type { Limits } from "./types.js";

/** Under these keys `undefined` is no way to leave a value out, but a misspelt constant. */
const CONSTANT_KEY =
  /^(category|collision|contact|solverCategory|solverMask|group|include|exclude)$/;

const TOO_LARGE = Symbol();

/** How a wrong value is named in a message. */
export function nameOfValue(value: unknown): string {
  if (value === null || /^(number|undefined|boolean)$/.test(typeof value)) return String(value);
  return typeof value === "object" ? tagOf(value) : typeof value;
}

/** A stand-in that draws the core's refusal of a large text, at little cost. */
export function oversizedText(limits: Pick<Limits, "sceneBytes">): string {
  return " ".repeat(limits.sceneBytes + 1);
}

/**
 * JSON for the core to check. A value that JSON cannot hold throws, with its path. Past a limit,
 * only enough is written for the core to refuse.
 */
export function serialize(
  root: unknown,
  rootPath: string,
  language: Language,
  limits: Pick<Limits, "sceneBytes" | "nesting">,
): string {
  // From the root down: each open array or object, and the key in it that is being written.
  const parents: object[] = [];
  const keys: string[] = [];
  let leastSize = 0;

  function refuse(phrase: Phrase): never {
    let path = rootPath;
    for (const [depth, parent] of parents.entries()) {
      path += Array.isArray(parent) ? `[${keys[depth]}]` : `${path && "."}${keys[depth]}`;
    }
    throw new MaskLabError(say(language, phrase), { path });
  }

  function open(value: object): object {
    if (parents.includes(value)) refuse(["This value contains itself.", "这个值包含了它自己。"]);
    if (parents.length >= limits.nesting) return [];
    parents.push(value);
    return value;
  }

  function check(this: Record<string, unknown>, key: string): unknown {
    while (parents.length > 0 && parents.at(-1) !== this) parents.pop();
    if (parents.length > 0) keys[parents.length - 1] = key;
    const value = this[key]; // As it was before any toJSON.
    const isMember = parents.length > 0 && !Array.isArray(this);
    if (value === undefined && isMember && !CONSTANT_KEY.test(key)) return undefined;

    leastSize += (isMember ? key.length : 0) + (hasLength(value) ? value.length : 1);
    if (leastSize > limits.sceneBytes) throw TOO_LARGE;

    if (value === null || typeof value === "string" || typeof value === "boolean") return value;
    if (typeof value === "number" || typeof value === "bigint") {
      if (Number.isFinite(Number(value))) return Number(value);
    } else if (hasLength(value)) {
      return open(Array.isArray(value) ? value : Array.from(value));
    } else if (tagOf(value) === "Object") {
      return open(value as object);
    }
    const name = nameOfValue(value);
    return refuse([`${name} is not a value that a scene can hold.`, `场景中不能使用 ${name}。`]);
  }

  try {
    return JSON.stringify(root, check);
  } catch (error) {
    if (error === TOO_LARGE) return oversizedText(limits);
    throw error;
  }
}

function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

/** A string, an array or a typed array. */
function hasLength(value: unknown): value is ArrayLike<unknown> {
  const isTyped = ArrayBuffer.isView(value) && "length" in value;
  return isTyped || typeof value === "string" || Array.isArray(value);
}
