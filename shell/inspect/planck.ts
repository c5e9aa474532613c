import type { BodyType } from "../api/types.js";
import { nameInUserData } from "./names.js";
import { hasAll, type LiveShape, type Reading } from "./reading.js";

interface Fixture {
  getNext(): Fixture | null;
  getUserData(): unknown;
  getFilterCategoryBits(): number;
  getFilterMaskBits(): number;
  getFilterGroupIndex(): number;
  isSensor(): boolean;
}

interface PlanckBody {
  getNext(): PlanckBody | null;
  getUserData(): unknown;
  getFixtureList(): Fixture | null;
  getType(): BodyType;
  isActive(): boolean;
}

interface World {
  getBodyList(): PlanckBody | null;
}

export function readPlanck(world: object): Reading | undefined {
  if (!hasAll<World>(world, "getBodyList")) return undefined;
  const shapes = oldestFirst(world.getBodyList()).flatMap((body) =>
    oldestFirst(body.getFixtureList()).map((fixture): LiveShape => {
      const group = fixture.getFilterGroupIndex();
      return {
        source: fixture,
        body,
        name: nameInUserData(fixture.getUserData()),
        bodyName: nameInUserData(body.getUserData()),
        fields: {
          category: fixture.getFilterCategoryBits() >>> 0,
          collision: fixture.getFilterMaskBits() >>> 0,
          ...(group !== 0 && { group }),
          ...(fixture.isSensor() && { sensor: true }),
          type: body.getType(),
          ...(!body.isActive() && { enabled: false }),
        },
      };
    }),
  );
  return { engine: "planck", shapes };
}

function oldestFirst<T extends { getNext(): T | null }>(newest: T | null): T[] {
  const items: T[] = [];
  for (let item = newest; item; item = item.getNext()) items.push(item);
  return items.reverse();
}
