/** The reader's own table, drawn over the model. What was pasted stays in the box. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { TableChoices, TableRead } from "../../generated/all.js";
import type { ColumnInfo } from "../../generated/all.js";
import { setOption } from "../../element/scene.js";
import { type Option, select, valueOf } from "../fields.js";
import type { Context } from "./context.js";
import { Fit } from "./fit.js";
import { type Axis, MeasuredUnits } from "./measured-units.js";
import { placing } from "./placing.js";

/** Typing is read once it pauses. */
const PAUSE_MS = 250;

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
  /** How the text was last read. */
  #table: TableRead | undefined;
  /** The headings of x and y, where the table has more than two columns. */
  #columns: [string, string] = ["", ""];
  #choices: TableChoices = {};
  readonly #units = new MeasuredUnits();
  #problem = "";
  #pausing = 0;
  /** The `measured` that the box stands for. */
  #known: string | undefined;
  /** The box holds the reader's own text. Only other points replace it, once it has been drawn. */
  #isOwn = false;
  /** The text that each drawn `measured` came from, for Back and Forward. */
  readonly #texts = new Map<string, string>();
  /** The text has only been typed in since it was drawn, so where its points lie still holds. */
  #isSameTable = true;
  readonly #fit: Fit;

  constructor(readonly context: Context) {
    this.#fit = new Fit(context);
  }

  /** The columns of x and y; none without a curve. */
  get #plotted(): ColumnInfo[] {
    const table = this.context.table();
    return [table?.x, table?.y].flatMap((key) => table?.columns.find((it) => it.key === key) ?? []);
  }

  get #asksColumns(): boolean {
    return (this.#table?.headings.length ?? 0) > 2;
  }

  #readTable(): TableRead {
    const { tools } = this.context;
    const table = tools.readTable(this.#text, this.#choices);
    const isChosen = this.#columns.every((heading) => table.headings.includes(heading));
    if (table.headings.length <= 2 || !isChosen) return table;
    return tools.readTable(this.#text, { ...this.#choices, columns: this.#columns });
  }

  #draw(table: TableRead | undefined): void {
    const { context } = this;
    if (table) this.#units.hear(table, this.#plotted, context.table()?.columns ?? []);
    const [measured, units] = [table?.measured ?? undefined, this.#units.of(this.#plotted)];
    if (measured || context.textOf("measured")) {
      const link = context.tools.withMeasured(
        context.scene.view,
        measured,
        ...units,
        this.#isSameTable,
      );
      context.scene.edit(() => link);
    }
    this.#known = measured;
    this.#isSameTable = true;
    if (measured) this.#texts.set(measured, this.#text);
  }

  #read(): void {
    clearTimeout(this.#pausing);
    this.#pausing = 0;
    const table = (this.#table = this.#text.trim() ? this.#readTable() : undefined);
    this.#problem = table?.error?.message ?? "";
    try {
      if (!this.#problem) this.#draw(table);
    } catch (cause) {
      this.#problem = (cause as Error).message;
    }
    this.context.update();
  }

  #take(text: string, isTyped = false): void {
    // Answers about one table say nothing of the next. Typing in it keeps them.
    if (!isTyped) [this.#choices, this.#columns, this.#isSameTable] = [{}, ["", ""], false];
    this.#text = text;
    this.#isOwn = !!text;
    clearTimeout(this.#pausing);
    this.#pausing = setTimeout(() => this.#read(), isTyped ? PAUSE_MS : 0);
  }

  async #takeFile(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      const most = this.context.tools.mostTableBytes();
      if (file.size > most)
        throw new Error(`${file.name} is larger than the limit of ${most / 2 ** 20} MB.`);
      this.#take(await readText(file));
    } catch (cause) {
      this.#problem = (cause as Error).message;
      this.context.update();
    }
  }

  #open(input: HTMLInputElement): void {
    void this.#takeFile(input.files?.[0]);
    // Or the same file could not be opened again.
    input.value = "";
  }

  #drop(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    void this.#takeFile(event.dataTransfer.files[0]);
  }

  /** Buttons for what only the reader knows: where a lone column starts, or a decimal mark. */
  #answers(x: ColumnInfo): TemplateResult | typeof nothing {
    const first = `The first value is at ${x.label.toLowerCase()}`;
    const offers: Record<string, [string, TableChoices][]> = {
      firstX: [
        [`${first} 0`, { firstX: 0 }],
        [`${first} 1`, { firstX: 1 }],
      ],
      decimal: [
        ["Decimals follow a point: 1,160.5", { decimal: "." }],
        ["Decimals follow a comma: 1.160,5", { decimal: "," }],
      ],
    };
    const offered = offers[this.#table?.error?.param ?? ""];
    const answer = (choice: TableChoices): void => {
      this.#choices = { ...this.#choices, ...choice };
      this.#read();
      this.context.chart.querySelector("textarea")?.focus();
    };
    if (!offered) return nothing;
    return html`<div class="row">
      ${offered.map(([label, choice]) => html`<button @click=${() => answer(choice)}>${label}</button>`)}
    </div>`;
  }

  #axisQuestions(axis: Axis): TemplateResult {
    const [plotted, headings] = [this.#plotted, this.#table?.headings ?? []];
    const options: Option[] = [["", "Choose…"], ...headings.map((it): Option => [it, it])];
    const choose = (heading: string): void => {
      this.#columns[axis] = heading;
      this.#read();
    };
    return html`${this.#asksColumns ? html`<label>Column with the ${plotted[axis]?.label.toLowerCase()} ${select(options, this.#columns[axis], choose)}</label>` : nothing}
    ${this.#units.question(plotted, axis, () => this.#read())}`;
  }

  /** What stands in the way of the table or, once it is read, what the reader should know of it. */
  #status(x: ColumnInfo): TemplateResult {
    const { headings = [], error, emptyRows = 0 } = this.#table ?? {};
    if (error?.param === "columns")
      return html`<p role="status">
        The table has ${headings.length} columns. Which two are to be used?
      </p>`;
    if (this.#problem)
      return html`<p role="alert">${this.#problem}</p>
        ${this.#answers(x)}`;
    const empty =
      emptyRows === 1 ? "1 row has no value, and is" : `${emptyRows} rows have no value, and are`;
    return html`${this.#units.warning(x)}
    ${emptyRows ? html`<p class="hint">${empty} left out.</p>` : nothing}`;
  }

  render(): TemplateResult {
    const { scene } = this.context;
    const [x, y] = this.#plotted;
    if (!x || !y) return html`<p>Measurements are drawn over a curve, and this chart has none.</p>`;
    const measured = this.context.textOf("measured");
    const givesWay = !this.#isOwn || (measured && !this.#problem && !this.#pausing);
    if (measured !== this.#known && givesWay) {
      this.#text = this.#texts.get(measured ?? "") ?? this.context.tools.pointsTable(scene.view);
      [this.#table, this.#problem] = [undefined, ""];
      this.#units.reset(measured ? this.context.settings.pointUnits : undefined);
      this.#known = measured;
    }
    const columns =
      this.context
        .table()
        ?.columns.slice(1)
        .filter(({ numeric }) => numeric) ?? [];
    const choosePlot = (key: string): void => {
      setOption(scene, "plot", key);
      if (this.#text) this.#read();
    };
    return html`<div
      class="measure"
      @dragover=${(event: Event) => event.preventDefault()}
      @drop=${(event: DragEvent) => this.#drop(event)}
    >
      <div>
        <label
          >Paste or drop a table: ${x.label.toLowerCase()}, then ${y.label.toLowerCase()}
          <textarea
            rows="9"
            spellcheck="false"
            .value=${this.#text}
            @blur=${() => this.#pausing && this.#read()}
            @input=${(event: InputEvent) => this.context.change(() => this.#take(valueOf(event), !event.inputType.startsWith("insertFrom")))}
          ></textarea>
        </label>
        <div class="row">
          <label class="button"
            >Open a file
            <input
              type="file"
              accept=".csv,.tsv,.txt,text/*"
              @change=${(event: Event) => this.#open(event.target as HTMLInputElement)}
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
              y.key,
              choosePlot,
            )}</label
          >
          ${this.#axisQuestions(0)} ${this.#axisQuestions(1)}
        </div>
        ${this.#status(x)}
        ${measured && !this.#problem ? html`${placing(this.context, [x, y])}${this.#fit.render()}` : nothing}
      </div>
    </div>`;
  }
}
