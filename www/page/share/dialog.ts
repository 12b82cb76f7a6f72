/** The Share and Export dialog: a format, its options, a preview, and one click to copy or save. */
import { html, nothing, type TemplateResult } from "lit-html";
import { renderKeepingFocus } from "../../element/focus.js";
import { closeFromBackdrop } from "../../element/views/closing.js";
import { complaintAt, typed } from "../../element/views/typed.js";
import type { Context } from "../panels/context.js";
import { answerOptions, embedOptions, lookOptions } from "./embed-options.js";
import { ExportOptions } from "./export-options.js";
import { type Format, FORMATS, type Source } from "./formats.js";
import { Preview } from "./preview.js";

/** A text area with more would stall the page. Copy and Save give all of it. */
const MOST_PREVIEW_CHARS = 300_000;

export class Share {
  readonly #dialog = document.createElement("dialog");
  #format = FORMATS[0]!;
  readonly #options: ExportOptions;
  readonly #live = new Preview();
  /** The link that the result is of. */
  #link = "";
  #made: { data: string | Blob; url: string } | undefined;
  #message = "";
  #problem = "";
  /** Counts the requests, so that a slow one gives way to a later one. */
  #request = 0;
  #stage: "waiting" | "making" | "done" = "done";
  #heldClick: HTMLElement | undefined;

  constructor(readonly context: Context) {
    this.#options = new ExportOptions(context, () => void this.#make());
    this.#dialog.setAttribute("aria-labelledby", "share-title");
    this.#dialog.addEventListener("mousedown", closeFromBackdrop);
    this.#dialog.onclose = () => {
      if (this.#dialog.open) return;
      this.#begin();
      this.#forget();
      // A live preview stops with its dialog.
      this.#format = FORMATS[0]!;
      renderKeepingFocus(nothing, this.#dialog);
    };
    document.body.append(this.#dialog);
  }

  open(group: Format["group"]): void {
    this.#options.reset();
    this.#dialog.className = `for-${group}`;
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

  /** Makes it anew after an edit, and what was waiting for a sweep once that is done. */
  refresh(): void {
    if (!this.#dialog.open) return;
    const isReady = this.#stage === "waiting" && !this.#lacksRows;
    if (isReady || this.#link !== this.context.scene.link) void this.#make();
    else this.#render();
  }

  /** Whether the format shows rows that a sweep has yet to give. */
  get #lacksRows(): boolean {
    const { group, kind, hasPicture } = this.#format;
    const { progress, parts } = this.context.scene.state;
    const hasValue = kind === "embed" && parts.includes("value");
    return progress !== null && (group === "export" || !!hasPicture || hasValue);
  }

  async #source({ kind, takes }: Format): Promise<Source> {
    const { tools, scene } = this.context;
    const { table, picture, group, floats } = this.#options;
    const files = takes?.includes("files") ? this.#options.files : "";
    const heights = kind === "embed" ? await this.#live.measure(scene.tidyLink) : undefined;
    const site = new URL("./", location.href).href;
    const embedding = { site, files, group, floats, heights: heights ?? [0, 0, 0] };
    return { tools, view: this.context.scene.view, table, picture, embedding };
  }

  async #make(format = this.#format): Promise<void> {
    const { scene } = this.context;
    if (format !== this.#format) this.#forget();
    [this.#format, this.#link] = [format, scene.link];
    const request = this.#begin();
    this.#render();
    if (this.#lacksRows) {
      this.#stage = "waiting";
      return scene.look({ sweepStopped: false });
    }
    try {
      const data = await format.make(await this.#source(format));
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

  #preview(): TemplateResult {
    const { kind, name, file } = this.#format;
    if (!this.#made)
      return this.#problem
        ? html`<p role="alert">${this.#problem}</p>`
        : html`<progress aria-label="Preparing"></progress>`;
    const { data, url } = this.#made;
    const text = typeof data === "string" ? data.slice(0, MOST_PREVIEW_CHARS) : "";
    const fileName = `${this.context.tools.fileName(this.context.scene.view)}.${file?.[0] ?? ""}`;
    return html`${
        kind === "picture"
          ? html`<div class="scroller" tabindex="0" role="region" aria-label="Preview">
              <img src=${url} alt="The ${name} as it will be saved" />
            </div>`
          : html`<textarea
              readonly
              aria-label="Preview"
              rows=${file ? 11 : kind === "embed" ? 3 : 5}
              wrap=${file ? "off" : "soft"}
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
      scene.edit((view) => tools.withCaption(view, "title", 0, text), "title");
    renderKeepingFocus(
      html`<div>
        <div class="row spread">
          <h2 id="share-title">${group === "share" ? "Share" : "Export"}</h2>
          <button @click=${() => this.#dialog.close()}>Close</button>
        </div>
        <div class="tabs">
          ${FORMATS.filter((it) => it.group === group).map((it) => html`<button aria-pressed=${it === this.#format} @click=${() => this.#make(it)}>${it.name}</button>`)}
        </div>
        <div class="choices">
          <p class="hint">${hint}</p>
          ${
            kind !== "text" && !this.#format.isForPrograms && !state.parts.includes("value")
              ? html`<label
                    >Title
                    <input
                      placeholder=${state.title}
                      ${typed(scene, { id: "title", text: this.context.textOf("title") ?? "", write: entitle })} /></label
                  >${complaintAt(scene, "title")}`
              : nothing
          }
          ${kind === "embed" ? embedOptions(this.context) : nothing}
          ${kind === "picture" ? [answerOptions(this.context), lookOptions(this.context)] : nothing}
          ${this.#options.render(this.#format)} ${this.#preview()}
        </div>
        ${kind === "embed" ? this.#live.box : nothing}
      </div>`,
      this.#dialog,
    );
  }
}
