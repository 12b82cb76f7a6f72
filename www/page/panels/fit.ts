/** Fits chosen parameters to the measurements, and lists what is left over. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Fitted } from "../../generated/tools.js";
import { checkbox } from "../fields.js";
import type { Context } from "./context.js";
import { LongWork } from "./long-work.js";

const MOST_RESIDUALS_LISTED = 200;

function findings({ values, assumed, warning, rmsText }: Fitted): TemplateResult {
  return html`${warning ? html`<p class="warning">${warning}</p>` : nothing}
    <dl class="findings">
      ${values.map(
        ({ label, text, finding }) =>
          html`<dt>${label}</dt>
            <dd>${finding === "found" ? html`<b>${text}</b>` : text}</dd>`,
      )}
      <dt>RMS error left</dt>
      <dd>${rmsText}</dd>
    </dl>
    <p>${assumed}</p>`;
}

export class Fit {
  #chart = "";
  #chosen = new Set<string>();
  /** The placing that the last fit found, which the next is free to change. */
  #found: string | undefined;
  #listsResiduals = false;
  #residuals: { link: string; rows: string[][] } | undefined;
  readonly #work: LongWork;

  constructor(readonly context: Context) {
    this.#work = new LongWork(context);
  }

  /** The entries that say where the link's points lie, which a fit could find by itself. */
  get #placing(): string {
    return this.context.tools.foundPlacing(this.context.link);
  }

  /** Whether the link has such entries that did not come from this panel's last fit. */
  get #isPlacingGiven(): boolean {
    return !["", this.#found].includes(this.#placing);
  }

  /** With `anew`, it finds where the motion starts and ends whatever the link says. */
  async #fit(names: string[], anew: boolean): Promise<void> {
    const { tools, widget, link } = this.context;
    const fitted = (await this.#work.run(() =>
      tools.Task.fit(
        anew ? tools.withoutPlacing(link) : link,
        names.map((name) => this.context.ofEditedRun(name)),
      ),
    )) as Fitted | undefined;
    if (!fitted) return;
    widget.edit(() => fitted.link, false);
    widget.set("zoom", this.#zoomToPoints(), true, 0);
    if (anew) this.#found = this.#placing;
    this.#work.say(findings(fitted));
  }

  /** A range for `zoom`, if the points fill only a part of the picture. */
  #zoomToPoints(): string | undefined {
    const { view } = this.context.widget;
    const xs = view.measuredXs();
    const [from, to] = [Math.min(...xs), Math.max(...xs)];
    const { x = "", columns = [], rows = 0 } = view.table(0) ?? {};
    const column = columns.findIndex(({ key }) => key === x);
    const [left = 0, right = 0] = [0, rows - 1].map((row) =>
      Number(view.row(0, row, false)[column]),
    );
    if (!(to > from && to - from < 0.7 * (right - left))) return undefined;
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
      <div class="row">
        <button class="primary" @click=${() => this.#fit(names, !this.#isPlacingGiven)}>Fit</button>
        ${this.#isPlacingGiven ? html`<button @click=${() => this.#fit(names, true)}>Fit, and find the start anew</button>` : nothing}
      </div>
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
