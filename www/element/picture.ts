/** The canvas: its size, its crosshair, and zooming by pointer and by keys. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Drawn } from "../generated/view.js";
import { swatch } from "./answers.js";
import type { Widget } from "./widget.js";

/** A press that moves further than this is a drag, not a click. */
export const DRAG_PIXELS = 5;

/** Rounds to about a pixel's worth, so that links stay short. */
export function roundedTo(value: number, perPixel: number): string {
  return String(Number(value.toFixed(Math.min(12, Math.max(0, Math.ceil(-Math.log10(perPixel)))))));
}

export class Picture {
  readonly canvas = document.createElement("canvas");
  drawn: Drawn | null = null;
  cursor: number | undefined;
  hostWidth = 0;
  /** The link came from a control, so the axes should stay put. */
  holdsAxes = false;
  /** A handle is being dragged, so the axes must stay put. */
  frozen = false;
  #byKeys = false;
  #pressedAt: number | undefined;
  #draggedTo: number | undefined;
  #size = "";
  readonly #sizes = new ResizeObserver(() => this.#resized());

  constructor(readonly widget: Widget) {
    const { canvas } = this;
    // The first call sets the options. An opaque canvas is cheaper to put on the screen.
    canvas.getContext("2d", { alpha: false });
    canvas.role = "img";
    canvas.onpointerdown = (event) => this.#press(event);
    canvas.onpointermove = (event) => this.#move(event);
    canvas.onpointerup = (event) => this.#lift(event);
    canvas.onpointercancel = canvas.onblur = () => this.#leave();
    canvas.onpointerleave = (event) => event.pointerType === "mouse" && this.#leave();
    canvas.onkeydown = (event) => this.#key(event);
  }

  watch(host: HTMLElement): void {
    this.hostWidth = host.clientWidth;
    this.#sizes.observe(host);
  }

  unwatch(): void {
    this.#sizes.disconnect();
    // Safari keeps a canvas's memory long after it is dropped.
    this.canvas.width = this.canvas.height = 0;
  }

  /** Reads the layout, which a slider step must never do. Returns whether the size changed. */
  measure(): boolean {
    const stage = this.canvas.closest(".stage");
    if (!stage) return true;
    this.#sizes.observe(stage);
    const width = stage.clientWidth || this.hostWidth;
    // Room to spare keeps the sliders on a phone's screen too.
    const height = Math.round(Math.min(Math.max(width * 0.54, 270), 470));
    const size = `${width} ${devicePixelRatio}`;
    this.widget.view.resize(width, height);
    return this.#size !== (this.#size = size);
  }

  #resized(): void {
    const wasHidden = !this.hostWidth;
    this.hostWidth = this.widget.host.clientWidth;
    if (wasHidden) this.widget.theme.forget();
    // Drawing changes sizes, which may not happen while they are being reported.
    if (this.measure() || wasHidden) requestAnimationFrame(() => this.widget.redraw());
  }

  draw(): void {
    const { view, state, replay } = this.widget;
    if (this.cursor !== undefined)
      this.cursor = state.cursors ? Math.min(this.cursor, state.cursors - 1) : undefined;
    view.point(this.cursor, replay.isOpen, this.frozen);
    const before = this.drawn;
    const drawn = (this.drawn = view.draw(this.canvas, devicePixelRatio, this.widget.dark));
    if (
      drawn &&
      (drawn.width !== before?.width || drawn.height !== before.height || !drawn.x !== !before.x)
    ) {
      this.canvas.style.cssText = `width:${drawn.width}px;height:${drawn.height}px`;
      this.canvas.tabIndex = 0;
    }
  }

  describe(): void {
    const keys = this.drawn?.x ? " Arrow keys read values; plus and minus zoom." : "";
    this.canvas.ariaLabel = `${this.widget.state.title} ${this.widget.view.summary()}${keys}`;
  }

  moveCursor(cursor: number | undefined, byKeys = false): void {
    if (cursor === this.cursor) return;
    this.cursor = cursor;
    this.#byKeys = byKeys;
    this.widget.redraw();
  }

  /** The x at a pixel column, and how much a pixel is worth. */
  xAt(pixel: number): [x: number, perPixel: number] {
    const [[from, to], [left, right]] = this.drawn?.x
      ? [this.drawn.x.values, this.drawn.x.pixels]
      : [
          [0, 1],
          [0, 1],
        ];
    const perPixel = (to - from) / (right - left);
    return [from + (pixel - left) * perPixel, perPixel];
  }

  /** The crosshair's pixel column or, without one in view, the middle. */
  get focusPixel(): number {
    const [left = 0, right = 0] = this.drawn?.x?.pixels ?? [];
    const pixel = this.cursor === undefined ? undefined : this.widget.view.cursorPixel(this.cursor);
    return pixel !== undefined && pixel >= left - 1 && pixel <= right + 1
      ? pixel
      : (left + right) / 2;
  }

  #zoomTo(fromPixel: number, toPixel: number): void {
    const [[from, perPixel], [to]] = [this.xAt(fromPixel), this.xAt(toPixel)];
    if (to - from < 1e-6) return;
    this.widget.set("zoom", `${roundedTo(from, perPixel)}:${roundedTo(to, perPixel)}`, true, 0);
  }

  zoomIn(): void {
    const [left = 0, right = 0] = this.drawn?.x?.pixels ?? [];
    const around = this.focusPixel;
    this.#zoomTo((left + around) / 2, (around + right) / 2);
  }

  zoomOut(): void {
    if (this.widget.state.zoomed) this.widget.set("zoom", undefined, true, 0);
  }

  #press(event: PointerEvent): void {
    this.#move(event);
    if (event.pointerType !== "mouse" || event.button !== 0 || !this.drawn?.x) return;
    this.#pressedAt = event.offsetX;
    this.canvas.setPointerCapture(event.pointerId);
  }

  #move({ offsetX, offsetY }: PointerEvent): void {
    const { view, replay } = this.widget;
    if (
      this.#pressedAt !== undefined &&
      (this.#draggedTo !== undefined || Math.abs(offsetX - this.#pressedAt) > DRAG_PIXELS)
    ) {
      const [left = 0, right = 0] = this.drawn?.x?.pixels ?? [];
      this.#draggedTo = Math.min(Math.max(offsetX, left), right);
      this.widget.redraw();
    }
    if (!replay.isPlaying) this.moveCursor(view.cursorAt(offsetX, offsetY));
  }

  #lift({ offsetX, offsetY }: PointerEvent): void {
    const [from, to] = [this.#pressedAt, this.#draggedTo];
    this.#pressedAt = this.#draggedTo = undefined;
    if (from === undefined) return;
    if (to === undefined) this.widget.editor.offerToAdd(offsetX, offsetY);
    else if (Math.abs(to - from) > DRAG_PIXELS)
      this.#zoomTo(Math.min(from, to), Math.max(from, to));
    this.widget.redraw();
  }

  #leave(): void {
    this.#pressedAt = this.#draggedTo = undefined;
    if (!this.widget.replay.isOpen) this.moveCursor(undefined);
  }

  #key(event: KeyboardEvent): void {
    const { state, replay, editor, view } = this.widget;
    if (!state.cursors || event.ctrlKey || event.metaKey || event.altKey) return;
    const go = (cursor: number) => () => {
      replay.pause();
      this.moveCursor(Math.min(Math.max(cursor, 0), state.cursors - 1), true);
    };
    const by = (rows: number) =>
      go(this.cursor === undefined ? (view.cursorAt(0, 0) ?? 0) : this.cursor + rows);
    const stride = event.shiftKey ? 10 : 1;
    const page = Math.ceil(state.cursors / 10);
    const action = {
      ArrowRight: by(stride),
      ArrowUp: by(stride),
      ArrowLeft: by(-stride),
      ArrowDown: by(-stride),
      PageUp: by(page),
      PageDown: by(-page),
      Home: go(0),
      End: go(Infinity),
      Escape: () => this.#leave(),
      Enter: () => editor.offerToAdd(this.focusPixel),
      " ": () => replay.toggle(),
      "+": () => this.zoomIn(),
      "=": () => this.zoomIn(),
      "-": () => this.zoomOut(),
    }[event.key];
    if (!action) return;
    // Or the keys would scroll the article around an embed.
    event.preventDefault();
    action();
  }

  /** The values under the crosshair, and the range that is being dragged out. */
  overlays(): TemplateResult {
    const { view, replay } = this.widget;
    const readout = this.cursor === undefined || this.frozen ? null : view.read(this.cursor);
    const [from = 0, to] = [this.#pressedAt, this.#draggedTo];
    const [width, pixel] = [this.drawn?.width ?? 0, readout ? this.focusPixel : 0];
    // On the side with more room, and far enough in for a readout's usual width.
    const inset = (edge: number): number => Math.max(0, Math.min(edge + 12, width - 300));
    const side = pixel > width / 2 ? `right:${inset(width - pixel)}px` : `left:${inset(pixel)}px`;
    return html`${to === undefined ? nothing : html`<div class="selection" .style=${`left:${Math.min(from, to)}px;width:${Math.abs(to - from)}px`}></div>`}
      <div aria-live=${this.#byKeys ? "polite" : "off"} aria-atomic="true">
        ${
          readout && !replay.isPlaying
            ? html`<div class="readout" .style=${side}>
                <b>${readout.heading}</b>
                ${readout.lines.map((line) => html`<div><span>${line.run === null ? nothing : swatch(this.widget, line.run)}${line.label}</span> ${line.text}</div>`)}
              </div>`
            : nothing
        }
      </div>`;
  }
}
