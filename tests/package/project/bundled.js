import { load } from "masklab";
import { ask } from "./ask.js";

ask(load).then((answer) => console.log(answer));
