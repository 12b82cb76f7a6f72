/** The units in which x and y were measured: the reader's choice, or else what the table says. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { TableRead } from "../../generated/all.js";
import type { ColumnInfo } from "../../generated/all.js";
import { type Option, select } from "../fields.js";

export type Axis = 0 | 1;
/** An empty one is the column's own. */
export type Units = [x: string, y: string];

const CLOCKS = ["s", "ms", "frames"];

function options({ units, label }: ColumnInfo): Option[] {
  return units.map((unit, index) => [index ? unit : "", unit || `${label.toLowerCase()}s`]);
}

export class MeasuredUnits {
  #chosen: (string | undefined)[] = [];
  #told: (string | undefined)[] = [];
  /** The table's x is a time, and the chart's is not. */
  #isTimeAmiss = false;

  /** Takes those of a link, or with none forgets the reader's choices. */
  reset(units?: Units): void {
    [this.#chosen, this.#told, this.#isTimeAmiss] = [units ?? [], [], false];
  }

  /** What a table newly says of a unit counts for more than a choice made for an earlier one. */
  hear({ units, headings }: TableRead, plotted: ColumnInfo[], all: ColumnInfo[]): void {
    const keys = all.filter(({ numeric }) => numeric).map(({ key }) => key);
    const isOurCsv = keys.length > 2 && headings.join() === keys.join();
    plotted.forEach((column, axis) => {
      const named = (name: string): Option | undefined =>
        options(column).find(([, it]) => it === name);
      const told = isOurCsv ? "" : units[axis]?.map(named).find(Boolean)?.[0];
      if (told !== undefined && told !== this.#told[axis]) this.#chosen[axis] = undefined;
      this.#told[axis] = told;
    });
    this.#isTimeAmiss = this.#told[0] === undefined && CLOCKS.includes(units[0][0] ?? "");
  }

  /** With nothing said, y is in the unit that its axis shows. */
  of(plotted: ColumnInfo[]): Units {
    const [x = "", y = ""] = plotted.map((column, axis) => {
      const wanted = [this.#chosen[axis], this.#told[axis], axis ? column.alias?.[1] : ""];
      return wanted.find((unit) => options(column).some(([value]) => value === unit));
    });
    return [x, y];
  }

  question(
    plotted: ColumnInfo[],
    axis: Axis,
    changed: () => void,
  ): TemplateResult | typeof nothing {
    const column = plotted[axis];
    if (!column || column.units.length < 2) return nothing;
    const choose = (unit: string): void => {
      this.#chosen[axis] = unit;
      changed();
    };
    return html`<label
      >${axis ? column.label : "x"} measured in
      ${select(options(column), this.of(plotted)[axis], choose)}</label
    >`;
  }

  warning(x: ColumnInfo): TemplateResult | typeof nothing {
    if (!this.#isTimeAmiss) return nothing;
    return html`<p class="warning">
      The table's x looks like a time, but this curve's x is ${x.label.toLowerCase()}.
    </p>`;
  }
}
