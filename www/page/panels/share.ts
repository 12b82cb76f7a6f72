/** The Share and Export dialog: a format, its options, a preview, and one click to copy or save. */
import { html, nothing, render, type TemplateResult } from "lit-html";
import type { Report, TableOptions } from "../../generated/tools.js";
import { checkbox, unitsBox, valueOf } from "../fields.js";
import type { Context } from "./context.js";
import { type Format, FORMATS } from "./formats.js";

/** A text area with more would stall the page. Copy and Save give all of it. */
const MOST_PREVIEW_CHARS = 300_000;

/** `all` in its own order, with `key` taken out of `some` or put in. */
function toggled(all: string[], some: string[], key: string): string[] {
  return all.filter((it) => some.includes(it) !== (it === key));
}

export class Share {
  readonly #dialog = document.createElement("dialog");
  #format = FORMATS[0]!;
  #table: TableOptions = {};
  #made: { data: string | Blob; url: string } | undefined;
  #message = "";
  #problem = "";
  /** Counts the requests, so that a slow one gives way to a later one. */
  #request = 0;

  constructor(readonly context: Context) {
    this.#dialog.setAttribute("aria-labelledby", "share-title");
    this.#dialog.onpointerdown = ({ target }) => target === this.#dialog && this.#dialog.close();
    this.#dialog.onclose = () => this.#forget();
    document.body.append(this.#dialog);
  }

  open(group: Format["group"]): void {
    this.#table = {};
    void this.#make(FORMATS.find((format) => format.group === group));
    this.#dialog.showModal();
  }

  #forget(): number {
    if (this.#made) URL.revokeObjectURL(this.#made.url);
    [this.#made, this.#message, this.#problem] = [undefined, "", ""];
    return ++this.#request;
  }

  async #make(format = this.#format): Promise<void> {
    const { tools } = this.context;
    const [request, site] = [this.#forget(), new URL("./", location.href).href];
    let report: Report | undefined;
    const run = async (): Promise<Report> => {
      report = new tools.Report(this.context.link);
      for (let end = performance.now() + 10; request === this.#request && report.work();) {
        if (performance.now() < end) continue;
        await new Promise((resume) => setTimeout(resume));
        end = performance.now() + 10;
      }
      return report;
    };
    this.#format = format;
    // The chart takes an edit in before the next task.
    await Promise.resolve();
    this.#render();
    try {
      const data = await format.make({
        report: run,
        snippets: () => tools.snippets(this.context.link, site),
        table: this.#table,
        site,
      });
      if (request === this.#request)
        this.#made = {
          data,
          url: URL.createObjectURL(new Blob([data], { type: format.file?.[1] })),
        };
    } catch (cause) {
      if (request === this.#request) this.#problem = (cause as Error).message;
    }
    report?.free();
    this.#render();
  }

  async #copy(data: string | Blob): Promise<void> {
    try {
      await (typeof data === "string"
        ? navigator.clipboard.writeText(data)
        : navigator.clipboard.write([new ClipboardItem({ [data.type]: data })]));
      this.#message = "Copied.";
    } catch {
      this.#dialog.querySelector("textarea")?.select();
      this.#message = "The browser would not copy it. Copy the preview by hand, or save it.";
    }
    this.#render();
  }

  #set(name: string, text: string | undefined): void {
    this.context.widget.set(name, text, true, 0);
    void this.#make();
  }

  #embedOptions(): TemplateResult | typeof nothing {
    const { params, state } = this.context.widget;
    const all = params.map(({ name }) => name);
    const offered = state.offered ?? params.filter(({ main }) => main).map(({ name }) => name);
    if (!all.length) return nothing;
    return html`<fieldset>
      <legend>Controls that readers get</legend>
      ${params.map(({ name, label }) => checkbox(label, offered.includes(name), () => this.#set("controls", toggled(all, offered, name).join() || "none")))}
      <button @click=${() => this.#set("controls", "all")}>All</button>
      <button @click=${() => this.#set("controls", "none")}>None</button>
    </fieldset>`;
  }

  #tableOptions(): TemplateResult {
    const columns = this.context.widget.view.table(0)?.columns ?? [];
    const all = columns.map(({ key }) => key);
    const chosen = this.#table.columns ?? all;
    const [answers, pictureUnits] = [!!this.#table.answers, !!this.#table.pictureUnits];
    const change = (options: TableOptions): void => {
      this.#table = { ...this.#table, ...options };
      void this.#make();
    };
    const every = (text: string): number =>
      /^\d{1,9}$/.test(text.trim() || "1") ? Number(text.trim() || "1") : 0;
    return html`<div class="row">
        ${checkbox("Just the answers", answers, () => change({ answers: !answers }))}
        ${answers || this.#format.name === "CSV" ? nothing : unitsBox(columns, pictureUnits, () => change({ pictureUnits: !pictureUnits }))}
        <label class="inline"
          >Every nth row
          <input
            class="short"
            inputmode="numeric"
            placeholder="1"
            ?disabled=${answers}
            .value=${String(this.#table.every || "")}
            @input=${(event: Event) => change({ every: every(valueOf(event)) })}
        /></label>
      </div>
      <fieldset ?disabled=${answers}>
        <legend>Columns</legend>
        ${columns.map(({ key, label }) => checkbox(label, chosen.includes(key), () => change({ columns: toggled(all, chosen, key) })))}
      </fieldset>`;
  }

  #preview(): TemplateResult {
    const { kind, name, file } = this.#format;
    if (!this.#made)
      return this.#problem
        ? html`<p role="alert">${this.#problem}</p>`
        : html`<progress aria-label="Preparing"></progress>`;
    const { data, url } = this.#made;
    const text = typeof data === "string" ? data.slice(0, MOST_PREVIEW_CHARS) : "";
    const fileName = `tickplot-${this.context.widget.state.chart.replace("/", "-")}.${file?.[0] ?? ""}`;
    return html`${
        kind === "picture"
          ? html`<div class="scroller" tabindex="0" role="region" aria-label="Preview">
              <img src=${url} alt="The ${name} as it will be saved" />
            </div>`
          : html`<textarea
              readonly
              aria-label="Preview"
              rows=${kind === "table" ? 11 : 5}
              wrap=${kind === "table" ? "off" : "soft"}
              .value=${text}
            ></textarea>`
      }
      <div class="row">
        ${file ? html`<a class="button primary" href=${url} download=${fileName}>Save</a>` : nothing}
        <button class=${file ? "" : "primary"} @click=${() => this.#copy(data)}>Copy</button>
        <span role="status">${this.#message}</span>
      </div>`;
  }

  #render(): void {
    const { group, kind, hint } = this.#format;
    const { view, state } = this.context.widget;
    render(
      html`<div>
        <div class="row spread">
          <h2 id="share-title">${group === "share" ? "Share" : "Export"}</h2>
          <button @click=${() => this.#dialog.close()}>Close</button>
        </div>
        <div class="tabs">
          ${FORMATS.filter((it) => it.group === group).map((it) => html`<button aria-pressed=${it === this.#format} @click=${() => this.#make(it)}>${it.name}</button>`)}
        </div>
        <p class="hint">${hint}</p>
        ${
          kind === "embed" || kind === "picture"
            ? html`<label
                >Title
                <input
                  placeholder=${state.title}
                  .value=${view.textOf("title", 0) ?? ""}
                  @change=${(event: Event) => this.#set("title", valueOf(event) || undefined)}
              /></label>`
            : nothing
        }
        ${kind === "embed" ? this.#embedOptions() : nothing}
        ${kind === "table" ? this.#tableOptions() : nothing} ${this.#preview()}
      </div>`,
      this.#dialog,
    );
  }
}
