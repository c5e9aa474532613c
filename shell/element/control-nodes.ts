// The DOM element that stands for each kind of control.
import type { Control } from "./widget.js";

const TAGS = {
  text: "span",
  image: "div",
  button: "button",
  checkbox: "input",
  select: "select",
  field: "input",
  search: "input",
  area: "div",
} as const;

export function createNode({ role }: Control): HTMLElement {
  const node = document.createElement(TAGS[role]);
  node.className = role;
  if (role === "image") node.setAttribute("role", "img");
  if (role === "area") node.setAttribute("role", "group");
  if (role === "button" || role === "checkbox" || role === "search")
    node.setAttribute("type", role);
  if (isTyped(role)) {
    Object.assign(node, { spellcheck: false, autocomplete: "off", autocapitalize: "off" });
  }
  return node;
}

/** `before` is the control that the node stood for until now, if any. */
export function updateNode(node: HTMLElement, control: Control, before: Control | undefined): void {
  const { role, label, box, on, options = [], content } = control;
  const [left, top, width, height] = box.map((side) => `${side}px`);
  Object.assign(node.style, { left, top, width, height });
  if (role === "text") node.textContent = label;
  else setAttribute(node, "aria-label", label);
  setAttribute(node, "aria-description", control.description);
  setAttribute(node, "aria-disabled", control.disabled);
  setAttribute(node, "aria-invalid", control.invalid);
  if (role === "button") setAttribute(node, "aria-pressed", on);
  if (isTyped(role)) setAttribute(node, "placeholder", options[0]);
  if (role === "select" && JSON.stringify(options) !== JSON.stringify(before?.options)) {
    node.replaceChildren(...options.map((text, index) => new Option(text, String(index))));
  }
  if (content) {
    node.style.setProperty("--content-width", `${content[0] || 1}px`);
    node.style.setProperty("--content-height", `${content[1]}px`);
    node.style.overflowX = content[0] > box[2] ? "auto" : "hidden";
  }
  // What is being typed stays, unless the value has changed under it.
  if (!isTyped(role) || control.value !== before?.value) showValue(node, control);
}

export function showValue(node: HTMLElement, { role, on = false, value = "" }: Control): void {
  if (role === "checkbox") Object.assign(node, { checked: on });
  else if ("value" in node && role !== "button" && node.value !== value) node.value = value;
}

export function setAttribute(
  node: Element | undefined,
  name: string,
  value?: string | boolean,
): void {
  if (value === undefined) node?.removeAttribute(name);
  else if (node?.getAttribute(name) !== String(value)) node?.setAttribute(name, String(value));
}

function isTyped(role: Control["role"]): boolean {
  return role === "field" || role === "search";
}
