/** A chart that is a table. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Grid, GridCell } from "../../generated/all.js";
import { offers, type Scene } from "../scene.js";
import { addStyles } from "../styles/index.js";
import { swatch } from "../views/answers.js";
import { cellForm } from "./cell-form.js";
import css from "./grid.css";

addStyles(css);

/** The runs share one table, so that their columns line up. */
function rowsOf(scene: Scene, { headings, rows, edits }: Grid, run: number): TemplateResult {
  const { state, params } = scene;
  // Cells are such a chart's own controls, so they stay unless the link names others.
  const param = params.find((it) => it.name === edits && (offers(scene, it) || !state.offered));
  const cell = ({ text, detail, tone, record, item }: GridCell, label: string): TemplateResult => {
    const content = html`<b>${text}</b> <small>${detail}</small>`;
    if (!param || state.error) return html`<td class=${tone ?? nothing}>${content}</td>`;
    const edit = (): void => scene.look({ dialog: { param, label, run, item, cells: record } });
    return html`<td class="editable ${tone}">
      <button aria-label="Edit ${label} ${detail}" @click=${edit}>${content}</button>
    </td>`;
  };
  return html`<tbody>
    ${
      state.runs.length > 1
        ? html`<tr>
            <th scope="rowgroup" colspan=${headings.length}>
              ${swatch(scene, run)}${state.runs[run]?.label}
            </th>
          </tr>`
        : nothing
    }
    <tr>
      ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
    </tr>
    ${rows.map(
      ([heading, cells]) =>
        html`<tr>
          <th scope="row">${heading}</th>
          ${cells.map((it, column) => cell(it, `${heading} on ${headings[column + 1]}: ${it.text}`))}
        </tr>`,
    )}
  </tbody>`;
}

export function grids(scene: Scene): TemplateResult | typeof nothing {
  const { runs } = scene.state;
  const key = runs[0]?.grid?.key;
  if (!key) return nothing;
  return html`<p class="key" ?hidden=${!key.length}>
      ${key.map(([label, tone]) => html`<span><i class="swatch ${tone}"></i>${label}</span>`)}
    </p>
    <table class="grid">
      ${runs.map(({ grid, hidden }, run) => (grid && !hidden ? rowsOf(scene, grid, run) : nothing))}
    </table>
    ${cellForm(scene)}`;
}
