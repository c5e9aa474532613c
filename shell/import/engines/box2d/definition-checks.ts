// Slips in filling in a definition, which both versions invite.
import { commonCause, nearest } from "../../physics/checks.js";
import type { Game, Question, WiringCause } from "../../physics/wiring.js";

export const FILTER_LOOK_ALIKES = [
  [/\bfilter\.((?!categoryBits\b)categor\w*)\s*=[^=]/i, "categoryBits"],
  [/\bfilter\.(categorybits|CategoryBits)\s*=[^=]/, "categoryBits"],
  [/\bfilter\.((?!maskBits\b)(?:[mM]ask|collid|collision)\w*)\s*=[^=]/, "maskBits"],
  [/\bfilter\.((?!groupIndex\b)[gG]roup\w*)\s*=[^=]/, "groupIndex"],
  [/(?<![fF]ilter\w*|\bf)\.(categoryBits)\s*=[^=]/, "filter.categoryBits"],
  [/(?<![fF]ilter\w*|\bf)\.(maskBits)\s*=[^=]/, "filter.maskBits"],
  [/(?<![fF]ilter\w*|\bf)\.(groupIndex)\s*=[^=]/, "filter.groupIndex"],
  [/\.(sensor|IsSensor)\s*=[^=]/, "isSensor"],
] as const;

/** How far below the making of a fixture such a line is looked for. */
const REACH = 8;

export function setTooLate(question: Question, { text }: Game): WiringCause[] {
  const causes = [...new Set([question.a.collider, question.b.collider])].flatMap(({ at }) =>
    text
      .search(/^\s*(\w+)\.(filter\.\w+|isSensor|enable\w+Events)\s*=[^=].*$/m, {
        path: at.path,
        line: at.line + 1,
        lastLine: at.line + REACH,
      })
      .map(({ span, groups }) => ({
        late: text.placeOf(span(1)),
        span: span(2),
        name: groups[1] ?? "",
      }))
      .filter(({ name }) => text.codeAt(at).match(/\w+/g)?.includes(name))
      .filter(
        ({ late, name }) =>
          text.search(new RegExp(`[(,&]\\s*${name}\\s*[,)]`), {
            ...late,
            lastLine: late.line + 2 * REACH,
          }).length === 0,
      )
      .map(({ late, span }) =>
        commonCause("set-too-late", late, { span, edits: text.move(late, at) }),
      ),
  );
  return nearest(causes, question);
}

export const DEFINITION_FIELDS: Record<string, string | undefined> = {
  category: "filter.categoryBits",
  collision: "filter.maskBits",
  group: "filter.groupIndex",
  sensor: "isSensor",
  events: "enableContactEvents",
  sensorEvents: "enableSensorEvents",
};
