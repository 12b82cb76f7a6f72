import { config } from "../api/loader.js";
import { type Release, release, renew } from "../api/release.js";
import type { Loop } from "./loop.js";
import type { Scene } from "./scene.js";

/** The `detail` of a `change` event. */
export interface ChartChange {
  link: string;
  /** False while a slider or a handle is still held. */
  finished: boolean;
}

// Node has no elements, and must still be able to import this.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** What a chart holds free until it has drawn, unless it is given a `height`. */
const USUAL_HEIGHT = "400";
/** A guess, until the link has been read. */
const IS_VALUE = /parts(=|%3D)value/i;
// A table's cell, a float or a flex item takes its width from the grid, which is empty.
const HOST_CSS =
  ":host{display:block}:host([inline]){display:inline}:host([hidden]){display:none}" +
  ":host(:not([inline]))>slot{display:block}" +
  ':host(:not([inline]))::before{content:"";display:grid;grid-template-columns:minmax(250px,600px);overflow:hidden}';

let hostStyles: CSSStyleSheet | undefined;
const loops = new Map<Release, typeof Loop>();

/**
 * A live chart. It shows its own children until it has drawn, and loads nothing until it comes
 * near the screen. It fires `change` when a reader moves a control, and `draw` after each redraw.
 */
export class TickplotChart extends Base {
  static observedAttributes = ["link", "height"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #fallback = document.createElement("slot");
  #loop: Loop | undefined;
  #release = release;
  #isNear = false;
  readonly #sight = new IntersectionObserver(
    (entries) => {
      this.#isNear = entries.at(-1)?.isIntersecting ?? false;
      void this.#wake();
    },
    { rootMargin: "400px" },
  );

  constructor() {
    super();
    if (!hostStyles) {
      hostStyles = new CSSStyleSheet();
      hostStyles.replaceSync(HOST_CSS);
    }
    this.#root.adoptedStyleSheets = [hostStyles];
    this.#root.append(this.#fallback);
    this.addEventListener("error", () => void this.#renew());
  }

  /** The chart's link. It follows the reader's changes. */
  get link(): string {
    return this.getAttribute("link") ?? "";
  }

  set link(link: string) {
    this.setAttribute("link", link);
  }

  /** @internal The run that the controls turn to when the link is next set. */
  runToPick = 0;

  /** @internal The explorer's panels are views of the same scene. */
  get scene(): Scene | undefined {
    return this.#loop?.scene;
  }

  /** @internal Draws it from now on wherever it is, as for printing. */
  keepAwake(): void {
    this.#sight.disconnect();
    this.#isNear = true;
    void this.#wake();
  }

  /** @internal */
  attributeChangedCallback(): void {
    if (this.#loop) return this.#loop.linkChanged();
    this.toggleAttribute("inline", IS_VALUE.test(this.link));
    this.#fallback.style.minHeight = `${this.getAttribute("height") ?? USUAL_HEIGHT}px`;
    void this.#wake();
  }

  /** @internal */
  connectedCallback(): void {
    // A link that was set before the element was defined hides the setter.
    const early = Object.getOwnPropertyDescriptor(this, "link");
    if (early && Reflect.deleteProperty(this, "link")) this.link = early.value as string;
    this.#sight.observe(this);
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#sight.disconnect();
    this.#stop();
    this.#isNear = false;
  }

  #stop(): void {
    this.#loop?.free();
    this.#loop = undefined;
    this.#root.replaceChildren(this.#fallback);
  }

  async #wake(): Promise<void> {
    try {
      if (this.#isNear && !this.#loop) {
        const own = (this.#release = release);
        // What is already here is used at once, since printing does not wait.
        const needs = [this.link, !!this.getAttribute("group")] as const;
        let Made = own.modules.ready(...needs) && loops.get(own);
        Made ??= (await Promise.all([own.loadLoop(), own.modules.load(...needs)]))[0];
        loops.set(own, Made);
        if (this.isConnected) this.#loop ??= new Made(this, this.#root, own.modules, config);
      }
      this.#loop?.setNear(this.#isNear);
    } catch (cause) {
      // The author's own content stays, and the next link tries again.
      console.error("Tickplot could not load.", cause);
      this.dispatchEvent(new Event("error"));
    }
  }

  async #renew(): Promise<void> {
    if (!(await renew(this.#release))) return void (this.#fallback.style.minHeight = "");
    this.#stop();
    await this.#wake();
  }
}

globalThis.addEventListener?.("beforeprint", () => {
  for (const chart of document.querySelectorAll("tickplot-chart")) chart.keepAwake();
});

declare global {
  interface HTMLElementTagNameMap {
    "tickplot-chart": TickplotChart;
  }
}
