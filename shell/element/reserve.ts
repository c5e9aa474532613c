// The height that web/ui/layout.cpp will need, roughly, so that the page can keep room for it. The
// world's picture then stretches or shrinks by the difference.
import type { Outline } from "./outline.js";
import { bitOf, type Panel } from "./panels.js";

interface Room extends Outline {
  control: number;
  cell: number;
}

const TABS = ["matrix", "lint", "engines", "code", "edit"] as const;
const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);
const lines = (pixels: number, width: number) => Math.ceil(pixels / width);

export function estimateHeight(
  outline: Outline,
  panels: number,
  width: number,
  touch: boolean,
): number {
  const has = (panel: Panel) => (panels & bitOf(panel)) !== 0;
  const room = { ...outline, control: touch ? 36 : 30, cell: touch ? 34 : 26 };
  const margin = width < 400 ? 8 : 14;
  const column = width - 2 * margin;

  const caption = room.caption && 8 + 20 * lines(6.9 * room.caption, column);
  const header = (room.control + 6) * (column > 560 ? 1 : 2) + caption;

  const below = (has("world") ? room.control + 16 : 0) + (has("log") ? 103 : 0);
  const beside = room.bits > 4 && column > 960 ? 540 : column >= 760 ? 420 : 304;
  const world = has("world") ? clamp(width * 0.6, 230, 340) : 0;
  const stage =
    width >= 640 && has("world") && has("bits")
      ? Math.max(260 + below, cards(room, beside))
      : world + below + (has("bits") ? cards(room, column) : 0);

  const tab = TABS.find(has);
  const pairIn = (width: number) => (has("pair") ? pair(room, width) : 0);
  const tabsIn = (width: number) => (tab ? room.control + 29 + inside(tab, room, width) : 0);
  const details =
    width >= 860 && has("pair") && tab && room.bodies <= 12
      ? Math.max(pairIn(column - 430), tabsIn(420))
      : pairIn(column) + tabsIn(column);
  return Math.ceil(2 * margin - 8 + header + stage + details);
}

function cards({ bodies, masks, bits, control, cell }: Room, width: number): number {
  const spare = width - 23 - bits * (cell + 3);
  const row = cell + (spare >= 274 ? 4 : spare >= 130 ? 21 : 35);
  const switches = masks === 3 ? 0 : (control + 2) * lines(masks === 4 ? 480 : 240, width - 20);
  const card = control + 18 + masks * row + switches;
  return (
    (width < 500 ? 52 : 38) +
    (bodies > 6 ? 2 : bodies) * card +
    (control + 8) * (bodies > 6 ? 2 : 1)
  );
}

function pair({ masks, control }: Room, width: number): number {
  const across = width >= 870 ? 4 : width >= 446 ? 2 : 1;
  const ands = 70 * Math.ceil((masks === 2 ? 2 : 4) / across);
  const reasons = 4 * (4 + 17 * lines(480, width - 50)) + 30;
  return control + 42 + 20 * lines(520, width - 20) + ands + reasons;
}

function inside(
  tab: (typeof TABS)[number],
  { bodies, wishes, control }: Room,
  width: number,
): number {
  if (tab === "lint") return 2 * (42 + 17 * lines(1300, width - 50));
  if (tab === "engines") return 8 + 17 * lines(340, width) + 9 * (control - 2);
  if (tab === "code") return control + 54 + 18 * (width < 560 ? 20 : 14);
  if (tab === "edit") return 110 + control * lines(1100, width);
  const choices = (control + 2) * (width < 360 ? 4 : 2);
  return (
    96 + 36 * Math.min(bodies, 32) + 17 * lines(520, width - 20) + choices + (wishes ? 145 : 0)
  );
}
