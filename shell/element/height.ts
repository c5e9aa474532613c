// How tall a widget is. Its layout fits itself to any height, so nothing here repeats it.
import { hasAny, hasOnly } from "./panels.js";
import type { Widget } from "./widget.js";

const USUAL = 600;
const WORLD_ALONE = 360;
/** Past these a widget would not fit on a laptop's screen, or on a phone's. */
const IN_A_POST = { width: 760, most: 720 };
const ON_A_PHONE = { width: 360, most: 560 };

/** The attribute as a number of pixels, if it is one. */
export function readHeight(attribute: string): number | undefined {
  const height = Number(/^\s*(\d+(?:\.\d+)?)(?:px)?\s*$/.exec(attribute)?.[1]);
  return height > 0 ? height : undefined;
}

/** Known before the wasm has loaded, so that the page keeps still. */
export function defaultHeight(panels: number): number {
  return hasOnly(panels, "world", "log") ? WORLD_ALONE : USUAL;
}

/** Without a world to take up spare room, a widget is only as tall as its panels. */
export function shrunkHeightOf(widget: Widget): number | undefined {
  return hasAny(widget.settings.panels, "world") ? undefined : widget.heightNeeded({}, USUAL);
}

/** One height that suits the wide and the narrow form of a post. */
export function bestHeightOf(widget: Widget, panels: number): number {
  return Math.max(
    widget.heightNeeded({ panels, width: IN_A_POST.width, touch: false }, IN_A_POST.most),
    widget.heightNeeded({ panels, width: ON_A_PHONE.width, touch: true }, ON_A_PHONE.most),
  );
}
