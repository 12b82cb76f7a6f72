/** The Share and Export dialog: a format, its options, a preview, and one click to copy or save. */
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { renderKeepingFocus } from "../../element/focus.js";
import { complaintAt, typed } from "../../element/views/typed.js";
import type { TableOptions, View } from "../../generated/all.js";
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
  #every = "";
  #made: { data: string | Blob; url: string } | undefined;
  #message = "";
  #problem = "";
  /** Counts the requests, so that a slow one gives way to a later one. */
  #request = 0;
  #stage: "waiting" | "making" | "done" = "done";
  #heldClick: HTMLElement | undefined;

  constructor(readonly context: Context) {
    this.#dialog.setAttribute("aria-labelledby", "share-title");
    this.#dialog.addEventListener("mousedown", (event) => {
      if (event.target !== this.#dialog) return;
      // Or the press would take the focus that the dialog gives back.
      event.preventDefault();
      this.close();
    });
    this.#dialog.onclose = () => {
      this.#begin();
      this.#forget();
    };
    document.body.append(this.#dialog);
  }

  open(group: Format["group"]): void {
    [this.#table, this.#every] = [{}, ""];
    void this.#make(FORMATS.find((format) => format.group === group));
    this.#dialog.showModal();
  }

  close(): void {
    this.#dialog.close();
  }

  #forget(): void {
    if (this.#made) URL.revokeObjectURL(this.#made.url);
    [this.#made, this.#heldClick] = [undefined, undefined];
  }

  /** The last result stays in view meanwhile, so that its buttons do not go from under a click. */
  #begin(): number {
    [this.#message, this.#problem, this.#stage] = ["", "", "making"];
    return ++this.#request;
  }

  /** Makes what was waiting for the chart, once that is ready. */
  refresh(): void {
    if (!this.#dialog.open) return;
    if (this.#stage === "waiting" && !this.#lacksRows) void this.#make();
    else this.#render();
  }

  /** Whether the format shows rows that a sweep has yet to give. */
  get #lacksRows(): boolean {
    const { group, hasPicture } = this.#format;
    return this.context.scene.state.progress !== null && (group === "export" || !!hasPicture);
  }

  /** Makes the format after the chart's next redraw, or the end of its sweep. */
  #makeWhenReady(): void {
    this.#begin();
    this.#stage = "waiting";
  }

  async #make(format = this.#format): Promise<void> {
    const { tools, scene } = this.context;
    if (format !== this.#format) this.#forget();
    this.#format = format;
    if (this.#lacksRows) {
      scene.look({ sweepStopped: false });
      this.#makeWhenReady();
      return this.#render();
    }
    const [request, site] = [this.#begin(), new URL("./", location.href).href];
    this.#render();
    try {
      const data = await format.make({ tools, view: scene.view, table: this.#table, site });
      if (request !== this.#request) return;
      const clicked = this.#heldClick;
      this.#forget();
      this.#made = { data, url: URL.createObjectURL(new Blob([data], { type: format.file?.[1] })) };
      this.#stage = "done";
      this.#render();
      clicked?.click();
    } catch (cause) {
      if (request !== this.#request) return;
      this.#forget();
      this.#problem = (cause as Error).message;
      this.#render();
    }
  }

  /** Keeps a click on Save or Copy until the result is that of the options as they now are. */
  #holds(event: Event): boolean {
    if (this.#stage === "done") return false;
    event.preventDefault();
    this.#heldClick = event.currentTarget as HTMLElement;
    return true;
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

  #edit(write: (view: View) => string, control?: string): boolean {
    const isMade = this.context.scene.edit(write, control);
    this.#makeWhenReady();
    return isMade;
  }

  #embedOptions(): TemplateResult | typeof nothing {
    const { params, state } = this.context.scene;
    const all = params.map(({ name }) => name);
    const offered = state.offered ?? params.filter(({ main }) => main).map(({ name }) => name);
    const offer = (names: string[]): boolean =>
      this.#edit((view) => this.context.tools.withControls(view, names));
    if (!all.length) return nothing;
    return html`<fieldset>
      <legend>Controls that readers get</legend>
      ${params.map(({ name, label }) => checkbox(label, offered.includes(name), () => offer(toggled(all, offered, name))))}
      <button @click=${() => offer(all)}>All</button>
      <button @click=${() => offer([])}>None</button>
    </fieldset>`;
  }

  #tableOptions(): TemplateResult {
    const columns = this.context.table()?.columns ?? [];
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
        ${answers || this.#format.isForPrograms ? nothing : unitsBox(columns, pictureUnits, () => change({ pictureUnits: !pictureUnits }))}
        <label class="inline"
          >Every nth row
          <input
            class="short"
            inputmode="numeric"
            placeholder="1"
            ?disabled=${answers}
            .value=${live(this.#every)}
            @input=${(event: Event) => change({ every: every((this.#every = valueOf(event))) })}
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
    const fileName = `tickplot-${this.context.scene.state.chart.replace("/", "-")}.${file?.[0] ?? ""}`;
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
        ${file ? html`<a class="button primary" href=${url} download=${fileName} @click=${(event: Event) => this.#holds(event)}>Save</a>` : nothing}
        <button
          class=${file ? "" : "primary"}
          @click=${(event: Event) => this.#holds(event) || this.#copy(data)}
        >
          Copy
        </button>
        <span role="status">${this.#message}</span>
      </div>`;
  }

  #render(): void {
    const { group, kind, hint } = this.#format;
    const { scene, tools } = this.context;
    const { state } = scene;
    const entitle = (text: string): boolean =>
      this.#edit((view) => tools.withCaption(view, "title", 0, text), "title");
    renderKeepingFocus(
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
                    ${typed(scene, { id: "title", text: this.context.textOf("title") ?? "", write: entitle })} /></label
                >${complaintAt(scene, "title")}`
            : nothing
        }
        ${kind === "embed" ? this.#embedOptions() : nothing}
        ${kind === "table" ? this.#tableOptions() : nothing} ${this.#preview()}
      </div>`,
      this.#dialog,
    );
  }
}
