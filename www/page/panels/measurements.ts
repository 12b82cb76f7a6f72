/** The reader's own table, drawn over the model. What was pasted stays in the box. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { ColumnInfo } from "../../generated/view.js";
import { type Option, select, valueOf } from "../fields.js";
import type { Context } from "./context.js";
import { Fit } from "./fit.js";

const MOST_FILE_BYTES = 4 * 1024 * 1024;
/** Typing is read once it pauses. */
const PAUSE_MS = 250;

type Axis = 0 | 1;

/** Unlike `File.text()`, this follows a byte-order mark, as in Excel's "Unicode text". */
function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsText(file);
  });
}

export class Measurements {
  #text = "";
  #headings: string[] = [];
  /** The table's columns for x and y, where it has more than two. */
  #columns = ["", ""];
  /** Whether x and y were measured in the players' unit. A y axis shows that unit. */
  #inAlias = [false, true];
  #problem = "";
  #pausing = 0;
  /** The `measured` that the box stands for. */
  #known: string | undefined;
  /** The box holds the reader's own text, which nothing may replace. */
  #isOwn = false;
  readonly #fit: Fit;

  constructor(readonly context: Context) {
    this.#fit = new Fit(context);
  }

  get #plotted(): (ColumnInfo | undefined)[] {
    const table = this.context.widget.view.table(0);
    return [table?.x, table?.y].map((key) => table?.columns.find((column) => column.key === key));
  }

  #read(): void {
    const { tools, widget } = this.context;
    clearTimeout(this.#pausing);
    this.#problem = "";
    this.#headings = [];
    try {
      let measured: string | undefined;
      if (this.#text.trim()) {
        this.#headings = tools.tableHeadings(this.#text);
        const asks = this.#headings.length > 2;
        if (asks && this.#columns.includes("")) return this.context.update();
        const [x, y] = asks ? this.#columns.map(Number) : [];
        const [xFactor = 1, yFactor = 1] = this.#plotted.map((column, axis) =>
          this.#inAlias[axis] ? column?.alias?.[0] : 1,
        );
        measured = tools.readMeasured(this.#text, x, y, xFactor, yFactor);
      }
      if (widget.set("measured", measured, true, 0)) this.#known = measured;
      else this.#problem = widget.complaint;
    } catch (cause) {
      this.#problem = (cause as Error).message;
    }
    this.context.update();
  }

  #take(text: string, wait = 0): void {
    this.#text = text;
    this.#isOwn = !!text;
    clearTimeout(this.#pausing);
    this.#pausing = setTimeout(() => this.#read(), wait);
  }

  async #takeFile(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      if (file.size > MOST_FILE_BYTES)
        throw new Error(`${file.name} is larger than the limit of 4 MB.`);
      this.#columns = ["", ""];
      this.#take(await readText(file));
    } catch (cause) {
      this.#problem = (cause as Error).message;
      this.context.update();
    }
  }

  #drop(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    void this.#takeFile(event.dataTransfer.files[0]);
  }

  /** A lone column of values needs its ticks, and only the reader knows where those start. */
  #numbering(x: ColumnInfo): TemplateResult | typeof nothing {
    const isValue = (line: string): boolean => !Number.isNaN(this.context.tools.parseNumber(line));
    const lines = this.#problem && !this.#headings.length ? this.#text.split("\n") : [];
    if (!lines.some(isValue)) return nothing;
    const number = (next: number): void =>
      this.#take(
        lines.map((line) => (isValue(line) ? `${next++}\t${line.trim()}` : line)).join("\n"),
      );
    return html`<div class="row">
      ${[0, 1].map((first) => html`<button @click=${() => number(first)}>The first value is at ${x.label.toLowerCase()} ${first}</button>`)}
    </div>`;
  }

  #axisQuestions(column: ColumnInfo | undefined, axis: Axis): TemplateResult {
    const headings = this.#headings.map((heading, index): Option => [String(index), heading]);
    const chooseColumn = (index: string): void => {
      this.#columns[axis] = index;
      this.#read();
    };
    const chooseUnit = (unit: string): void => {
      this.#inAlias[axis] = unit === "alias";
      this.#read();
    };
    return html`${headings.length > 2 ? html`<label>Column with the ${column?.label.toLowerCase()} ${select([["", "Choose…"], ...headings], this.#columns[axis] ?? "", chooseColumn)}</label>` : nothing}
    ${
      column?.alias
        ? html`<label
            >${axis ? column.label : "x"} measured in
            ${select(
              [
                ["own", column.unit || `${column.label.toLowerCase()}s`],
                ["alias", column.alias[1]],
              ],
              this.#inAlias[axis] ? "alias" : "own",
              chooseUnit,
            )}</label
          >`
        : nothing
    }`;
  }

  render(): TemplateResult {
    const { widget } = this.context;
    const [x, y] = this.#plotted;
    if (!x) return html`<p>Measurements are drawn over a curve, and this chart has none.</p>`;
    const measured = widget.view.textOf("measured", 0);
    // Points that came with a link fill the box, unless the reader has.
    if (measured !== this.#known && !this.#isOwn) {
      this.#text = measured?.replaceAll(",", "\n").replaceAll(":", "\t") ?? "";
      this.#inAlias = [false, !measured];
      this.#known = measured;
    }
    const columns =
      widget.view
        .table(0)
        ?.columns.slice(1)
        .filter(({ numeric }) => numeric) ?? [];
    const choosePlot = (key: string): void => {
      widget.set("plot", key, true, 0);
      if (this.#text) this.#take(this.#text);
    };
    return html`<div
      class="measure"
      @dragover=${(event: Event) => event.preventDefault()}
      @drop=${(event: DragEvent) => this.#drop(event)}
    >
      <div>
        <label
          >Paste or drop a table: ${x.label.toLowerCase()}, then ${y?.label.toLowerCase()}
          <textarea
            rows="9"
            spellcheck="false"
            .value=${this.#text}
            @input=${(event: Event) => (this.#take(valueOf(event), PAUSE_MS), this.context.update())}
          ></textarea>
        </label>
        <div class="row">
          <label class="button"
            >Open a file
            <input
              type="file"
              accept=".csv,.tsv,.txt,text/*"
              @change=${(event: Event) => this.#takeFile((event.target as HTMLInputElement).files?.[0])}
            />
          </label>
          ${this.#text ? html`<button @click=${() => this.#take("")}>Clear</button>` : nothing}
          ${this.#known !== measured ? html`<button @click=${() => this.#read()}>Draw on this chart</button>` : nothing}
        </div>
      </div>
      <div>
        <div class="row">
          <label
            >What you measured
            ${select(
              columns.map(({ key, label }): Option => [key, label]),
              y?.key ?? "",
              choosePlot,
            )}</label
          >
          ${this.#axisQuestions(x, 0)} ${this.#axisQuestions(y, 1)}
        </div>
        ${this.#headings.length > 2 && this.#columns.includes("") ? html`<p role="status">The table has ${this.#headings.length} columns. Which two are to be used?</p>` : nothing}
        ${this.#problem ? html`<p role="alert">${this.#problem}</p>` : nothing}
        ${this.#numbering(x)} ${measured ? this.#fit.render() : nothing}
      </div>
    </div>`;
  }
}
