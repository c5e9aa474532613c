// The pointer, for ImGui's hovering and dragging. The wheel and touch scrolling stay the page's.

export interface PointerListener {
  /** `pressedOrReleased` asks for a frame at once, since a tap can end before the next one. */
  point(x: number, y: number, down: boolean, pressedOrReleased: boolean): void;
  hasDragHandleAt(x: number, y: number): boolean;
}

const NOWHERE = -1e6;

export function followPointer(surface: HTMLElement, listener: PointerListener): void {
  let down = false;
  const placeOf = ({ clientX, clientY }: PointerEvent | Touch): [number, number] => {
    const box = surface.getBoundingClientRect();
    // Slides scale their content with a CSS transform.
    const scale = surface.offsetWidth / box.width;
    return [(clientX - box.left) * scale, (clientY - box.top) * scale];
  };
  const leave = () => {
    listener.point(NOWHERE, NOWHERE, false, down);
    down = false;
  };

  surface.addEventListener("pointerdown", (event) => {
    const target = event.target as HTMLElement;
    if (!event.isPrimary || event.button !== 0 || !target.matches(".image")) return;
    down = true;
    if (event.isTrusted) target.setPointerCapture(event.pointerId);
    listener.point(...placeOf(event), true, true);
  });
  surface.addEventListener("pointermove", (event) => {
    if (!event.isPrimary || (event.pointerType === "touch" && !down)) return;
    listener.point(...placeOf(event), down, false);
  });
  surface.addEventListener("pointerup", (event) => {
    if (!event.isPrimary || !down) return;
    down = false;
    listener.point(...placeOf(event), false, true);
  });
  surface.addEventListener("pointercancel", leave);
  surface.addEventListener("pointerleave", leave);

  const keepFromScrolling = (event: TouchEvent) => {
    const [touch] = event.changedTouches;
    if (down && touch && listener.hasDragHandleAt(...placeOf(touch))) event.preventDefault();
  };
  surface.addEventListener("touchstart", keepFromScrolling, { passive: false });
}
