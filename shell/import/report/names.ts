// What to call each body: what its author would call it.
import type { Collider } from "../engines/collider.js";
import { isGenericObject, isLifecycle, plainName } from "../evaluator/conventions.js";
import type { Frame } from "../evaluator/scope.js";
import type { Obj } from "../evaluator/values.js";

type Name = string | undefined;

const telling = (name: Name): Name =>
  name && !isGenericObject(name.replace(/(?<=.)(Id|_id)$/, ""))
    ? plainName(name).replace(/(?<=[a-z\d])(Id|_id)$/, "")
    : undefined;
const stem = (file: Name): Name =>
  file && /^[\p{L}\w./ -]{2,60}$/u.test(file) ? file.replace(/^.*\/|\.\w+$/g, "") : undefined;

/** `ground` for `createGround`. */
function noun({ func }: Frame): Name {
  const [, rest = ""] =
    /^_?(?:create|make|add|spawn|build|set_?up|init|define|new|drop|fire|launch|generate|load|place|shoot)_?(.+)/i.exec(
      func.name,
    ) ?? [];
  return telling(
    rest
      .replace(/_?(With|From|At)([A-Z].*)?$/, "")
      .replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase()),
  );
}

/** `hero` for `heroBody`, where the function that makes it is `createHero`. */
function withoutBody(name: Name, frame: Frame | undefined): Name {
  const short = name?.replace(/_?body$/i, "");
  const madeHere = short && frame?.func.name.toLowerCase().endsWith(short.toLowerCase());
  return madeHere ? short : name;
}

function framesOf(collider: Collider): Frame[] {
  const frames: Frame[] = [];
  for (let frame = collider.frame; frame; frame = frame.caller) frames.push(frame);
  return frames;
}

/** An object, what it was reached through, and the objects that hold it under a generic name. */
function ownersOf(object: Obj | undefined): Obj[] {
  const owners: Obj[] = [];
  for (let at = object; at && !owners.includes(at); at = at.holder ?? at.parent) {
    owners.push(at);
    if (telling(at.variable) || at.form === "class") break;
  }
  return owners;
}

const classOf = (object: Obj | undefined): Name =>
  object?.form === "instance"
    ? telling(
        object.protos[0]?.variable && !object.protos[0].parts
          ? object.protos[0].variable
          : object.path,
      )
    : undefined;

/** Names that the source gives to this very body, and then those that it only suggests. */
export function namesOf(collider: Collider): { own: string[]; suggested: string[] } {
  const { whole, handle, node, relatives } = collider;
  const known = (names: Name[]) => names.filter((name): name is string => !!name?.trim());
  if (collider.names.length > 0) {
    const own = collider.isCopy ? [telling(handle.variable), ...collider.names] : collider.names;
    return { own: known(own), suggested: [] };
  }
  const related = relatives.map(({ variable }) =>
    telling(
      variable?.replace(
        /_?((Body|Fixture|Shape|Fix)?_?(Def|Definition|Options|Config)|Shape|Fixture|Fd|Bd)$/i,
        "",
      ),
    ),
  );
  if (whole) {
    const [mine, inherited] = [known([handle.label, telling(handle.variable)]), namesOf(whole)];
    const isFirst = whole.parts.find(({ isDropped }) => !isDropped) === collider;
    if (isFirst)
      return {
        own: [...inherited.own, ...mine],
        suggested: [...inherited.suggested, ...known(related)],
      };
    const [base] = [...inherited.own, ...inherited.suggested];
    const fresh = related.filter(
      (name) => !whole.parts[0]?.relatives.some(({ variable }) => name && variable?.includes(name)),
    );
    return {
      own: known([...mine, ...mine.map((name) => `${base}/${name}`)]),
      suggested: known([...fresh, base]),
    };
  }

  const frames = framesOf(collider);
  const carriers = ownersOf(node);
  const owners = [
    ...carriers.slice(0, 1),
    handle,
    ...carriers.slice(1),
    ...ownersOf(handle).slice(1),
  ];
  const [carrier] = carriers;
  const isMaker = ({ func }: Frame) =>
    func.role === "constructor" ||
    isLifecycle(func.name) ||
    /^(define|create|init|setup)_?(b2)?(body|physics)?$/i.test(func.name);
  const self = frames.find((frame) => frame.self && isMaker(frame))?.self;
  const direct = [carrier, handle];
  return {
    own: known([
      telling(carrier?.variable),
      carrier?.label,
      ...(carrier?.form === "instance" && !/Scene|Layer|Level|Screen/.test(carrier.path)
        ? [classOf(carrier)]
        : []),
      withoutBody(telling(handle.variable), frames[0]),
      handle.label,
      ...owners
        .filter((owner) => !direct.includes(owner))
        .flatMap((owner) => [telling(owner.variable), owner.label]),
    ]),
    suggested: known([
      ...(carrier ? [classOf(carrier)] : []),
      ...frames.slice(0, 3).map(({ word }) => stem(word)),
      ...owners
        .filter(({ path }) => !/Scene|Layer|Level|Screen|Game|World|Factory/.test(path))
        .map(classOf),
      ...frames.slice(0, 3).reverse().map(noun),
      stem(carrier?.asset),
      ...related,
      ...owners.map(classOf),
      self?.kind === "object" ? (telling(self.variable) ?? classOf(self)) : undefined,
      ...owners.map(({ variable }) => variable && plainName(variable)),
    ]),
  };
}

/** Gives each body a name of its own. Where several share their best name, a better one is sought. */
export function uniqueNames(colliders: Collider[]): string[] {
  const options = colliders.map((collider) => {
    const { own, suggested } = namesOf(collider);
    const words = framesOf(collider.whole ?? collider)
      .slice(0, 3)
      .flatMap(({ word }) => stem(word) ?? []);
    const [best = "body"] = [...own, ...suggested];
    const isFurther =
      collider.whole && collider.whole.parts.find(({ isDropped }) => !isDropped) !== collider;
    return [
      ...new Set(
        [best, ...own, ...(isFurther ? [] : words)].map(
          (name) =>
            name
              .replace(/[\p{Cc}\p{Cs}]/gu, " ")
              .trim()
              .slice(0, 80) || "body",
        ),
      ),
    ];
  });
  const uses = new Map<string, number>();
  for (const name of options.flat()) uses.set(name, (uses.get(name) ?? 0) + 1);
  const firsts = new Map<string, number>();
  for (const [best = ""] of options) firsts.set(best, (firsts.get(best) ?? 0) + 1);

  const taken = new Set<string>();
  const counts = new Map<string, number>();
  return options.map(([best = "body", ...others], i) => {
    const keepsBest = firsts.get(best) === 1 || (!taken.has(best) && colliders[i]?.names.length);
    let name = keepsBest ? best : (others.find((other) => uses.get(other) === 1) ?? best);
    const base = name;
    while (taken.has(name) || (name !== base && uses.has(name))) {
      counts.set(base, (counts.get(base) ?? 1) + 1);
      name = `${base}_${counts.get(base)}`;
    }
    taken.add(name);
    return name;
  });
}
