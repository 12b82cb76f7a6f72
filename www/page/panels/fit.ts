/** Fits chosen parameters to the measurements, and lists what is left over. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Scene } from "../../element/scene.js";
import { ALL_ROWS, heading, sorted, sortOf } from "../../element/views/sorting.js";
import type { Fitted } from "../../generated/all.js";
import { checkbox } from "../fields.js";
import { asRules } from "./about.js";
import type { Context } from "./context.js";
import { LongWork } from "./long-work.js";

const MOST_RESIDUALS_LISTED = 200;

function runInWords({ state }: Scene): string {
  return state.runs.length > 1 ? ` in run ${state.run + 1}` : "";
}

/** `ofRun` names the run, where there are several. */
function findings({ values, assumed, warning, rmsText }: Fitted, ofRun: string): TemplateResult {
  return html`${warning ? html`<p class="warning">${warning}</p>` : nothing}
    <dl class="findings">
      ${values.map(
        ({ label, text, finding }) =>
          html`<dt>${label}</dt>
            <dd>${finding === "found" ? html`<b>${text}</b>` : text}</dd>`,
      )}
      <dt>RMS error left${ofRun}</dt>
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
  readonly #work: LongWork;

  constructor(readonly context: Context) {
    this.#work = new LongWork(context);
  }

  /** The entries that say where the link's points lie, which a fit could find by itself. */
  get #placing(): string {
    return this.context.settings.placing;
  }

  /** Whether the link has such entries that did not come from this panel's last fit. */
  get #isPlacingGiven(): boolean {
    return !["", this.#found].includes(this.#placing);
  }

  /** With `anew`, it finds where the motion starts and ends whatever the link says. */
  async #fit(names: string[], anew: boolean): Promise<void> {
    const { tools, scene } = this.context;
    const fitted = (await this.#work.run(() =>
      tools.Task.fit(scene.view, names, scene.state.run, anew),
    )) as Fitted | undefined;
    if (!fitted) return;
    scene.edit(() => fitted.link, undefined, false);
    scene.edit((view) => tools.zoomedToPoints(view, false));
    if (anew) this.#found = this.#placing;
    this.#work.say(findings(fitted, runInWords(scene)));
  }

  render(): TemplateResult {
    const { scene, tools, numberParams, update } = this.context;
    const swept = this.context.settings.sweep?.[0];
    const params = numberParams.filter(({ name, isLength }) => !isLength && name !== swept);
    // A chart's text can give it other parameters.
    const chart = [scene.state.chart, ...scene.params.map(({ name }) => name)].join();
    if (this.#chart !== chart) {
      this.#chart = chart;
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
        <legend>Parameters to fit${runInWords(scene)}</legend>
        ${params.map(({ name, label }) => checkbox(label, this.#chosen.has(name), () => toggle(name)))}
      </fieldset>
      <div class="row">
        <button class="primary" @click=${() => this.#fit(names, !this.#isPlacingGiven)}>Fit</button>
        ${this.#isPlacingGiven ? html`<button @click=${() => this.#fit(names, true)}>Fit, and find the start anew</button>` : nothing}
      </div>
      ${this.#work.render()} ${asRules(this.context, "Turn into rules")}
      <details
        .open=${this.#listsResiduals}
        @toggle=${(event: Event) => this.context.change(() => (this.#listsResiduals = (event.target as HTMLDetailsElement).open))}
      >
        <summary>Residuals${runInWords(scene)}</summary>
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
                    ${["x", "Measured", "Model", "Residual"].map((label, column) => heading(scene, "residuals", column, label))}
                  </tr>
                  ${sorted(
                    scene,
                    "residuals",
                    tools.residuals(
                      scene.view,
                      scene.state.run,
                      sortOf(scene, "residuals") ? ALL_ROWS : MOST_RESIDUALS_LISTED,
                    ),
                    (row, column) => row[column],
                  )
                    .slice(0, MOST_RESIDUALS_LISTED)
                    .map(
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
