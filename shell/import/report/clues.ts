// The words in the source that could name a body. names.ts chooses among them.
// released-names.ts depends on their order, so a new preference belongs in names.ts.

import { stemOf } from "../../text/path.js";
import {
  type Framework,
  isGenericObject,
  isLifecycle,
  plainName,
} from "../evaluator/conventions.js";
import { callStack, type Frame } from "../evaluator/scope.js";
import type { Obj } from "../evaluator/values.js";
import type { Collider, Declaration } from "../physics/collider.js";

type Name = string | undefined;

/** A name that a scene can hold. */
export const tidy = (name: string): string =>
  name
    .replace(/[\p{Cc}\p{Cs}]/gu, " ")
    .trim()
    .slice(0, 80)
    .replace(/\p{Cs}$/u, "") || "body";

export const meaningful = (name: Name, framework: Framework): Name =>
  name && !isGenericObject(name.replace(/(?<=.)(Id|_id)$/, ""), framework)
    ? plainName(name).replace(/(?<=[a-z\d])(Id|_id)$/, "")
    : undefined;
/** The name in a string that looks like the path of an asset. */
export const fileStem = (file: Name): Name =>
  file && /^[\p{L}\w./ -]{2,60}$/u.test(file) ? stemOf(file) : undefined;

/** `ground` for `createGround`. */
function noun({ func }: Frame, framework: Framework): Name {
  const [, rest = ""] =
    /^_?(?:create|make|add|spawn|build|set_?up|init|define|new|drop|fire|launch|generate|load|place|shoot)_?(.+)/i.exec(
      func.name,
    ) ?? [];
  return meaningful(
    rest
      .replace(/_?(With|From|At)([A-Z].*)?$/, "")
      .replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase()),
    framework,
  );
}

/** `hero` for `heroBody`, where the function that makes it is `createHero`. */
function withoutBody(name: Name, frame: Frame | undefined): Name {
  const short = name?.replace(/_?body$/i, "");
  const madeHere = short && frame?.func.name.toLowerCase().endsWith(short.toLowerCase());
  return madeHere ? short : name;
}

export const framesOf = ({ frame }: Collider): Frame[] => callStack(frame);

/** An object, what it was reached through, and the objects that hold it under a generic name. */
export function ownersOf(object: Obj | undefined, framework: Framework): Obj[] {
  const owners: Obj[] = [];
  for (let at = object; at && !owners.includes(at); at = at.holder ?? at.parent) {
    owners.push(at);
    if (meaningful(at.variable, framework) || at.form === "class") break;
  }
  return owners;
}

export const classOf = (object: Obj | undefined, framework: Framework): Name =>
  object?.form === "instance"
    ? meaningful(
        object.protos[0]?.variable && !object.protos[0].parts
          ? object.protos[0].variable
          : object.path,
        framework,
      )
    : undefined;

export interface Clues {
  /** Names that the source gives to this very body, the best first. */
  own: string[];
  /** Names that it only suggests. */
  suggested: string[];
}

export function cluesOf(
  collider: Collider,
  framework: Framework,
  declaration?: Declaration,
): Clues {
  const { whole, handle, node, relatives } = collider;
  const known = (names: Name[]) => names.filter((name): name is string => !!name?.trim());
  if (declaration) {
    const { name, owners } = declaration;
    const variable = collider.isCopy ? meaningful(handle.variable, framework) : undefined;
    return {
      own: known([variable, name, ...owners.map((owner) => `${owner}/${name}`)]),
      suggested: [],
    };
  }
  const related = relatives.map(({ variable }) =>
    meaningful(
      variable?.replace(
        /_?((Body|Fixture|Shape|Fix)?_?(Def|Definition|Options|Config)|Shape|Fixture|Fd|Bd)$/i,
        "",
      ),
      framework,
    ),
  );
  if (whole) {
    const [mine, inherited] = [
      known([handle.label, meaningful(handle.variable, framework)]),
      cluesOf(whole, framework),
    ];
    if (!collider.isFurtherPart)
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
  const carriers = ownersOf(node, framework);
  const owners = [
    ...carriers.slice(0, 1),
    handle,
    ...carriers.slice(1),
    ...ownersOf(handle, framework).slice(1),
  ];
  const [carrier] = carriers;
  const isMaker = ({ func }: Frame) =>
    func.role === "constructor" ||
    isLifecycle(func.name, framework) ||
    /^(define|create|init|setup)_?(b2)?(body|physics)?$/i.test(func.name);
  const self = frames.find((frame) => frame.self && isMaker(frame))?.self;
  const direct = [carrier, handle];
  return {
    own: known([
      withoutBody(meaningful(carrier?.variable, framework), frames[0]),
      carrier?.label,
      ...(carrier?.form === "instance" && !/Scene|Layer|Level|Screen/.test(carrier.path)
        ? [classOf(carrier, framework)]
        : []),
      withoutBody(meaningful(handle.variable, framework), frames[0]),
      handle.label,
      ...owners
        .filter((owner) => !direct.includes(owner))
        .flatMap((owner) => [meaningful(owner.variable, framework), owner.label]),
    ]),
    suggested: known([
      ...(carrier ? [classOf(carrier, framework)] : []),
      ...frames.slice(0, 3).map(({ word }) => fileStem(word)),
      ...owners
        .filter(({ path }) => !/Scene|Layer|Level|Screen|Game|World|Factory/.test(path))
        .map((owner) => classOf(owner, framework)),
      ...frames
        .slice(0, 3)
        .reverse()
        .map((frame) => noun(frame, framework)),
      fileStem(carrier?.asset),
      ...related,
      ...owners.map((owner) => classOf(owner, framework)),
      self?.kind === "object"
        ? (meaningful(self.variable, framework) ?? classOf(self, framework))
        : undefined,
      ...owners.map(({ variable }) => variable && plainName(variable)),
    ]),
  };
}
