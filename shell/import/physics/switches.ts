import { isPrimitive } from "../evaluator/values.js";
import type { Collider } from "./collider.js";
import type { Physics } from "./physics.js";
import { defaultOf } from "./reader.js";

/**
 * Games switch whole bodies off while they wait in a pool or off screen. Such a body is reported as
 * enabled if any code could switch it on, since that is when its masks count.
 */
export function enableIfWoken(collider: Collider, physics: Physics): void {
  const body = collider.whole ?? collider;
  const initial = physics.initial(body, "enabled");
  if (isPrimitive(initial) && initial.value) return;
  const wakes = ({ changes, isMadeElsewhere, slots }: Collider) =>
    [
      ...changes.filter(({ field }) => field === "enabled").map(({ value }) => value),
      ...(isMadeElsewhere ? [slots.get("enabled")?.value] : []),
    ].some((value) => value && (!isPrimitive(value) || (value.value && !value.isDefault)));
  if (wakes(body) || physics.colliders.some((other) => other.isMadeElsewhere && wakes(other)))
    body.slot("enabled").value = defaultOf(true);
}
