import React, { useEffect, useRef } from "react";
import Matter, { Bodies, World } from "matter-js";
import GROUPS from "./groups.js";

const wall = (x, label) => Bodies.rectangle(x, 0, 10, 600, { isStatic: true, label, collisionFilter: { category: GROUPS.wall } });

export default function Board({ level }) {
  const box = useRef(null);
  useEffect(() => {
    const engine = Matter.Engine.create();
    const left = wall(0, "left");
    const chip = Bodies.circle(0, 0, 5, { collisionFilter: { category: GROUPS.chip, mask: level.mask ?? -1 } });
    const bucket = Bodies.rectangle(0, 0, 50, 9);
    Matter.Body.setStatic(bucket, true);
    Matter.Body.set(bucket, { isSensor: true });
    bucket.collisionFilter = { group: 0, category: 1 << 31, mask: GROUPS.chip };
    World.add(engine.world, [left, chip, bucket]);
    return () => Matter.Engine.clear(engine);
  }, [level]);
  return <div ref={box} />;
}
