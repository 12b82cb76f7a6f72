import { html, type TemplateResult } from "lit-html";

const PATHS = {
  play: "M5 3v10l8-5z",
  pause: "M5 3v10M11 3v10",
  back: "M10 3 5 8l5 5",
  forward: "m6 3 5 5-5 5",
  close: "m4 4 8 8m0-8-8 8",
  add: "M8 3v10M3 8h10",
  reset: "M3 3v4h4M3.5 7a5 5 0 1 1 1 4.5",
};

export function icon(name: keyof typeof PATHS): TemplateResult {
  return html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
