import type { Drawn, View } from "../generated/all.js";

/** To fill the room of a placeholder, a figure may be as low as this. */
export const LEAST_SQUEEZED = 170;

/** The canvas and its size. Only `measure` reads the layout, which a slider step must not. */
export class Surface {
  /** None while the element is hidden. */
  hostWidth: number;
  #width = 0;
  #height = 0;
  #density = 0;
  #canvas: HTMLCanvasElement | undefined;
  readonly #sizes: ResizeObserver;

  /** `resized` is told whether the element was hidden until now. */
  constructor(
    readonly host: HTMLElement,
    readonly box: HTMLElement,
    resized: (wasHidden: boolean) => void,
  ) {
    this.hostWidth = host.clientWidth;
    this.#sizes = new ResizeObserver(() => {
      const wasHidden = !this.hostWidth;
      if (!wasHidden && host.clientWidth !== this.hostWidth) this.keepRoom(0);
      this.hostWidth = host.clientWidth;
      // Drawing changes sizes, which may not happen while they are being reported.
      if (this.measure() || wasHidden) requestAnimationFrame(() => resized(wasHidden));
    });
    this.#sizes.observe(host);
  }

  get #stage(): HTMLElement | null {
    return this.box.querySelector(".stage");
  }

  /** Returns whether the size changed. */
  measure(): boolean {
    const stage = this.#stage;
    if (!stage) return !this.box.isConnected;
    this.#sizes.observe(stage);
    const [width, height] = [stage.clientWidth || this.hostWidth, stage.clientHeight];
    if (width === this.#width && height === this.#height && devicePixelRatio === this.#density)
      return false;
    [this.#width, this.#height, this.#density] = [width, height, devicePixelRatio];
    return true;
  }

  /** Makes the element at least this tall, and no taller if its picture can give. 0 lets it be. */
  keepRoom(height: number): void {
    this.box.style.cssText = height ? `--room:${height}px;--least:${LEAST_SQUEEZED}px` : "";
  }

  draw(view: View, dark: boolean, runsAreNamed: boolean): Drawn | null {
    if (!this.#canvas?.isConnected) {
      this.#canvas = this.box.querySelector("canvas")!;
      // The first call sets the options. An opaque canvas is cheaper to put on the screen.
      this.#canvas.getContext("2d", { alpha: false });
    }
    view.resize(this.#width, this.#height, runsAreNamed);
    return view.draw(this.#canvas, devicePixelRatio, dark);
  }

  focus(focusVisible?: false): void {
    this.#canvas?.focus({ preventScroll: true, focusVisible });
  }

  free(): void {
    this.#sizes.disconnect();
    // Safari keeps a canvas's memory long after it is dropped.
    if (this.#canvas) this.#canvas.width = this.#canvas.height = 0;
  }
}
