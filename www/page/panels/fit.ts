/** Fits chosen parameters to the measurements, and lists what is left over. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Fitted } from "../../generated/tools.js";
import { checkbox } from "../fields.js";
import type { Context } from "./context.js";
import { LongWork } from "./long-work.js";

const MOST_RESIDUALS_LISTED = 200;

export class Fit {
  #chart = "";
  #chosen = new Set<string>();
  #listsResiduals = false;
  #residuals: { link: string; rows: string[][] } | undefined;
  readonly #work: LongWork;

  constructor(readonly context: Context) {
    this.#work = new LongWork(context);
  }

  async #fit(names: string[]): Promise<void> {
    const { tools, widget, link } = this.context;
    const fitted = (await this.#work.run(() =>
      tools.Task.fit(
        link,
        names.map((name) => this.context.ofEditedRun(name)),
      ),
    )) as Fitted | undefined;
    if (!fitted) return;
    const zoom = this.#zoomToPoints();
    widget.edit(() => fitted.link, !zoom);
    if (zoom) widget.set("zoom", zoom, true, 0);
    await Promise.resolve();
    const values = widget.params.flatMap(({ name, label }, index) =>
      names.includes(name) ? [`${label} ${widget.state.controls[index]?.text}`] : [],
    );
    const table = widget.view.table(0);
    const column = table?.columns.find(({ key }) => key === table.y);
    const [factor, unit] = column?.alias ?? [1, column?.unit ?? ""];
    const rms = Number((fitted.rms * factor).toFixed(9));
    this.#work.say(
      `${values.join(", ")}. The RMS error left is ${Number(rms.toPrecision(3))}${unit && ` ${unit}`}.`,
    );
  }

  /** A range for `zoom`, if the points fill only a corner of the picture. */
  #zoomToPoints(): string | undefined {
    const { view, picture, state } = this.context.widget;
    const xs = view.textOf("measured", 0)?.split(",").map(parseFloat) ?? [];
    const [from, to] = [Math.min(...xs), Math.max(...xs)];
    const [left = 0, right = 0] = picture.drawn?.x?.values ?? [];
    if (state.zoomed || to === from || to - from > (right - left) / 3) return undefined;
    const margin = (to - from) / 8;
    return [Math.max(from - margin, Math.min(left, from)), to + margin]
      .map((x) => Number(x.toPrecision(6)))
      .join(":");
  }

  #residualRows(): string[][] {
    const { tools, link, widget } = this.context;
    if (this.#residuals?.link !== link && !widget.state.error) {
      const report = new tools.Report(link);
      while (report.work());
      this.#residuals = { link, rows: report.residuals().slice(0, MOST_RESIDUALS_LISTED) };
      report.free();
    }
    return this.#residuals?.rows ?? [];
  }

  render(): TemplateResult {
    const { widget, numberParams, update } = this.context;
    const swept = widget.view.textOf("sweep", 0)?.split(":")[0];
    const params = numberParams.filter(({ name, isLength }) => !isLength && name !== swept);
    if (this.#chart !== widget.state.chart) {
      this.#chart = widget.state.chart;
      this.#chosen = new Set(
        params
          .filter(({ main }) => main)
          .slice(0, 3)
          .map(({ name }) => name),
      );
      this.#work.stop();
    }
    const toggle = (name: string): void => {
      if (!this.#chosen.delete(name)) this.#chosen.add(name);
      update();
    };
    const names = params.map(({ name }) => name).filter((name) => this.#chosen.has(name));
    return html`<fieldset>
        <legend>Parameters to fit</legend>
        ${params.map(({ name, label }) => checkbox(label, this.#chosen.has(name), () => toggle(name)))}
      </fieldset>
      <button class="primary" @click=${() => this.#fit(names)}>Fit</button>
      ${this.#work.render()}
      <details
        .open=${this.#listsResiduals}
        @toggle=${(event: Event) => ((this.#listsResiduals = (event.target as HTMLDetailsElement).open), update())}
      >
        <summary>Residuals</summary>
        ${
          this.#listsResiduals
            ? html`<div
                class="scroller"
                tabindex="0"
                role="region"
                aria-label="The first ${MOST_RESIDUALS_LISTED} residuals"
              >
                <table>
                  <tr>
                    ${["x", "Measured", "Model", "Residual"].map((heading) => html`<th scope="col">${heading}</th>`)}
                  </tr>
                  ${this.#residualRows().map(
                    (row) =>
                      html`<tr>
                        ${row.map((cell) => html`<td>${cell}</td>`)}
                      </tr>`,
                  )}
                </table>
              </div>`
            : nothing
        }
      </details>`;
  }
}
