// Names as people type them: in any case, in part, or a category's.
import { distance } from "fastest-levenshtein";
import { MaskLabError } from "../api/error.js";
import type { ByCategory } from "../api/types.js";
import type { WiringCause } from "../import/physics/wiring.js";
import { meaningsOf } from "../import/report/resolve.js";
import { say } from "../text/language.js";
import type { Subject } from "./subject.js";

const MOST_SHOWN = 8;
const NEAREST = 5;

/** The scene's names, or why the thing that is meant is not in the scene. */
export type Meaning = string[] | WiringCause;

const plain = (name: string) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]/g, "");

function refusal(
  subject: Subject,
  [english, chinese]: readonly [string, string],
  candidates: string[],
  path: string,
) {
  const shown = [
    ...candidates.slice(0, MOST_SHOWN),
    ...(candidates.length > MOST_SHOWN ? ["…"] : []),
  ];
  const reason = say(subject.language, [
    english.replace("{}", () => shown.join(", ")),
    chinese.replace("{}", () => shown.join("、")),
  ]);
  return Object.assign(new MaskLabError(reason, { path }), { candidates });
}

/** Every body that has a bit of this mask, or may have. */
export function bodiesOf(
  { lab, scene }: Subject,
  { category }: ByCategory,
  path: string,
): string[] {
  const { bodies, engine, categories = [] } = lab.parse({ ...scene, expect: [], ignore: [] });
  let bits: number;
  try {
    bits = lab.parse({ categories, bodies: [{ name: "a", category }] }).bodies[0]?.category ?? 0;
  } catch (error) {
    throw error instanceof MaskLabError ? new MaskLabError(error.reason, { path }) : error;
  }
  const usual = lab.engines.find(({ id }) => id === engine)?.defaults.category ?? 0;
  return bodies.flatMap(({ name, category = usual, unknown }) =>
    category & bits || unknown?.includes("category") ? name : [],
  );
}

export function meaningOf(subject: Subject, given: string | ByCategory, path: string): Meaning {
  const { sources, scene } = subject.result;
  if (typeof given === "object" && given) {
    const found = bodiesOf(subject, given, path);
    if (found.length > 0) return found;
    throw refusal(
      subject,
      [`No body has the category ${given.category}.`, `没有刚体属于类别 ${given.category}。`],
      [],
      path,
    );
  }
  if (typeof given !== "string" || !plain(given))
    throw refusal(subject, ["Expected a name.", "应为一个名称。"], [], path);

  const wanted = plain(given);
  const kindsWhere = (test: (form: string) => boolean) => [
    ...new Set(
      Object.entries(sources).flatMap(([form, { kind }]) => (test(form) ? (kind ?? form) : [])),
    ),
  ];
  const lastStep = (form: string) =>
    wanted.includes("/") ? form : form.slice(form.lastIndexOf("/") + 1);
  const ofCategory = (test: (name: string) => boolean) => {
    const [bit, second] = (scene.categories ?? []).flatMap((name, i) =>
      name && test(plain(name)) ? i : [],
    );
    return bit === undefined || second !== undefined
      ? []
      : bodiesOf(subject, { category: 2 ** bit }, path);
  };
  const one = (candidates: string[]) => {
    if (candidates.length <= 1)
      return candidates.flatMap((name) => [subject.soleUseOf(name) ?? [], name].flat());
    throw refusal(
      subject,
      [`"${given}" could mean {}. Write one of these.`, `“${given}”可能指 {}。请写出其中一个。`],
      candidates,
      path,
    );
  };
  const attempts: (() => Meaning)[] = [
    () => one(meaningsOf(subject.result, given)),
    () => one(kindsWhere((form) => plain(form) === wanted)),
    () => one(kindsWhere((form) => plain(form).endsWith(`/${wanted}`))),
    () =>
      subject.absent().find(({ names }) => names.some((name) => plain(name) === wanted))?.cause ??
      [],
    () => ofCategory((name) => name === wanted),
    () => one(kindsWhere((form) => !sources[form]?.kind && plain(lastStep(form)).includes(wanted))),
    () => one(kindsWhere((form) => plain(form).includes(wanted))),
    () => ofCategory((name) => name.includes(wanted)),
  ];
  for (const attempt of attempts) {
    const meaning = attempt();
    if (!Array.isArray(meaning) || meaning.length > 0) return meaning;
  }
  const gap = (name: string) => distance(wanted.slice(0, 100), plain(lastStep(name)));
  const nearest = kindsWhere(() => true)
    .sort((a, b) => gap(a) - gap(b))
    .slice(0, NEAREST);
  const ending = nearest.length > 0 ? [" The nearest are {}.", "最接近的有 {}。"] : ["", ""];
  throw refusal(
    subject,
    [
      `No body or query is named "${given}".${ending[0]}`,
      `没有名为“${given}”的刚体或查询。${ending[1]}`,
    ],
    nearest,
    path,
  );
}
