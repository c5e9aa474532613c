const QUIET_MS = 500;

/** A live region that waits for a burst of changes to end, and then says only the last. */
export class Announcer {
  readonly element = document.createElement("div");
  #latest: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    this.element.className = "unseen";
    this.element.setAttribute("role", "status");
    this.element.setAttribute("aria-live", "polite");
  }

  /** The first text is the state at loading, which is no news. */
  say(text: string): void {
    this.#latest ??= text;
    if (text === this.#latest) return;
    this.#latest = text;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.element.replaceChildren(text), QUIET_MS);
  }
}
