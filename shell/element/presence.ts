import type { Presence } from "./figure.js";

const NEAR = "300px";

/** Tells how far from the screen an element is, until `signal` aborts. */
export function watchPresence(
  element: Element,
  changed: (presence: Presence) => void,
  signal: AbortSignal,
): void {
  const within = { visible: false, near: false };
  for (const [zone, rootMargin] of [
    ["visible", "0px"],
    ["near", NEAR],
  ] as const) {
    const observer = new IntersectionObserver(
      (entries) => {
        within[zone] = entries.at(-1)?.isIntersecting ?? false;
        changed(within.visible ? "visible" : within.near ? "near" : "far");
      },
      { rootMargin },
    );
    observer.observe(element);
    signal.addEventListener("abort", () => observer.disconnect());
  }
}
