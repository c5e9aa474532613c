// The real engines that are dependencies, and so are there for `npm test`. planck stands in for Box2D 2.
import * as planck from "planck";
import { driver as box2d3 } from "../engines/box2d3/driver.js";
import { driver as matter } from "../engines/matter/driver.js";
import { driverFor } from "../engines/planck/driver.js";
import { driver as rapier } from "../engines/rapier/driver.js";

export const REAL_ENGINES = { matter, box2d: driverFor(planck), rapier, box2d3 };
