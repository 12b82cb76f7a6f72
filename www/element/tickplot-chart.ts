import { config, loadWidget } from "../api/loader.js";
import type { Widget } from "./widget.js";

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

  /** @internal The explorer's panels work on this. */
  widget: Widget | undefined;

  readonly #root = this.attachShadow({ mode: "open" });
  #near = false;
  readonly #sight = new IntersectionObserver(
    (entries) => {
      this.#near = entries.at(-1)?.isIntersecting ?? false;
      void this.#wake();
    },
    { rootMargin: "400px" },
  );

  constructor() {
    super();
    if (!hostStyles)
      (hostStyles = new CSSStyleSheet()).replaceSync(
        ":host{display:block}:host([hidden]){display:none}",
      );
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

  /** @internal */
  attributeChangedCallback(): void {
    this.widget?.show(this.link);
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
    this.widget?.free();
    this.widget = undefined;
    this.#near = false;
    this.#root.replaceChildren(document.createElement("slot"));
  }

  async #wake(): Promise<void> {
    if (this.#near && !this.widget) {
      // Where loading fails, the author's own content stays.
      const module = await loadWidget().catch((cause: unknown) =>
        console.error("Tickplot could not load.", cause),
      );
      if (module && this.isConnected) this.widget ??= new module.Widget(this, this.#root, config);
    }
    this.widget?.setNear(this.#near);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "tickplot-chart": TickplotChart;
  }
}
