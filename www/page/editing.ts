/** Whether the editor is open, and where it stands. CodeMirror is fetched when it first opens. */
import { html, nothing, render, type TemplateResult } from "lit-html";
import type { TickplotChart } from "../tickplot.js";
import type { Editor } from "./editor/index.js";
import type { Panels } from "./panels/index.js";

/** An embed's "Edit these rules" asks with this query, and it stays in the address for a reload. */
const ASKED = "edit";
/** Narrower, the editor stands under the picture, and not beside the whole chart. */
const WIDE = matchMedia("(width >= 1000px)");

export class Editing {
  #isAsked = new URLSearchParams(location.search).has(ASKED);
  #editor: Editor | undefined;
  #isLoading = false;
  #wantsFocus = false;
  #chartBefore: string | undefined;
  readonly #aside = document.querySelector("aside")!;

  /** `failed` is told if the editor cannot be fetched. */
  constructor(
    readonly chart: TickplotChart,
    readonly update: () => void,
    readonly failed: (cause: unknown) => void,
  ) {
    WIDE.addEventListener("change", update);
  }

  get #isOpen(): boolean {
    return this.#isAsked && !!this.chart.scene?.state.hasSource;
  }

  #ask(isAsked: boolean): void {
    this.#isAsked = isAsked;
    const address = new URL(location.href);
    if (address.searchParams.has(ASKED) === isAsked) return;
    address.search = isAsked ? ASKED : "";
    history.replaceState(history.state, "", address);
  }

  /** A link far down the page, as in How it works, would leave the editor out of view. */
  #arrive(opens: boolean): void {
    this.#ask(opens);
    this.#wantsFocus = opens && scrollY > 0;
    if (this.#wantsFocus) scrollTo(0, 0);
  }

  #toggle(): void {
    this.#ask(!this.#isAsked);
    this.#wantsFocus = this.#isAsked;
    this.update();
    if (!this.#isAsked) this.chart.querySelector<HTMLElement>(".edits")?.focus();
  }

  async #load(panels: Panels): Promise<void> {
    this.#isLoading = true;
    const { Editor } = await import("./editor/index.js");
    this.#editor = new Editor(panels.context, () => this.#toggle());
    this.update();
  }

  /** Called before the page renders. Whoever comes from another chart, or to a mistake, is here to write. */
  prepare(panels: Panels | undefined): void {
    const { scene } = this.chart;
    if (!scene) return;
    const { chart, hasSource, sourceIsWrong } = scene.state;
    if (chart !== this.#chartBefore)
      this.#arrive(
        hasSource && (this.#isAsked || sourceIsWrong || this.#chartBefore !== undefined),
      );
    this.#chartBefore = chart;
    if (this.#isOpen && panels && !this.#isLoading) this.#load(panels).catch(this.failed);
    if (this.chart.hasAttribute("editing") !== this.#isOpen) {
      this.chart.toggleAttribute("editing", this.#isOpen);
      scene.look({ blamed: undefined });
    }
    render(WIDE.matches ? this.#content() : nothing, this.#aside);
  }

  /** Called once it has. */
  refresh(): void {
    if (!this.#isOpen || !this.#editor) return;
    this.#editor.refresh();
    if (!this.#wantsFocus) return;
    this.#wantsFocus = false;
    // A phone's keyboard would cover the text before it has been read.
    if (WIDE.matches) this.#editor.focus();
    else this.#editor.box.scrollIntoView({ block: "nearest" });
  }

  #content(): unknown {
    if (!this.#isOpen) return nothing;
    return (
      this.#editor?.box ?? html`<section class="editor"><p class="hint">Loading…</p></section>`
    );
  }

  /** For the slot under the picture. */
  underPicture(): unknown {
    return WIDE.matches ? nothing : this.#content();
  }

  button(): TemplateResult | typeof nothing {
    if (!this.chart.scene?.state.hasSource || this.#isOpen) return nothing;
    return html`<button class="primary edits" @click=${() => this.#toggle()}>Edit rules</button>`;
  }
}
