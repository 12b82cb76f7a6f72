/** The explorer's tools. They work on the chart that is open. */
import type { TemplateResult } from "lit-html";
import type { TickplotChart } from "../../tickplot.js";
import type { Way } from "../trail.js";
import { CourseTools } from "../course/index.js";
import { about } from "./about.js";
import { compare } from "./compare.js";
import { Context, type Tools } from "./context.js";
import { Measurements } from "./measurements.js";
import { Share } from "../share/dialog.js";
import { Solve } from "./solve.js";
import { sweep } from "./sweep.js";
import { Table } from "./table.js";

export type PanelName = "table" | "compare" | "sweep" | "solve" | "measurements" | "about";

export class Panels {
  readonly context: Context;
  readonly #panels: Record<PanelName, { render(): TemplateResult }>;
  readonly #share: Share;
  readonly course: CourseTools;

  constructor(
    chart: TickplotChart,
    readonly tools: Tools,
    update: () => void,
  ) {
    const context = (this.context = new Context(chart, tools, update));
    this.#share = new Share(context);
    this.course = new CourseTools(context);
    this.#panels = {
      table: new Table(context),
      solve: new Solve(context),
      measurements: new Measurements(context),
      compare: { render: () => compare(context) },
      sweep: { render: () => sweep(context) },
      about: { render: () => about(context) },
    };
  }

  render(name: PanelName): TemplateResult {
    return this.#panels[name].render();
  }

  /** Comparing needs a second run, so there is one at once. */
  beginComparing(): void {
    if (this.context.scene.state.runs.length === 1) this.context.addRun();
  }

  overlay(param: string): void {
    this.context.scene.edit((view) => this.context.tools.withChoicesOverlaid(view, param));
  }

  /** Called after each redraw of the chart. */
  refresh(): void {
    this.#share.refresh();
    this.course.refresh();
  }

  carried({ id, link, sources, isReturn }: Way): string {
    if (isReturn) return this.tools.adopting(link, sources, true);
    // A first visit keeps what its preset gives, where nothing was typed for it.
    return this.tools.adopting(link, [this.tools.adopting(id, sources, true)], false);
  }

  /** Called when the reader goes to another address. */
  leave(): void {
    this.#share.close();
    this.course.leave();
  }

  share(group: "share" | "export"): void {
    this.#share.open(group);
  }
}
