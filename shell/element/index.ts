import { MaskLabElement } from "./element.js";

export { MaskLabError } from "../api/error.js";
export type { MaskLabEventMap } from "./element.js";
export { MaskLabElement };

declare global {
  interface HTMLElementTagNameMap {
    "mask-lab": MaskLabElement;
  }
}

// A server has no registry, and a page may include this script twice.
if (globalThis.customElements && !customElements.get("mask-lab")) {
  customElements.define("mask-lab", MaskLabElement);
}
