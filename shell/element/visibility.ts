/** Whether a widget is on the screen, about to be, or neither. */
export type Visibility = "visible" | "near" | "far";

const NEAR = "300px";
/** The boxes fall within a second, so they wait until this much of the widget has been in view. */
const WORTH_WATCHING = 240;
const EVERY_TWENTIETH = Array.from({ length: 21 }, (_, step) => step / 20);

/** Tells how far from the screen an element is, until `signal` aborts. */
export function watchVisibility(
  element: Element,
  changed: (visibility: Visibility) => void,
  signal: AbortSignal,
): void {
  const is = { near: false, onScreen: false, seen: false };
  const watch = (
    options: IntersectionObserverInit,
    note: (entry: IntersectionObserverEntry) => void,
  ) => {
    const observer = new IntersectionObserver((entries) => {
      entries.forEach(note);
      changed(is.onScreen && is.seen ? "visible" : is.onScreen || is.near ? "near" : "far");
    }, options);
    observer.observe(element);
    signal.addEventListener("abort", () => observer.disconnect());
  };

  watch({ rootMargin: NEAR }, ({ isIntersecting }) => {
    is.near = isIntersecting;
  });
  watch(
    { threshold: EVERY_TWENTIETH },
    ({ isIntersecting, intersectionRect, boundingClientRect }) => {
      const enough = Math.min(WORTH_WATCHING, boundingClientRect.height / 2, innerHeight / 3);
      is.onScreen = isIntersecting;
      is.seen ||= isIntersecting && intersectionRect.height >= enough;
    },
  );
}
