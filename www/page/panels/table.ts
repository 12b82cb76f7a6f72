/** A run's rows. Only those in view leave the wasm, so 100,000 are as quick as 100. */
import { html, nothing, type TemplateResult } from "lit-html";
import { heading, sortOf } from "../../element/views/sorting.js";
import { select, unitsBox, valueOf } from "../fields.js";
import type { Context } from "./context.js";

/** As in page.css. */
const ROW_PIXELS = 28;
const ROWS_MADE = 24;
const ROWS_ABOVE = 4;

export class Table {
  #scrolled = 0;
  #pictureUnits = false;

  /** The rows in sorted order, and what that was worked out for. */
  #sorted: { for: string; rows: Uint32Array } | undefined;

  constructor(readonly context: Context) {}

  get #order(): Uint32Array | undefined {
    const { scene, tools } = this.context;
    const sort = sortOf(scene, "rows");
    if (!sort) return undefined;
    const { run, progress } = scene.state;
    const key = [scene.link, run, progress, sort.column, sort.descending].join();
    if (this.#sorted?.for !== key)
      this.#sorted = { for: key, rows: tools.order(scene.view, run, sort.column, sort.descending) };
    return this.#sorted.rows;
  }

  #scroll(event: Event): void {
    this.#scrolled = (event.target as Element).scrollTop;
    this.context.update();
  }

  /** Goes to the first row whose key is at least the number typed, or holds the word typed. */
  #find(typed: string, rows: number): void {
    const { scene, tools, chart } = this.context;
    const key = (row: number): string =>
      tools.row(scene.view, scene.state.run, row, false)[0] ?? "";
    const number = tools.parseNumber(typed);
    let [low, high] = [0, rows - 1];
    if (!this.context.table(scene.state.run)?.columns[0]?.numeric)
      while (low < high && !key(low).toLowerCase().includes(typed.trim().toLowerCase())) low += 1;
    else {
      while (low < high) {
        const middle = (low + high) >> 1;
        if (Number(key(middle)) < number) low = middle + 1;
        else high = middle;
      }
    }
    chart
      .querySelector(".rows")
      ?.scrollTo({ top: (this.#order?.indexOf(low) ?? low) * ROW_PIXELS });
  }

  render(): TemplateResult {
    const { scene, chart, tools } = this.context;
    const { columns = [], rows = 0 } = this.context.table(scene.state.run) ?? {};
    if (!chart.querySelector(".rows")) this.#scrolled = 0;
    const first = Math.max(
      0,
      Math.min(Math.floor(this.#scrolled / ROW_PIXELS) - ROWS_ABOVE, rows - ROWS_MADE),
    );
    const made = Array.from({ length: Math.min(ROWS_MADE, rows) }, (_, index) => first + index);
    const padding = `padding:${first * ROW_PIXELS}px 0 ${(rows - first - made.length) * ROW_PIXELS}px`;
    const toggleUnits = (): void => {
      this.#pictureUnits = !this.#pictureUnits;
      this.context.update();
    };
    const [order, shown] = [this.#order, this.context.settings.columns];
    const headingOf = (at: number): TemplateResult => {
      const { label, unit, alias } = columns[at]!;
      const own = at && alias && this.#pictureUnits ? alias[1] : unit;
      return heading(scene, "rows", at, html`${label} <small>${own}</small>`);
    };
    const cellsOf = (row: number): TemplateResult[] => {
      const cells = tools.row(scene.view, scene.state.run, order?.[row] ?? row, this.#pictureUnits);
      return shown.map((at) => html`<td>${cells[at]}</td>`);
    };
    const course = scene.state.hasCourse ? tools.course(scene.view, scene.state.run) : null;
    const spots = course?.stripHasSpots ? course : undefined;
    const rowOf = (row: number): TemplateResult => {
      const spot = order?.[row] ?? row;
      const show = (): unknown =>
        scene.edit((view) => tools.withSpot(view, scene.state.run, spot, true));
      return html`<tr
        aria-rowindex=${row + 2}
        aria-selected=${spots ? spots.picked === spot : nothing}
        @click=${spots ? show : nothing}
      >
        ${cellsOf(row)}
      </tr>`;
    };
    const pick = (run: string): void => scene.look({ run: Number(run) });
    return html`<div class="row">
        ${
          scene.state.runs.length > 1
            ? html`<label class="inline"
                >Run
                ${select(
                  scene.state.runs.map(({ label }, run) => [String(run), label]),
                  String(scene.state.run),
                  pick,
                )}</label
              >`
            : nothing
        }
        <label class="inline"
          >Go to ${columns[0]?.label.toLowerCase()}
          <input class="short" @input=${(event: Event) => this.#find(valueOf(event), rows)}
        /></label>
        ${unitsBox(columns, this.#pictureUnits, toggleUnits)}
        <span class="hint">${rows.toLocaleString("en")} rows</span>
      </div>
      <div
        class="rows"
        tabindex="0"
        role="region"
        aria-label="Table"
        @scroll=${(event: Event) => this.#scroll(event)}
      >
        <div .style=${padding}>
          <table aria-rowcount=${rows + 1}>
            <thead>
              <tr aria-rowindex="1">
                ${shown.map(headingOf)}
              </tr>
            </thead>
            <tbody>
              ${made.map(rowOf)}
            </tbody>
          </table>
        </div>
      </div>`;
  }
}
