import type { Widget } from "../../element/widget.js";
import type * as ToolsModule from "../../generated/tools.js";
import type { ParamInfo } from "../../generated/view.js";
import type { TickplotChart } from "../../tickplot.js";

export type Tools = typeof ToolsModule;

/** What every panel works with. */
export class Context {
  readonly catalogue: ToolsModule.ChartInfo[];

  constructor(
    readonly chart: TickplotChart,
    readonly tools: Tools,
    /** Renders the page again. */
    readonly update: () => void,
  ) {
    this.catalogue = tools.charts();
  }

  /** Panels are only shown once the chart has drawn. */
  get widget(): Widget {
    return this.chart.widget!;
  }

  get link(): string {
    return this.widget.link ?? this.chart.link;
  }

  /** The number parameters that apply to the run being edited. */
  get numberParams(): ParamInfo[] {
    const { params, state } = this.widget;
    return params.filter(({ kind }, index) => kind === "number" && state.controls[index]?.applies);
  }

  /** A parameter's name in the link, for the run being edited. */
  ofEditedRun(name: string): string {
    return this.widget.run ? `${name}.${this.widget.run + 1}` : name;
  }

  /** Sets several of the whole chart's parameters as one edit. */
  setAll(texts: Record<string, string | undefined>): boolean {
    const entries = Object.entries(texts);
    return entries.every(([name, text], index) =>
      this.widget.set(name, text, index === entries.length - 1, 0),
    );
  }

  /** Adds a copy of the run being edited, and turns the controls to it. */
  addRun(): void {
    const { widget } = this;
    const next = widget.state.runs.length;
    if (widget.edit(() => this.tools.addRun(this.link, widget.run))) widget.run = next;
  }
}
