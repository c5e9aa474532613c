// A scene takes every pair to be given to `collider` or `overlap`. These hints say where that is not so.
import type { Scene } from "../../../api/types.js";
import { append } from "../../evaluator/code-index.js";
import type { Collider } from "../../physics/collider.js";
import { noticesFrom } from "../../physics/notices.js";
import type { Physics } from "../../physics/physics.js";
import { outcomesOf, routesBetween } from "./pairs.js";
import { arcadeOf } from "./state.js";

export const notice = noticesFrom({
  "no-collider": [
    "No collider or overlap names these pairs, so in the game they do nothing, whatever the scene says: {0}.",
    "没有任何 collider 或 overlap 指定这些刚体对，所以无论场景如何显示，它们在游戏里都不会有反应：{0}。",
  ],
  "group-mask": [
    "A group has masks of its own, which a scene does not show. Here they keep apart {0}.",
    "组有自己的掩码，场景不会显示。这里它们隔开了 {0}。",
  ],
  "not-pushable": [
    "A body that is not pushable is not moved by one that is. The scene does not show this.",
    "不可推动的刚体不会被可推动的刚体移动。场景不会显示这一点。",
  ],
});

/** How many pairs a hint lists, and among how many kinds it looks for them. */
const MOST_PAIRS = 12;
const MOST_KINDS = 100;

const listed = (pairs: string[]) =>
  pairs.slice(0, MOST_PAIRS).join(", ") +
  (pairs.length > MOST_PAIRS ? `, … (${pairs.length})` : "");

export function noteIdlePairs(
  _: Scene,
  namesOf: (body: Collider) => string[],
  physics: Physics,
): void {
  const byName = new Map<string, Collider>();
  for (const body of physics.colliders.filter(({ isQuery }) => !isQuery))
    for (const name of namesOf(body)) if (!byName.has(name)) byName.set(name, body);
  const kinds = [...byName].slice(0, MOST_KINDS);
  const idle: string[] = [];
  const blocked = new Map<Collider["at"], string[]>();
  kinds.forEach(([name, body], i) => {
    for (const [otherName, other] of kinds.slice(i + 1)) {
      const routes = routesBetween(body, other, physics);
      const [first] = routes;
      if (!first) idle.push(`${name} × ${otherName}`);
      else if (routes.every((route) => outcomesOf(route, physics).includes("fails")))
        append(blocked, first.registration.at, `${name} × ${otherName}`);
    }
  });
  const at = arcadeOf(physics).registrations[0]?.at ?? kinds[0]?.[1].at;
  if (at && idle.length > 0)
    physics.notices.push(notice("no-collider", { at, subject: listed(idle) }));
  for (const [at, pairs] of blocked)
    physics.notices.push(notice("group-mask", { at, subject: listed(pairs) }));
}
