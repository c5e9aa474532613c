import "masklab/element";
import { load } from "masklab";
import { importSources } from "masklab/import";
import { ask } from "./ask.js";

const text = "const ball = Matter.Bodies.circle(0, 0, 1, { collisionFilter: { category: 4 } });";
const { scene } = await importSources([{ path: "game.js", text }]);
console.log(await ask(load));
console.log(scene.bodies[0].name, scene.bodies[0].category);
