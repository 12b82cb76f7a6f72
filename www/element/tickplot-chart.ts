import { config, modules } from "../api/loader.js";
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

let hostStyles: CSSStyleSheet | undefined;

/**
 * A live chart. It shows its own children until it has drawn, and loads nothing until it comes
 * near the screen. It fires `change` when a reader moves a control, and `draw` after each redraw.
 */
export class TickplotChart extends Base {
  static observedAttributes = ["link"];

  readonly #root = this.attachShadow({ mode: "open" });
  #loop: Loop | undefined;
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
      hostStyles.replaceSync(":host{display:block}:host([hidden]){display:none}");
    }
    this.#root.adoptedStyleSheets = [hostStyles];
    this.#root.append(document.createElement("slot"));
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

  /** @internal */
  attributeChangedCallback(): void {
    if (this.#loop) this.#loop.linkChanged();
    else void this.#wake();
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
    this.#loop?.free();
    this.#loop = undefined;
    this.#isNear = false;
    this.#root.replaceChildren(document.createElement("slot"));
  }

  async #wake(): Promise<void> {
    try {
      if (this.#isNear && !this.#loop) {
        const [{ Loop }] = await Promise.all([import("./index.js"), modules.load(this.link)]);
        if (this.isConnected) this.#loop ??= new Loop(this, this.#root, modules, config);
      }
      this.#loop?.setNear(this.#isNear);
    } catch (cause) {
      // The author's own content stays, and the next link tries again.
      console.error("Tickplot could not load.", cause);
      this.dispatchEvent(new Event("error"));
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tickplot-chart": TickplotChart;
  }
}
