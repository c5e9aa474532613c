// What a widget takes from the page around it: language, theme, pointer and pixel ratio.
import { findLanguage, type Language } from "../text/language.js";

const DARK = "(prefers-color-scheme: dark)";
const TOUCH = "(pointer: coarse)";

function* ancestorsOf(element: Element): Generator<Element> {
  for (let at: Element | undefined = element; at; ) {
    yield at;
    at = at.parentElement ?? (at.getRootNode() as Partial<ShadowRoot>).host;
  }
}

export function languageOf(element: Element): Language {
  const tagged = [...ancestorsOf(element)].find((each) => each.hasAttribute("lang"));
  return findLanguage(tagged?.getAttribute("lang") ?? "") ?? "en";
}

export function isTouchScreen(): boolean {
  return matchMedia(TOUCH).matches;
}

/** By the `theme` attribute, or else the page's colours, or else the system's preference. */
export function isDark(element: Element): boolean {
  const theme = element.getAttribute("theme")?.toLowerCase();
  if (theme === "dark" || theme === "light") return theme === "dark";
  for (const each of ancestorsOf(element)) {
    const { lightness, opacity } = measure(getComputedStyle(each).backgroundColor);
    if (opacity > 0.5) return lightness < 0.5;
  }
  const { color, colorScheme } = getComputedStyle(element);
  const { lightness } = measure(color);
  return lightness === 0 && colorScheme === "normal" ? matchMedia(DARK).matches : lightness > 0.5;
}

let swatch: CanvasRenderingContext2D | null | undefined;

/** Painted and read back, since CSS has many ways to write a colour. */
function measure(colour: string) {
  swatch ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (swatch) {
    swatch.globalCompositeOperation = "copy";
    swatch.fillStyle = colour;
    swatch.fillRect(0, 0, 1, 1);
  }
  const [red = 0, green = 0, blue = 0, alpha = 0] = swatch?.getImageData(0, 0, 1, 1).data ?? [];
  return { lightness: (0.3 * red + 0.6 * green + 0.1 * blue) / 255, opacity: alpha / 255 };
}

/** Calls `changed` whenever any of the above may have, until `signal` aborts. */
export function watchPageSettings(
  element: Element,
  changed: () => void,
  signal: AbortSignal,
): void {
  for (const query of [DARK, TOUCH])
    matchMedia(query).addEventListener("change", changed, { signal });
  const watchRatio = () => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", changed, { signal, once: true });
    query.addEventListener("change", watchRatio, { signal, once: true });
  };
  watchRatio();

  const observer = new MutationObserver(changed);
  for (const each of [...ancestorsOf(element)].slice(1)) {
    observer.observe(each, { attributes: true });
    // A page that fades from one theme to the other has its new colours only at the end.
    each.addEventListener("transitionend", (event) => event.target === each && changed(), {
      signal,
    });
  }
  signal.addEventListener("abort", () => observer.disconnect());
}
