// Real, transparent controls over the canvas. They serve screen readers, keyboards, IMEs and tests.
import { neighbourOf } from "./arrow-keys.js";
import { createNode, setAttribute, showValue, updateNode } from "./control-nodes.js";
import { ScrollAreas, type ScrollListener } from "./scroll-areas.js";
import { StrayClicks } from "./stray-clicks.js";
import type { Control } from "./widget.js";

export interface ControlListener {
  activate(id: number, value: string): void;
  /** 0 when the keyboard's focus has left. */
  focus(id: number): void;
  scroll: ScrollListener;
}

export class ControlLayer {
  readonly element = document.createElement("div");
  readonly #listener: ControlListener;
  #nodes = new Map<number, HTMLElement>();
  readonly #controls = new WeakMap<object, Control>();
  /** The member of each group that the Tab key stops at. */
  readonly #tabStops = new Map<number, number>();
  readonly #scrollAreas: ScrollAreas;
  readonly #strayClicks = new StrayClicks();
  #updating = false;
  /** While the mouse is down on a button: the field that it took the focus from. */
  #pressed: { field?: HTMLInputElement } | undefined;

  constructor(listener: ControlListener) {
    this.#listener = listener;
    this.element.className = "controls";
    this.#scrollAreas = new ScrollAreas(this.element, listener.scroll);
    this.#on("mousedown", ({ role }) => {
      if (role === "button" || role === "checkbox") this.#holdFieldsUntilRelease();
    });
    this.#on("click", (control, node, event) => {
      if (control.role !== "button" && control.role !== "checkbox") return;
      this.#release();
      const stray = this.#strayClicks.isStray(event, control);
      if (!stray && !control.disabled) this.#activate(control.id, "");
      showValue(node, this.#controls.get(node) ?? control);
    });
    this.#on("change", ({ role }, node) => {
      if (role === "field" && this.#pressed) this.#pressed.field = node as HTMLInputElement;
      else if (role === "field" || role === "select") this.#enter(node as HTMLInputElement);
    });
    this.#on("input", ({ role, id }, node) => {
      if (role === "search") this.#activate(id, (node as HTMLInputElement).value);
    });
    this.#on("keydown", (control, node, event) => this.#press(control, node, event));
    this.#on("focusin", (control, node) => {
      if (control.group) this.#moveTabStop(control.group, control.id);
      if (node.matches(":focus-visible")) listener.focus(control.id);
    });
    this.#on("focusout", () => listener.focus(0));
  }

  update(controls: Control[]): void {
    const focused = this.element.querySelector(":focus");
    const before = [...this.#nodes.values()];
    const nodes = new Map(controls.map((control) => [control.id, this.#nodeFor(control)]));
    // Removing a field that has the focus would send its half-typed text.
    this.#updating = true;
    for (const [id, node] of this.#nodes) if (nodes.get(id) !== node) node.remove();
    const lastChildren = new Map<Element, Element>();
    for (const node of nodes.values()) {
      const parent = nodes.get(this.#controls.get(node)?.parent ?? 0) ?? this.element;
      const last = lastChildren.get(parent);
      const next = last ? last.nextSibling : parent.firstChild;
      if (node !== next) parent.insertBefore(node, next);
      lastChildren.set(parent, node);
    }
    this.#updating = false;
    this.#nodes = nodes;
    this.#scrollAreas.update(controls, nodes);

    for (const { id, group } of controls) {
      if (!group) continue;
      if (!nodes.has(this.#tabStops.get(group) ?? 0)) this.#tabStops.set(group, id);
      setAttribute(nodes.get(id), "tabindex", this.#tabStops.get(group) === id ? "0" : "-1");
    }
    if (focused && !focused.matches(":focus")) this.#focusNear(focused, before);
  }

  #on<Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (control: Control, node: HTMLElement, event: HTMLElementEventMap[Type]) => void,
  ): void {
    this.element.addEventListener(type, (event) => {
      const control = this.#controls.get(event.target as HTMLElement);
      if (control && !this.#updating) handle(control, event.target as HTMLElement, event);
    });
  }

  #nodeFor(control: Control): HTMLElement {
    const old = this.#nodes.get(control.id);
    const before = old && this.#controls.get(old);
    const node = old && before?.role === control.role ? old : createNode(control);
    this.#controls.set(node, control);
    if (node !== old || JSON.stringify(before) !== JSON.stringify(control)) {
      updateNode(node, control, node === old ? before : undefined);
    }
    return node;
  }

  #activate(id: number, value: string): void {
    this.#scrollAreas.tell();
    this.#listener.activate(id, value);
  }

  #enter(input: HTMLInputElement): void {
    const id = this.#controls.get(input)?.id ?? 0;
    this.#activate(id, input.value);
    // Even if nothing changed, the control goes back to showing the state.
    const control = this.#controls.get(input);
    if (control) showValue(input, control);
  }

  /** A value that is entered may move the rows, and the click would then miss its button. */
  #holdFieldsUntilRelease(): void {
    this.#pressed ??= {};
    addEventListener("mouseup", () => setTimeout(() => this.#release()), {
      once: true,
      capture: true,
    });
  }

  #release(): void {
    const field = this.#pressed?.field;
    this.#pressed = undefined;
    if (field) this.#enter(field);
  }

  #press(control: Control, node: HTMLElement, event: KeyboardEvent): void {
    if (control.role === "field" && event.key === "Escape" && !event.isComposing) {
      // An id that no control has only withdraws a complaint.
      this.#listener.activate(0, "");
      showValue(node, this.#controls.get(node) ?? control);
    }
    if (!control.group || event.altKey || event.ctrlKey || event.metaKey) return;
    const members = this.#membersOf(control.group);
    const target = neighbourOf(control, members, event.key);
    if (!target) return;
    event.preventDefault();
    this.#nodes.get(target.id)?.focus();
  }

  #membersOf(group: number): Control[] {
    const all = [...this.#nodes.values()].flatMap((node) => this.#controls.get(node) ?? []);
    return all.filter((control) => control.group === group);
  }

  #moveTabStop(group: number, id: number): void {
    setAttribute(this.#nodes.get(this.#tabStops.get(group) ?? 0), "tabindex", "-1");
    setAttribute(this.#nodes.get(id), "tabindex", "0");
    this.#tabStops.set(group, id);
  }

  /** A button that removes itself must not send the keyboard back to the top of the page. */
  #focusNear(lost: Element, before: Element[]): void {
    const index = before.indexOf(lost);
    const near = [...before.slice(index), ...before.slice(0, index).reverse()];
    const heir = near.find(
      (node) => node.isConnected && (node === lost || node.matches("button, select, .checkbox")),
    );
    (heir as HTMLElement | undefined)?.focus({ preventScroll: true });
  }
}
