// Games often make bodies in one place, and give them their category in a loop over a list in
// another. Where the two were not followed together, the engine's defaults cannot be trusted.
import { isPrimitive, unknown } from "../evaluator/values.js";
import type { Place } from "../types.js";
import { type Collider, carriersOf } from "./collider.js";
import type { Physics } from "./physics.js";

/** For each list, the fields that are set on items that cannot be told, and where. */
function writesByList({ colliders }: Physics): Map<string, Map<string, Place>> {
  const lists = new Map<string, Map<string, Place>>();
  for (const { isMadeElsewhere, handle, places } of colliders) {
    const { isItem, readFrom } = handle;
    if (isMadeElsewhere && isItem && readFrom)
      lists.set(readFrom, new Map([...places, ...(lists.get(readFrom) ?? [])]));
  }
  return lists;
}

export function settleListWrites(physics: Physics): void {
  const isUnset = (body: Collider, field: string) => {
    const value = physics.initial(body, field);
    return isPrimitive(value) && value.isDefault;
  };
  const bodies = physics.colliders.filter(
    (body) => !body.isMadeElsewhere && !body.isQuery && isUnset(body, "category"),
  );
  for (const [list, places] of writesByList(physics)) {
    if (!places.has("category")) continue;
    const isInList = physics.machine.whereabouts.testFor([list]);
    for (const body of bodies.filter((body) => carriersOf(body).some(isInList))) {
      for (const [field, at] of places) {
        if (isUnset(body, field))
          body.slot(field).value = unknown({ code: "changes", subject: field, at });
      }
    }
  }
}
