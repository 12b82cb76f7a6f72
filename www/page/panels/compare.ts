import { html, nothing, type TemplateResult } from "lit-html";
import { complaintAt, type Typed, typed } from "../../element/views/typed.js";
import { checkbox, type Option, select } from "../fields.js";
import type { Context } from "./context.js";

export function colorPicker(context: Context, run: number): TemplateResult {
  const { scene, settings } = context;
  const colors = settings.colors.map((name): Option => [
    name,
    name[0]!.toUpperCase() + name.slice(1),
  ]);
  const choose = (name: string): boolean =>
    scene.edit((view) => view.with("color", run, name || undefined));
  return select(
    [["", "Colour"], ...colors],
    context.textOf("color", run) ?? "",
    choose,
    `Colour of run ${run + 1}`,
  );
}

export function compare(context: Context): TemplateResult {
  const { scene, tools } = context;
  const { runs, canAddRun, run: edited } = scene.state;

  const remove = (run: number): void => {
    if (runs.length > 1 && scene.edit((view) => tools.withRunRemoved(view, run)) && edited > run)
      scene.look({ run: edited - 1 });
  };
  const name = (run: number): Typed => ({
    id: `label-${run}`,
    text: context.textOf("label", run) ?? "",
    write: (text) => scene.edit((view) => tools.withCaption(view, "label", run, text), "label"),
  });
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
            ${typed(scene, name(run))}
          />
          ${colorPicker(context, run)}
          <button aria-pressed=${run === edited} @click=${() => scene.look({ run })}>Edit</button>
          ${checkbox("Hide", hidden, () => scene.edit((view) => view.with("hide", run, hidden ? undefined : "on")))}
          <button class="once" aria-disabled=${runs.length === 1} @click=${() => remove(run)}>
            Remove
          </button>
        </div>`,
    )}
    ${complaintAt(scene, "label")}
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
