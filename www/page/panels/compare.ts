import { html, nothing, type TemplateResult } from "lit-html";
import { checkbox, valueOf } from "../fields.js";
import type { Context } from "./context.js";

const MOST_RUNS = 8;

export function compare(context: Context): TemplateResult {
  const { widget, tools } = context;
  const { runs } = widget.state;

  const remove = (event: Event, run: number): void => {
    (event.target as Element).closest(".panel")?.querySelector<HTMLElement>(".primary")?.focus();
    if (widget.edit(() => tools.removeRun(context.link, run)) && widget.run > run) widget.run -= 1;
  };
  return html`<p class="hint">
      The controls change the run that is being edited. Later runs follow the first, except where
      you change them.
    </p>
    ${runs.map(
      ({ label, colors, hidden }, run) =>
        html`<div class="row run" role="group" aria-label="Run ${run + 1}">
          <i class="swatch" .style=${`background:${colors[widget.dark ? 1 : 0]}`}></i>
          <input
            aria-label="Name of run ${run + 1}"
            placeholder=${label}
            .value=${widget.view.textOf("label", run) ?? ""}
            @change=${(event: Event) => widget.set("label", valueOf(event) || undefined, true, run)}
          />
          <button aria-pressed=${run === widget.run} @click=${() => widget.pickRun(run)}>
            Edit
          </button>
          ${checkbox("Hide", hidden, () => widget.set("hide", hidden ? undefined : "on", true, run))}
          <button ?disabled=${runs.length === 1} @click=${(event: Event) => remove(event, run)}>
            Remove
          </button>
        </div>`,
    )}
    <div class="row">
      <button
        class="primary"
        aria-disabled=${runs.length === MOST_RUNS}
        @click=${() => runs.length < MOST_RUNS && context.addRun()}
      >
        Add a run
      </button>
      ${runs.length === MOST_RUNS ? html`<span class="hint">A chart has at most ${MOST_RUNS} runs.</span>` : nothing}
    </div>
    ${widget.view.overtakes().map((text) => html`<p>${text}.</p>`)}`;
}
