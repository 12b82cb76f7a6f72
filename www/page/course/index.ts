/** The explorer's side of a course: its files, and the palette to build it from. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Part, Piece } from "../../generated/all.js";
import type { Context } from "../panels/context.js";
import { Builder, type Tool } from "./builder.js";
import { Files } from "./files.js";

const MOVE_ICON = "M4 2v11l3-3 2 4 2-1-2-4h4z";
const CLICK_ICON = "M5 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0";

export class CourseTools {
  readonly #files: Files;
  readonly #builder: Builder;
  readonly #pieces: Piece[];
  /** The palette's group that is unfolded. */
  #group: string | undefined;

  constructor(readonly context: Context) {
    this.#files = new Files(context);
    this.#builder = new Builder(context);
    this.#pieces = context.tools.pieces();
    document.addEventListener("keydown", (event) => this.#undoByKey(event));
  }

  leave(): void {
    this.#files.leave();
    this.#builder.leave();
  }

  /** The view goes to the picked run's click, but the link does not say which run that is. */
  keepView(): void {
    const { tools, scene } = this.context;
    const course = scene.state.hasCourse && scene.state.run > 0 && tools.course(scene.view, 0);
    if (course) scene.edit((view) => tools.withView(view, ...course.view.across), undefined, false);
  }

  /** Called after each redraw of the chart. */
  refresh(): void {
    const { state, looking, look } = this.context.scene;
    if (state.hasCourse && !looking.hands) look({ hands: this.#builder });
  }

  #undoByKey(event: KeyboardEvent): void {
    const name = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    const isInField = (event.composedPath()[0] as Element).matches("input, textarea, dialog *");
    if (!this.context.scene.state.hasCourse || isInField || !/^[yz]$/.test(name)) return;
    event.preventDefault();
    if (name === "y" || event.shiftKey) this.#builder.redo();
    else this.#builder.undo();
  }

  #tool(tool: Tool, label: string, icon: string, tone = "ink"): TemplateResult {
    return html`<button
      aria-pressed=${this.#builder.tool === tool}
      @click=${() => this.#builder.choose(tool)}
    >
      <svg class=${tone} viewBox="0 0 16 16" aria-hidden="true"><path d=${icon} /></svg>${label}
    </button>`;
  }

  #held(part: Part | null): TemplateResult {
    const builder = this.#builder;
    if (!part) {
      const hints = {
        move: "Tap an object or a click to change it.",
        click: "Tap the path where the press is.",
      };
      return html`<p class="hint">
        ${hints[builder.tool as "move"] ?? "Tap a cell of the level."}
      </p>`;
    }
    const remove = (): void => {
      builder.change({ remove: part.id });
      this.context.scene.focusPicture();
    };
    return html`<p>${part.name}</p>
      ${
        part.sides
          ? html`<button title="R" @click=${() => builder.change({ turn: part.id })}>Turn</button>
              <button title="F" @click=${() => builder.change({ flip: part.id })}>Flip</button>`
          : html`<button aria-label="A tick earlier" @click=${() => builder.nudge(part, [-1, 0])}>
                −1
              </button>
              <button aria-label="A tick later" @click=${() => builder.nudge(part, [1, 0])}>
                +1
              </button>`
      }
      <button class="once" @click=${remove}>Delete</button>`;
  }

  #palette(): TemplateResult {
    const groups = [...new Set(this.#pieces.map(({ group }) => group))];
    const unfold = (group: string): void =>
      this.context.change(() => (this.#group = group === this.#group ? undefined : group));
    const shown = this.#pieces.filter(({ group }) => group === this.#group);
    return html`<div class="tabs">
        ${groups.map((group) => html`<button aria-expanded=${group === this.#group} @click=${() => unfold(group)}>${group}</button>`)}
      </div>
      ${shown.length ? html`<div class="pieces">${shown.map(({ id, label, icon, tone }) => this.#tool(id, label, icon, tone))}</div>` : nothing}`;
  }

  render(): TemplateResult | typeof nothing {
    if (!this.context.scene.state.hasCourse) return nothing;
    const builder = this.#builder;
    return html`<section class="course-tools" aria-label="The level">
      ${this.#files.render()}
      <div class="pieces">
        ${this.#tool("move", "Move", MOVE_ICON)}${this.#tool("click", "Click", CLICK_ICON)}
        <span class="spacer"></span>
        <button aria-disabled=${!builder.past.length} @click=${() => builder.undo()}>Undo</button>
        <button aria-disabled=${!builder.future.length} @click=${() => builder.redo()}>Redo</button>
      </div>
      ${this.#palette()}
      <div class="pieces held">${this.#held(builder.held)}</div>
    </section>`;
  }
}
