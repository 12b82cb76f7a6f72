import { html, nothing, type TemplateResult } from "lit-html";
import { type Scene, setOption } from "../element/scene.js";
import type { Settings } from "../generated/all.js";
import { select } from "./fields.js";

/** Chooses the column to plot or, in a sweep, the answer. */
export function plotPicker(
  scene: Scene,
  { plotChoices, plot }: Settings,
): TemplateResult | typeof nothing {
  if (plotChoices.length < 2) return nothing;
  const choose = (key: string): boolean => setOption(scene, "plot", key || undefined);
  return html`<label class="inline"
    >Plot ${select([["", "Default"], ...plotChoices], plot ?? "", choose)}</label
  >`;
}
