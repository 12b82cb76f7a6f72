import { html, nothing, type TemplateResult } from "lit-html";
import { checkbox, valueOf } from "../fields.js";
import type { Context } from "./context.js";

export function compare(context: Context): TemplateResult {
  const { scene, tools } = context;
  const { runs, canAddRun, run: edited } = scene.state;

  const remove = (event: Event, run: number): void => {
    (event.target as Element).closest(".panel")?.querySelector<HTMLElement>(".primary")?.focus();
    if (scene.edit((view) => tools.withRunRemoved(view, run)) && edited > run)
      scene.look({ run: edited - 1 });
  };
  return html`<p class="hint">
      The controls change the run that is being edited. Later runs follow the first, except where
      you change them.
    </p>
    ${runs.map(
      ({ label, colors, hidden }, run) =>
        html`<div class="row run" role="group" aria-label="Run ${run + 1}">
          <i class="swatch" .style=${`background:${colors[scene.dark ? 1 : 0]}`}></i>
          <input
            aria-label="Name of run ${run + 1}"
            placeholder=${label}
            .value=${context.textOf("label", run) ?? ""}
            @change=${(event: Event) => scene.edit((view) => view.with("label", run, valueOf(event) || undefined))}
          />
          <button aria-pressed=${run === edited} @click=${() => scene.look({ run })}>Edit</button>
          ${checkbox("Hide", hidden, () => scene.edit((view) => view.with("hide", run, hidden ? undefined : "on")))}
          <button ?disabled=${runs.length === 1} @click=${(event: Event) => remove(event, run)}>
            Remove
          </button>
        </div>`,
    )}
    <div class="row">
      <button
        class="primary"
        aria-disabled=${!canAddRun}
        @click=${() => canAddRun && context.addRun()}
      >
        Add a run
      </button>
      ${!canAddRun ? html`<span class="hint">A chart has at most ${runs.length} runs.</span>` : nothing}
    </div>
    ${tools.overtakes(scene.view).map((text) => html`<p>${text}.</p>`)}`;
}
