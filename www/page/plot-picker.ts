import { html, nothing, type TemplateResult } from "lit-html";
import type { Widget } from "../element/widget.js";
import { select } from "./fields.js";

/** Chooses the column to plot or, in a sweep, the answer. */
export function plotPicker(widget: Widget): TemplateResult | typeof nothing {
  const columns = (widget.view.table(0)?.columns.slice(1) ?? []).filter((column) => column.numeric);
  if (columns.length < 2) return nothing;
  const options = columns.map(({ key, label }): [string, string] => [key, label]);
  const choose = (key: string): boolean => widget.set("plot", key || undefined, true, 0);
  return html`<label class="inline"
    >Plot
    ${select([["", "Default"], ...options], widget.view.textOf("plot", 0) ?? "", choose)}</label
  >`;
}
