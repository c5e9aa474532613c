import { Body } from "matter-js";
export default { wall: Body.nextCategory(), chip: Body.nextCategory() };
