import { MONO, SANS } from "./atlas.js";

// The colours repeat those of web/ui/kit/theme.h that the DOM needs.
const CSS = `
:host { display: block; max-height: max(100vh, 320px); max-height: max(100svh, 320px); }
/* A width for a flex or grid parent to start from. Only a replaced element can also shrink. */
svg { display: block; width: 960px; max-width: 100%; height: 0; }
:host([hidden]) { display: none; }
.frame {
  all: initial; display: flex; flex-direction: column; height: 100%; position: relative; overflow: clip; isolation: isolate;
  visibility: inherit; direction: ltr; border-radius: var(--mask-lab-radius, 14px);
  background: var(--background); color: var(--text); font: 14px/1.45 ${SANS};
  color-scheme: light; -webkit-tap-highlight-color: transparent;
  --background: #f4f5f7; --card: #fff; --line: #e1e4e9; --text: #1b2230;
  --outline: #c2c8d1; --accent: #3b4fd8; --bad: #c22f3a;
}
.frame.dark {
  color-scheme: dark;
  --background: #14171d; --card: #1d212a; --line: #2e3440; --text: #e8ebf0;
  --outline: #4a5262; --accent: #93a2ff; --bad: #ff8a8f;
}
.room { position: relative; flex: 1; min-height: 0; }
.widget { position: absolute; inset: 0; background: var(--background); }
canvas, .controls { position: absolute; left: 0; top: 0; }
.controls { right: 0; bottom: 0; user-select: none; -webkit-user-select: none; }
:where(.controls) :where(:not(option)) {
  position: absolute; box-sizing: border-box; margin: 0; padding: 0; border: 0; border-radius: 6px;
  appearance: none; background: none; font: inherit; forced-color-adjust: none;
}
.area {
  overflow-y: auto; overflow-anchor: none; border-radius: 0; scroll-padding: 6px;
  scrollbar-width: thin; scrollbar-color: var(--outline) transparent;
}
.area::before { content: ""; display: block; width: var(--content-width); height: var(--content-height); }
.area:focus-visible { outline-offset: -2px; }
.notice { position: absolute; width: 1px; visibility: hidden; }
.button, .checkbox, .select { cursor: pointer; touch-action: manipulation; }
.button[aria-disabled] { cursor: default; }
.grabbing .image { cursor: grab; }
.text { opacity: 0; overflow: hidden; font-size: 11px; white-space: pre-wrap; }
.select { -webkit-text-fill-color: transparent; color: transparent; }
option { -webkit-text-fill-color: currentcolor; color: var(--text); background: var(--card); }
.field, .search { opacity: 0; }
.field:focus, .search:focus { opacity: 1; padding: 0 6px; font: 13px ${MONO}; color: inherit; background: var(--card); }
/* An iPhone zooms in on a field with smaller letters. */
@media (pointer: coarse) { .field, .field:focus, .search, .search:focus { font-size: 16px; } }
:focus-visible { outline: 2px solid var(--text); outline-offset: 1px; }
.field:focus, .search:focus { outline: 2px solid var(--accent); outline-offset: -1px; }
.field[aria-invalid]:focus { outline-color: var(--bad); }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.error {
  flex: none; max-height: 60%; overflow-y: auto; margin: 14px 14px 0; padding: 10px 14px; border: 1px solid var(--bad); border-radius: 10px;
  background: var(--card); overflow-wrap: anywhere;
}
.error strong { display: block; color: var(--bad); }
.fallback { box-sizing: border-box; height: 100%; overflow-y: auto; padding: 2px 16px 16px; overflow-wrap: anywhere; }
.scrolls { overflow-x: auto; margin-bottom: 14px; }
table { border-collapse: collapse; }
caption { padding-bottom: 6px; font-weight: 600; text-align: left; white-space: nowrap; }
th, td { padding: 5px 10px; text-align: left; white-space: nowrap; }
tbody td { border: 1px solid var(--line); background: var(--card); }
summary { padding: 3px 0; cursor: pointer; }
details p { margin: 2px 0 6px 18px; font-size: 13px; }
`;

let sheet: CSSStyleSheet | undefined;

/** A constructed sheet, since a content security policy may forbid a style element. */
export function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(CSS);
  }
  return sheet;
}
