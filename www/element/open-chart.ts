import type { Module, Modules } from "../api/loader.js";
import type { View } from "../generated/all.js";

/** Keeps a link open in a module that has its chart. */
export class OpenChart {
  /** The last chart that could be opened. */
  view: View | undefined;
  /** The link that `view` was given, and its canonical spelling. */
  link: string | undefined;
  tidyLink = "";
  module: Module | undefined;

  constructor(readonly modules: Modules) {}

  isOpen(link: string, needsPlus: boolean): boolean {
    const full = this.modules.full();
    return (
      link === this.link && (!full || full === this.module) && (!needsPlus || !!this.module?.Play)
    );
  }

  /** Returns the download to wait for, if the link needs one. */
  open(link: string, holdAxes: boolean, needsPlus: boolean): Promise<unknown> | undefined {
    const module = this.modules.ready(link, needsPlus);
    if (!module) return this.modules.load(link, needsPlus);
    const view = (module === this.module && this.view) || module.newView();
    view.open(link, holdAxes);
    const tidyLink = view.link();
    // Only the full module can say that there is no such chart, and which is meant.
    if (tidyLink === undefined && module !== this.modules.full()) {
      if (view !== this.view) view.free();
      this.link = undefined;
      return this.modules.loadFull();
    }
    if (view !== this.view) this.close();
    [this.module, this.view, this.link, this.tidyLink] = [module, view, link, tidyLink ?? ""];
    return undefined;
  }

  /** Leaves a view with no chart. */
  clear(): void {
    this.close();
    this.abandon();
  }

  /** The same after a fault, when the wasm may still hold the view, which can then not be freed. */
  abandon(): void {
    this.view = this.module?.newView();
    this.link = undefined;
  }

  close(): void {
    this.view?.free();
    this.view = this.link = undefined;
  }
}
