// The second half of a double click must not use whatever the first half has brought under it.
import type { Control } from "./widget.js";

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 12;

export class StrayClicks {
  #last: { event: MouseEvent; control: Control } | undefined;

  isStray(event: MouseEvent, control: Control): boolean {
    const last = this.#last;
    // A click by the keyboard or by a script counts none.
    if (event.detail === 0) return false;
    const repeats = last && (event.detail > 1 || isSecondTap(last.event, event));
    if (repeats && (last.control.id !== control.id || last.control.label !== control.label)) {
      return true;
    }
    this.#last = { event, control };
    return false;
  }
}

/** Not every touch screen counts its taps. */
function isSecondTap(first: MouseEvent, second: MouseEvent): boolean {
  return (
    matchMedia("(pointer: coarse)").matches &&
    second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP_PIXELS
  );
}
