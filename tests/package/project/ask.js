/** Uses the rules and the world, and answers "2 pairs collide; box1 meets box3". */
export async function ask(load) {
  const lab = await load();
  const { scene } = lab.presets.find(({ id }) => id === "three-boxes");
  const colliding = lab.matrix(scene).filter((pair) => pair.aAffected && pair.a === "box1");
  const world = lab.createWorld(scene);
  const [{ a, b }] = world.step(600);
  world.dispose();
  return `${colliding.length} pairs collide; ${a} meets ${b}`;
}
