// A scene file as a subject. It has no wiring, and the core rewrites its text.
import type { MaskLab, Position, Scene } from "../api/index.js";
import { textOf } from "../import/files/decoding.js";
import { type FileFormat, SLASH_COMMENTS } from "../import/languages/definition.js";
import { GameText } from "../import/physics/game-text.js";
import type { BodySource } from "../import/types.js";
import type { Language } from "../text/language.js";
import { namesOfBits, spell } from "../text/values.js";
import { entriesOf, type Subject } from "./subject.js";

const FORMAT: FileFormat = { id: "scene", paths: /$/, marks: [], comments: SLASH_COMMENTS };

export function sceneSubject(
  lab: MaskLab,
  language: Language,
  path: string,
  content: string | Uint8Array,
  engine: string | undefined,
): Subject {
  const own = lab.parse(content);
  const code = textOf(path, content);
  const text = new GameText([{ path, format: FORMAT, code }]);
  const scene = lab.parse({ ...own, ...(engine && { engine }) });
  const { bodies, queries = [] } = lab.locate(code.text);
  const starts = new Map(
    entriesOf(scene).map(({ name }, i) => [name, [...bodies, ...queries][i] as Position]),
  );

  function writtenValue(name: string, field: string) {
    const { line, column } = starts.get(name) as Position;
    const entry = entriesOf(scene).find((each) => each.name === name);
    const pattern = new RegExp(`"${field}"\\s*:\\s*(\\[[^\\]]*\\]|"[^"]*"|[^\\s,}]+)`);
    const matches =
      entry?.[field] === undefined ? [] : text.search(pattern, text.statementAt({ path, line }));
    const found = matches.find(
      ({ at, span }) => at.line > line || text.placeOf(span()).column > column,
    );
    return { at: found?.at ?? { path, line }, spans: found ? [found.span(1)] : [] };
  }

  const sources = entriesOf(scene).map(({ name, ...values }): [string, BodySource] => [
    name,
    {
      path,
      line: starts.get(name)?.line ?? 1,
      get fields() {
        return Object.fromEntries(
          Object.keys(values).map((field) => [field, writtenValue(name, field).at]),
        );
      },
    },
  ]);
  return {
    lab,
    language,
    result: {
      scene,
      complete: true,
      sources: Object.fromEntries(sources),
      unknown: [],
      changes: [],
      hints: [],
      skipped: [],
    },
    // Tidy text has no comments, and keeps each mask's spelling.
    scene: { ...JSON.parse(lab.stringify(code.text)), engine: scene.engine },
    pinned: new Set(),
    text,
    obstacles: () => [],
    perPair: () => ({}),
    absent: () => [],
    soleUseOf: () => undefined,
    isMadeElsewhere: () => false,
    trailOf: writtenValue,
    spell({ scene: repaired, edits: [first] }) {
      if (!first) return [];
      const { at, spans } = writtenValue(first.body, first.field);
      const { bodies, queries } = repaired;
      const rewritten = lab.rewrite(code.text, {
        ...scene,
        bodies,
        ...(queries && { queries }),
      } as Scene);
      return [
        {
          at,
          span: spans[0],
          edits: [{ span: code.spanOf(0, code.text.length), text: rewritten }],
        },
      ];
    },
    write: (field, value) =>
      namesOfBits(scene.categories, field, value)?.join("|") ?? spell(field, value),
  };
}
