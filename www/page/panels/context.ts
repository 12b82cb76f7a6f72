import type { Scene } from "../../element/scene.js";
import type * as ToolsModule from "../../generated/all.js";
import type { TickplotChart } from "../../tickplot.js";

export type Tools = typeof ToolsModule;

/** What every panel works with. */
export class Context {
  readonly catalogue: ToolsModule.ChartInfo[];
  #rewritten: { of: string; is: ToolsModule.Rewritten | null } | undefined;

  constructor(
    readonly chart: TickplotChart,
    readonly tools: Tools,
    /** Renders the page again. */
    readonly update: () => void,
  ) {
    this.catalogue = tools.charts();
  }

  /** Panels are only shown once the chart has drawn. */
  get scene(): Scene {
    return this.chart.scene!;
  }

  get link(): string {
    return this.chart.link;
  }

  /** The parts of the link that belong to the whole chart. */
  get settings(): ToolsModule.Settings {
    return this.tools.settings(this.scene.view);
  }

  /** The picked run as rules. It takes two runs to make, so it is kept while the link stays. */
  get rewritten(): ToolsModule.Rewritten | null {
    const { view, link, state } = this.scene;
    const of = `${state.run} ${link}`;
    if (this.#rewritten?.of !== of)
      this.#rewritten = { of, is: this.tools.rewritten(view, state.run) };
    return this.#rewritten.is;
  }

  table(run = 0): ToolsModule.TableInfo | null {
    return this.tools.table(this.scene.view, run);
  }

  /** Changes a panel's own state, and renders it. */
  change(write: () => unknown): void {
    write();
    this.update();
  }

  /** What the link gives a parameter. */
  textOf(name: string, run = 0): string | undefined {
    return this.tools.textOf(this.scene.view, name, run);
  }

  /** The number parameters that apply to the run being edited. */
  get numberParams(): ToolsModule.ParamInfo[] {
    const { params, state } = this.scene;
    return params.filter(({ kind }, index) => kind === "number" && state.controls[index]?.applies);
  }

  /** Adds a copy of the run being edited, and turns the controls to it. */
  addRun(): void {
    const { edit, look, state } = this.scene;
    if (edit((view) => this.tools.withRunAdded(view, state.run))) look({ run: state.runs.length });
  }
}
