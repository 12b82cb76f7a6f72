/** Editing in the picture: handles to drag, a menu to add to it, and a grid's cells. */
import { html, nothing, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import type { ParamInfo, Spot } from "../generated/view.js";
import { icon } from "./icons.js";
import { DRAG_PIXELS, roundedTo } from "./picture.js";
import type { Widget } from "./widget.js";

/** A new record at some x, or the record behind a spot. */
type Subject = { param: ParamInfo; x: string } | { param: ParamInfo; spot: Spot };

export class Editor {
  #subject: Subject | undefined;
  #dialog: HTMLDialogElement | undefined;
  #drag: { from: number; x: number; moved: boolean } | undefined;

  constructor(readonly widget: Widget) {}

  /** The list whose records lie along the picture's x, if the reader may edit it. */
  get addable(): ParamInfo | undefined {
    const { params, view, picture } = this.widget;
    const lists = params.filter((param) => param.along && this.widget.offers(param));
    const x = lists.length && picture.drawn?.x ? view.table(0)?.x : undefined;
    return lists.find((param) => param.along === x && param.fields?.[0]?.choices);
  }

  offerToAdd(pixel: number, pixelY = 0): void {
    const [param, [x, perPixel]] = [this.addable, this.widget.picture.xAt(pixel)];
    if (param && pixelY < (this.widget.picture.drawn?.height ?? 0))
      this.#open({ param, x: roundedTo(Math.max(x, 0), perPixel * 2) });
  }

  get isOpen(): boolean {
    return !!this.#subject;
  }

  close(): void {
    this.#dialog?.close();
    this.#subject = undefined;
  }

  #open(subject: Subject): void {
    this.#subject = subject;
    this.widget.redraw();
  }

  #write({ param, run, item }: Spot, cells: string[], finished = true): boolean {
    return this.widget.edit(
      (view) => view.withRecord(param, run, item ?? undefined, cells),
      finished,
    );
  }

  #moveTo(spot: Spot, x: number, finished: boolean): void {
    this.#write(spot, spot.cells.with(-1, roundedTo(Math.max(x, 0), spot.drag ?? 1)), finished);
  }

  #dragged(event: PointerEvent, spot: Spot): void {
    const { picture } = this.widget;
    if (event.type === "pointerdown") {
      (event.target as Element).setPointerCapture(event.pointerId);
      this.#drag = { from: event.clientX, x: Number(spot.cells.at(-1)), moved: false };
      return;
    }
    const drag = this.#drag;
    if (!drag) return;
    const finished = event.type !== "pointermove";
    const [left = 0, right = 0] = picture.drawn?.x?.pixels ?? [];
    const [here, perPixel] = [Number(spot.cells.at(-1)), spot.drag ?? 0];
    const middle = spot.rect[0] + spot.rect[2] / 2;
    // It stays in the picture, or its handle would go while it is held.
    const x = Math.min(
      Math.max(
        drag.x + (event.clientX - drag.from) * perPixel,
        here + (left + 2 - middle) * perPixel,
      ),
      here + (right - 2 - middle) * perPixel,
    );
    drag.moved ||=
      event.type === "pointermove" && Math.abs(event.clientX - drag.from) > DRAG_PIXELS / 2;
    picture.frozen = drag.moved && !finished;
    if (drag.moved) this.#moveTo(spot, finished ? here : x, finished);
    if (finished) this.#drag = undefined;
  }

  #handleKey(event: KeyboardEvent, spot: Spot, param: ParamInfo): void {
    const step = (param.fields?.at(-1)?.step ?? 1) * (event.shiftKey ? 10 : 1);
    const by = { ArrowRight: step, ArrowUp: step, ArrowLeft: -step, ArrowDown: -step }[event.key];
    if (by) this.#moveTo({ ...spot, drag: 1e-6 }, Number(spot.cells.at(-1)) + by, true);
    else if (event.key === "Delete" || event.key === "Backspace") {
      this.widget.picture.canvas.focus();
      this.#write(spot, []);
    } else return;
    event.preventDefault();
  }

  #spot(spot: Spot): TemplateResult | typeof nothing {
    const { widget } = this;
    const param = widget.params.find(({ name }) => name === spot.param);
    // A grid's cells are the chart's own controls, so they stay unless the link names others.
    if (!param || !(widget.offers(param) || (spot.drag === null && !widget.state.offered)))
      return nothing;
    const [left, top, width, height] = spot.rect;
    const place = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
    if (spot.drag === null) {
      return html`<button
        class="cell"
        .style=${place}
        aria-label="Edit ${spot.label}"
        @click=${() => this.#open({ param, spot })}
      ></button>`;
    }
    if (spot.run !== widget.run) return nothing;
    const dragged = (event: PointerEvent): void => this.#dragged(event, spot);
    return html`<div
      class="handle"
      .style=${place}
      role="slider"
      tabindex="0"
      title="Drag, or use the arrow keys. Delete removes it."
      aria-label=${spot.label}
      aria-valuemin="0"
      aria-valuemax=${param.fields?.at(-1)?.max ?? 0}
      aria-valuenow=${spot.cells.at(-1) ?? 0}
      @pointerdown=${dragged}
      @pointermove=${dragged}
      @lostpointercapture=${dragged}
      @keydown=${(event: KeyboardEvent) => this.#handleKey(event, spot, param)}
    ></div>`;
  }

  spots(): unknown[] {
    return this.widget.state.error
      ? []
      : (this.widget.picture.drawn?.spots.map((spot) => this.#spot(spot)) ?? []);
  }

  #addMenu(param: ParamInfo, x: string): TemplateResult {
    const { widget } = this;
    const [what, where] = param.fields ?? [];
    const add = (key: string): void => {
      widget.edit((view) => view.withRecord(param.name, widget.run, undefined, [key, x]));
      this.close();
    };
    return html`<h3 id="subject">Add at ${x} ${where?.unit}</h3>
      <div class="menu">
        ${what?.choices?.map((key, index) => html`<button @click=${() => add(key)}>${what.choiceLabels?.[index]}</button>`)}
      </div>`;
  }

  #cellForm(param: ParamInfo, spot: Spot): TemplateResult {
    const save = (event: SubmitEvent): void => {
      event.preventDefault();
      const typed = new FormData(event.target as HTMLFormElement);
      if (
        this.#write(
          spot,
          spot.cells.map((cell, index) => (typed.get(String(index)) as string | null) ?? cell),
        )
      )
        this.close();
    };
    // A frame's sandbox may forbid submitting a form, but it still hears Enter and clicks.
    const submit = (event: Event): void => {
      event.preventDefault();
      (event.currentTarget as HTMLElement)
        .closest("form")
        ?.dispatchEvent(new SubmitEvent("submit"));
    };
    return html`<h3 id="subject">${spot.label}</h3>
      <form @submit=${save}>
        ${param.fields?.map((field, index) =>
          field.kind === "number"
            ? html`<label
                >${field.label} (${field.unit})<input
                  name=${index}
                  inputmode="numeric"
                  placeholder="automatic"
                  .value=${spot.cells[index] ?? ""}
              /></label>`
            : nothing,
        )}
        ${this.widget.complaint ? html`<p role="alert">${this.widget.complaint}</p>` : nothing}
        <div class="bar">
          <button class="primary" @click=${submit}>Save</button>
          ${spot.item === null ? nothing : html`<button type="button" @click=${() => this.#write(spot, []) && this.close()}>Drop ${param.hint}</button>`}
        </div>
      </form>`;
  }

  readonly #show = (dialog: Element | undefined): void => {
    this.#dialog = dialog as HTMLDialogElement | undefined;
    // It is not in the page until this render has ended.
    queueMicrotask(() => this.#dialog?.isConnected && this.#dialog.showModal());
  };

  dialog(): TemplateResult | typeof nothing {
    const subject = this.#subject;
    if (!subject) return nothing;
    const closed = (): void => {
      this.#subject = undefined;
      this.widget.complaint = "";
      this.widget.redraw();
    };
    return html`<dialog
      aria-labelledby="subject"
      ${ref(this.#show)}
      @close=${closed}
      @pointerdown=${(event: Event) => event.target === this.#dialog && this.close()}
    >
      <div>
        ${"spot" in subject ? this.#cellForm(subject.param, subject.spot) : this.#addMenu(subject.param, subject.x)}
        <button class="dismiss" aria-label="Close" @click=${() => this.close()}>
          ${icon("close")}
        </button>
      </div>
    </dialog>`;
  }
}
