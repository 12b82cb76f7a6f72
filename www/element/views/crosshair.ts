/** The crosshair's place, and the values under it. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Scene } from "../scene.js";
import { swatch } from "./answers.js";

/** A readout's usual width, and its distance from the crosshair. */
const READOUT = { width: 300, gap: 12 };

/** The crosshair's pixel column or, without one in view, the middle. */
export function focusPixel({ drawn, view, looking: { cursor } }: Scene): number {
  const [left = 0, right = 0] = drawn?.axis ?? [];
  const pixel = cursor === undefined ? undefined : view.cursorPixel(cursor);
  return pixel !== undefined && pixel >= left - 1 && pixel <= right + 1
    ? pixel
    : (left + right) / 2;
}

function values(scene: Scene): TemplateResult | typeof nothing {
  const { cursor, drag, playing, live } = scene.looking;
  const read =
    cursor === undefined || drag?.moved || playing || live ? null : scene.view.read(cursor);
  if (!read) return nothing;
  const [{ width = 0, height = 0 } = {}, pixel] = [scene.drawn ?? undefined, focusPixel(scene)];
  const inset = (edge: number): number =>
    Math.max(0, Math.min(edge + READOUT.gap, width - READOUT.width));
  const side = pixel > width / 2 ? `--right:${inset(width - pixel)}px` : `--left:${inset(pixel)}px`;
  const foot = scene.module.lanes?.(scene.view)[0]?.rect[1] ?? height;
  return html`<div class="readout" .style=${`${side};--foot:${foot}px`}>
    <b>${read.heading}</b>
    ${read.lines.map((line) => html`<div><span>${line.run === null ? nothing : swatch(scene, line.run)}${line.label}</span> ${line.text}</div>`)}
  </div>`;
}

export function readout(scene: Scene): TemplateResult {
  return html`<div
    aria-live=${scene.looking.pointedBy === "keys" ? "polite" : "off"}
    aria-atomic="true"
  >
    ${values(scene)}
  </div>`;
}
