import { type GameObject, gameObjectNamer, nameInUserData, textOf } from "./names.js";
import { hasAll, type LiveShape, type Reading } from "./reading.js";

interface MatterBody {
  label?: string;
  /** The body itself, and then the parts of a compound one. */
  parts: MatterBody[];
  isStatic: boolean;
  isSensor: boolean;
  collisionFilter: { category?: number; mask?: number; group?: number };
  /** Phaser's sprite, or its wrapper of a tile. */
  gameObject?: (GameObject & { tile?: { layer: { name: string } } }) | null;
  userData?: unknown;
}

interface Composite {
  bodies: MatterBody[];
  composites: Composite[];
}

/** A Phaser scene, its plugin, its world, or Matter's engine. */
interface Holder {
  matter?: Holder;
  world?: Holder;
  localWorld?: Holder;
}

const DEFAULT_LABEL = /^((Rectangle|Trapezoid|Circle|Polygon) )?Body$/;

/** Two filters that were replaced by ones with no `group` never meet, as in a negative group. */
const MISSING_GROUP = -(2 ** 31);

export function readMatter(holder: Holder): Reading | undefined {
  const world = (holder.matter ?? holder).world ?? holder;
  const root = world.localWorld ?? world;
  if (!hasAll<Composite>(root, "bodies", "composites")) return undefined;

  const nameOfObject = gameObjectNamer();
  const shapes = bodiesIn(root).flatMap((body) => {
    const { gameObject, collisionFilter, parts } = body;
    const { category = 0, mask = 0, group = MISSING_GROUP } = collisionFilter;
    const bodyName =
      labelOf(body) ??
      nameInUserData(body.userData) ??
      (gameObject ? (gameObject.tile?.layer.name ?? nameOfObject(gameObject)) : undefined);
    // A part has its own `isSensor`, but its parent's filter.
    return (parts.length > 1 ? parts.slice(1) : [body]).map(
      (part): LiveShape => ({
        source: part,
        body,
        name: labelOf(part) === bodyName ? undefined : labelOf(part),
        bodyName,
        fields: {
          category: category >>> 0,
          collision: mask >>> 0,
          ...(group !== 0 && { group }),
          ...(part.isSensor && { sensor: true }),
          type: body.isStatic ? "static" : "dynamic",
        },
      }),
    );
  });
  return { engine: "matter", shapes };
}

/** Not `Composite.allBodies`, which writes a cache. */
function bodiesIn({ bodies, composites }: Composite): MatterBody[] {
  return [...bodies, ...composites.flatMap(bodiesIn)];
}

function labelOf({ label = "" }: MatterBody): string | undefined {
  return DEFAULT_LABEL.test(label) ? undefined : textOf(label);
}
