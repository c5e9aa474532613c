// Real, transparent controls over the canvas. They serve screen readers, keyboards, IMEs and tests.
import { neighbourOf } from "./arrow-keys.js";
import type { Control } from "./widget.js";

export interface ControlListener {
  activate(id: number, value: string): void;
  /** 0 when the keyboard's focus has left. */
  focus(id: number): void;
}

const TAGS = {
  text: "span",
  image: "div",
  button: "button",
  checkbox: "input",
  select: "select",
  field: "input",
} as const;

export class ControlLayer {
  readonly element = document.createElement("div");
  readonly #listener: ControlListener;
  #nodes = new Map<number, HTMLElement>();
  readonly #controls = new WeakMap<object, Control>();
  /** The member of each group that the Tab key stops at. */
  readonly #tabStops = new Map<number, number>();
  #updating = false;

  constructor(listener: ControlListener) {
    this.#listener = listener;
    this.element.className = "controls";
    this.#on("click", (control) => {
      if (control.role === "button" && !control.disabled) listener.activate(control.id, "");
    });
    this.#on("change", (control, node) => this.#enter(control, node as HTMLInputElement));
    this.#on("keydown", (control, node, event) => this.#press(control, node, event));
    this.#on("focusin", (control, node) => {
      if (control.group) this.#moveTabStop(control.group, control.id);
      if (node.matches(":focus-visible")) listener.focus(control.id);
    });
    this.#on("focusout", () => listener.focus(0));
  }

  update(controls: Control[]): void {
    const focused = this.element.querySelector(":focus");
    const focusedAt = [...this.element.children].indexOf(focused as Element);
    const nodes = new Map(controls.map((control) => [control.id, this.#nodeFor(control)]));
    // Removing a field that has the focus would send its half-typed text.
    this.#updating = true;
    for (const [id, node] of this.#nodes) if (nodes.get(id) !== node) node.remove();
    let next = this.element.firstChild;
    for (const node of nodes.values()) {
      if (node === next) next = node.nextSibling;
      else this.element.insertBefore(node, next);
    }
    this.#updating = false;
    this.#nodes = nodes;

    for (const { id, group } of controls) {
      if (!group) continue;
      if (!nodes.has(this.#tabStops.get(group) ?? 0)) this.#tabStops.set(group, id);
      setAttribute(nodes.get(id), "tabindex", this.#tabStops.get(group) === id ? "0" : "-1");
    }
    if (focused && !focused.matches(":focus")) this.#focusNear(focused, focusedAt);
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
    const node = old && before?.role === control.role ? old : create(control);
    this.#controls.set(node, control);
    if (node !== old || JSON.stringify(before) !== JSON.stringify(control)) {
      describe(node, control, node === old ? before : undefined);
    }
    return node;
  }

  #enter(control: Control, input: HTMLInputElement): void {
    this.#listener.activate(control.id, input.value);
    // Even if nothing changed, the control goes back to showing the state.
    showValue(input, this.#controls.get(input) ?? control);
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
  #focusNear(lost: Element, index: number): void {
    const all = [...this.element.children];
    const near = [lost, ...all.slice(index), ...all.slice(0, index).reverse()];
    const heir = near.find((node) => node.isConnected && node.matches("button, select, .checkbox"));
    (heir as HTMLElement | undefined)?.focus({ preventScroll: true });
  }
}

function create({ role }: Control): HTMLElement {
  const node = document.createElement(TAGS[role]);
  node.className = role;
  if (role === "image") node.setAttribute("role", "img");
  if (role === "button" || role === "checkbox") node.setAttribute("type", role);
  if (role === "field") {
    Object.assign(node, { spellcheck: false, autocomplete: "off", autocapitalize: "off" });
  }
  return node;
}

function describe(node: HTMLElement, control: Control, before: Control | undefined): void {
  const { role, label, box, on, options = [] } = control;
  const [left, top, width, height] = box.map((side) => `${side}px`);
  Object.assign(node.style, { left, top, width, height });
  if (role === "text") node.textContent = label;
  else setAttribute(node, "aria-label", label);
  setAttribute(node, "aria-description", control.description);
  setAttribute(node, "aria-disabled", control.disabled);
  setAttribute(node, "aria-invalid", control.invalid);
  if (role === "button") setAttribute(node, "aria-pressed", on);
  if (role === "field") setAttribute(node, "placeholder", options[0]);
  if (role === "select" && JSON.stringify(options) !== JSON.stringify(before?.options)) {
    node.replaceChildren(...options.map((text, index) => new Option(text, String(index))));
  }
  // What is being typed stays, unless the value has changed under it.
  if (role !== "field" || control.value !== before?.value) showValue(node, control);
}

function showValue(node: HTMLElement, { role, on = false, value = "" }: Control): void {
  if (role === "checkbox") Object.assign(node, { checked: on });
  if (role === "select" || role === "field") Object.assign(node, { value });
}

function setAttribute(node: Element | undefined, name: string, value?: string | boolean): void {
  if (value === undefined) node?.removeAttribute(name);
  else if (node?.getAttribute(name) !== String(value)) node?.setAttribute(name, String(value));
}
