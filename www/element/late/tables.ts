/** A chart that is a grid, and an embed's table of rows. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Grid, GridCell } from "../../generated/all.js";
import { offers, type Scene } from "../scene.js";
import { addStyles } from "../styles/index.js";
import { swatch } from "../views/answers.js";
import { ALL_ROWS, heading, sorted, sortOf } from "../views/sorting.js";
import css from "./tables.css";

addStyles(css);

/** A longer table grows by so many when it is asked to. */
const ROWS_AT_A_TIME = 500;

/** The runs share one table, so that their columns line up. */
function rowsOf(scene: Scene, { headings, rows, edits }: Grid, run: number): TemplateResult {
  const { state, params } = scene;
  // Cells are such a chart's own controls, so they stay unless the link names others.
  const param = params.find((it) => it.name === edits && (offers(scene, it) || !state.offered));
  const cell = (
    { text, detail, tone, shade, record, item }: GridCell,
    label: string,
  ): TemplateResult => {
    const content = html`<b>${text}</b> <small>${detail}</small>`;
    if (!param || state.error)
      return html`<td class=${tone ?? nothing} .style=${`--shade:${shade}`}>${content}</td>`;
    const edit = (): void => scene.look({ dialog: { param, label, run, item, cells: record } });
    return html`<td class="editable ${tone}">
      <button aria-label="Edit ${label} ${detail}" @click=${edit}>${content}</button>
    </td>`;
  };
  const title = html`<tr>
    <th scope="rowgroup" colspan=${headings.length}>
      ${swatch(scene, run)}${state.runs[run]?.label}
    </th>
  </tr>`;
  const ordered = sorted(scene, "grid", rows, ([name, cells], column) =>
    column ? cells[column - 1]?.text : name,
  );
  return html`<tbody>
    ${state.runs.length > 1 ? title : nothing}
    <tr>
      ${headings.map((label, column) => heading(scene, "grid", column, label))}
    </tr>
    ${ordered.map(
      ([name, cells]) =>
        html`<tr>
          <th scope="row">${name}</th>
          ${cells.map((it, column) => cell(it, `${name} on ${headings[column + 1]}: ${it.text}`))}
        </tr>`,
    )}
  </tbody>`;
}

export function grids(scene: Scene): TemplateResult | typeof nothing {
  const { runs } = scene.state;
  const first = runs[0]?.grid;
  if (!first) return nothing;
  return html`<p class="key" ?hidden=${!first.key.length && !first.about}>
      ${first.about}${first.key.map(([label, tone]) => html`<span><i class="swatch ${tone}"></i>${label}</span>`)}
    </p>
    <table class="grid">
      ${runs.map(({ grid, hidden }, run) => (grid && !hidden ? rowsOf(scene, grid, run) : nothing))}
    </table>`;
}

export function table(scene: Scene): TemplateResult | typeof nothing {
  const most = scene.looking.tableRows ?? ROWS_AT_A_TIME;
  const sheet = scene.module.sheetRows?.(scene.view, sortOf(scene, "table") ? ALL_ROWS : most + 1);
  if (!sheet) return nothing;
  const rows = sorted(scene, "table", sheet.rows, (row, column) => row[column]);
  const look = (column: number): string => (sheet.columns[column]?.isNumber ? "figures" : "");
  const more = (): void => scene.look({ tableRows: most + ROWS_AT_A_TIME });
  return html`<div class="table" tabindex="0" role="region" aria-label="Table">
    <table>
      <tr>
        ${sheet.columns.map((it, column) => heading(scene, "table", column, it.heading, look(column)))}
      </tr>
      ${rows.slice(0, most).map(
        (row) =>
          html`<tr>
            ${row.map((text, column) => html`<td class=${look(column)}>${text}</td>`)}
          </tr>`,
      )}
    </table>
    ${rows.length > most ? html`<button @click=${more}>Show more rows</button>` : nothing}
  </div>`;
}
