import { html, nothing, type TemplateResult } from "lit-html";
import { setOption } from "../../element/scene.js";
import { type Option, select } from "../fields.js";
import type { Context } from "./context.js";

export function sweep(context: Context): TemplateResult {
  const { scene, tools, settings } = context;
  const [name, range] = [settings.swept ?? "", settings.sweepRange];
  const params = scene.params.filter(
    (param, index) =>
      param.name === name ||
      (["number", "choice"].includes(param.kind) && scene.state.controls[index]?.applies),
  );
  const swept = params.find((param) => param.name === name);
  const table = swept && context.table();
  const answers = table?.columns.slice(1).map(({ key, label }): Option => [key, label]) ?? [];

  const choose = (next: string): boolean =>
    scene.edit((view) => tools.withSweep(view, next || undefined, "", "", ""));
  const limits = [swept?.min, swept?.max];
  const narrow = (event: Event): void => {
    const inputs = [...(event.currentTarget as Element).querySelectorAll("input")];
    const [from = "", to = "", step = ""] = inputs.map((input) => input.value);
    scene.edit((view) => tools.withSweep(view, name, from, to, step));
  };
  return html`<p class="hint">Plot any answer against any parameter. The best value is marked.</p>
    <div class="row">
      <label
        >Parameter to sweep
        ${select([["", "None"], ...params.map((param): Option => [param.name, param.label])], name, choose)}</label
      >
      ${swept ? html`<label>Answer to plot ${select(answers, table?.y ?? "", (key) => setOption(scene, "plot", key))}</label>` : nothing}
      ${
        swept?.kind === "number"
          ? html`<div class="row" @change=${narrow}>
              ${["From", "To", "Step"].map((label, index) => html`<label>${label} <input class="short" placeholder=${limits[index] ?? "auto"} .value=${String(range[index] ?? "")} /></label>`)}
            </div>`
          : nothing
      }
    </div>`;
}
