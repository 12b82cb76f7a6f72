import { html, nothing, type TemplateResult } from "lit-html";
import { type Scene, setOption } from "../element/scene.js";
import { select } from "./fields.js";

/** Chooses the column to plot or, in a sweep, the answer. */
export function plotPicker(scene: Scene): TemplateResult | typeof nothing {
  const [options = [], chosen] = scene.view.plotChoices() ?? [];
  if (options.length < 2) return nothing;
  const choose = (key: string): boolean => setOption(scene, "plot", key || undefined);
  return html`<label class="inline"
    >Plot ${select([["", "Default"], ...options], chosen ?? "", choose)}</label
  >`;
}
