import { html, nothing, type TemplateResult } from "lit-html";
import { setOption } from "../../element/scene.js";
import { complaintAt } from "../../element/views/typed.js";
import { type Option, select } from "../fields.js";
import type { Context } from "./context.js";
import { FieldGroup } from "./field-group.js";

const RANGE = new FieldGroup("sweep");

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
    scene.edit((view) => tools.withSweep(view, next || undefined, "", "", ""), RANGE.name);
  const limits = [swept?.min, swept?.max];
  const given = [0, 1, 2].map((index) => String(range[index] ?? ""));
  const field = RANGE.fields(scene, given, (view, [from = "", to = "", step = ""]) =>
    tools.withSweep(view, name, from, to, step),
  );
  return html`<p class="hint">Plot any answer against any parameter. The best value is marked.</p>
    <div class="row">
      <label
        >Parameter to sweep
        ${select([["", "None"], ...params.map((param): Option => [param.name, param.label])], name, choose)}</label
      >
      ${swept ? html`<label>Answer to plot ${select(answers, table?.y ?? "", (key) => setOption(scene, "plot", key))}</label>` : nothing}
      ${
        swept?.kind === "number"
          ? ["From", "To", "Step"].map((label, index) =>
              field(index, label, String(limits[index] ?? "auto")),
            )
          : nothing
      }
    </div>
    ${complaintAt(scene, RANGE.name)}`;
}
