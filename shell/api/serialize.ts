// JSON.stringify turns NaN into null and drops functions, which would turn a mistake into a default.
import { type Language, type Phrase, say } from "../text/language.js";
import { MaskLabError } from "./error.js";
import type { Limits } from "./types.js";

/** Under these keys `undefined` is no way to leave a value out, but a misspelt constant. */
const CONSTANT_KEY = /^(category|collision|contact|solverCategory|solverMask|group)$/;

/** How a wrong value is named in a message. */
export function nameOfValue(value: unknown): string {
  if (value === null || /^(number|undefined|boolean)$/.test(typeof value)) return String(value);
  return typeof value === "object" ? tagOf(value) : typeof value;
}

function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

/**
 * JSON for the core to check. A value that JSON cannot hold throws, with its path. Writing stops
 * once it is past a limit, which leaves just enough for the core to refuse.
 */
export function serialize(
  root: unknown,
  rootPath: string,
  language: Language,
  limits: Pick<Limits, "sceneBytes" | "nesting">,
): string {
  const parents: unknown[] = [];
  let json = "";

  function refuse(phrase: Phrase, path: string): never {
    throw new MaskLabError(say(language, phrase), { path });
  }

  function write(value: unknown, path: string): void {
    if (typeof value === "string") {
      json += JSON.stringify(value.slice(0, limits.sceneBytes));
    } else if (
      value === null ||
      /^(boolean|bigint)$/.test(typeof value) ||
      Number.isFinite(value)
    ) {
      json += String(value);
    } else if (Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value)) {
      writeNested(value, path, "[]", elementsOf(value as ArrayLike<unknown>, path));
    } else if (tagOf(value) === "Object") {
      writeNested(value, path, "{}", membersOf(value as object, path));
    } else {
      const name = nameOfValue(value);
      refuse([`${name} is not a value that a scene can hold.`, `场景中不能使用 ${name}。`], path);
    }
  }

  function writeNested(parent: unknown, path: string, brackets: string, items: Iterable<Item>) {
    if (parents.includes(parent))
      refuse(["This value contains itself.", "这个值包含了它自己。"], path);
    json += brackets[0];
    parents.push(parent);
    let comma = "";
    for (const item of items) {
      if (json.length > limits.sceneBytes || parents.length > limits.nesting) break;
      json += comma + item.label;
      write(item.value, item.path);
      comma = ",";
    }
    parents.pop();
    json += brackets[1];
  }

  write(root, rootPath);
  return json;
}

interface Item {
  label: string;
  value: unknown;
  path: string;
}

function* elementsOf(list: ArrayLike<unknown>, path: string): Iterable<Item> {
  for (let i = 0; i < list.length; i++) yield { label: "", value: list[i], path: `${path}[${i}]` };
}

function* membersOf(object: object, path: string): Iterable<Item> {
  for (const [key, value] of Object.entries(object)) {
    if (value === undefined && !CONSTANT_KEY.test(key)) continue;
    yield { label: `${JSON.stringify(key)}:`, value, path: path ? `${path}.${key}` : key };
  }
}
