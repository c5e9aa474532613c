// embed.html: one widget for an iframe. The fragment holds the scene, and the query its attributes.
import "../element/index.js";
import { byId, language } from "./page.js";
import { decodeFragment } from "./share/link.js";

const ATTRIBUTES = ["preset", "engine", "theme", "panels", "pair", "paused"];

document.documentElement.lang = language;
const lab = document.createElement("mask-lab");
for (const [name, value] of new URLSearchParams(location.search)) {
  if (ATTRIBUTES.includes(name)) lab.setAttribute(name, value);
}
addEventListener("hashchange", () => location.reload());

try {
  const { pair, ...scene } = (await decodeFragment(location.hash, language)) ?? {};
  Object.assign(lab, scene, { explained: pair });
  byId("problem").after(lab);
} catch (error) {
  byId("problem").textContent = (error as Error).message;
}
