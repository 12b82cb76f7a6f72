import { html, nothing, type TemplateResult } from "lit-html";
import { setOption } from "../../element/scene.js";
import { complaintAt } from "../../element/views/typed.js";
import { type Option, select } from "../fields.js";
import type { Context } from "./context.js";
import { FieldGroup } from "./field-group.js";

const AXES = {
  sweep: {
    fields: new FieldGroup("sweep"),
    label: "Parameter to sweep",
    ends: ["From", "To", "Step"],
  },
  across: {
    fields: new FieldGroup("across"),
    label: "And across",
    ends: ["Across from", "Across to", "Across step"],
  },
};

/** A parameter, and the range of one that is a number. */
function axis(context: Context, option: keyof typeof AXES, taken?: string): TemplateResult {
  const { scene, tools, settings } = context;
  const [[name = "", range = []], { fields, label, ends }] = [settings[option] ?? [], AXES[option]];
  const params = scene.params.filter(
    (param, index) =>
      param.name === name ||
      (param.name !== taken &&
        ["number", "choice"].includes(param.kind) &&
        scene.state.controls[index]?.applies),
  );
  const own = params.find((param) => param.name === name);
  const choose = (next: string): boolean =>
    scene.edit((view) => tools.withSweep(view, option, next || undefined, "", "", ""), option);
  const given = ends.map((_, index) => String(range[index] ?? ""));
  const field = fields.fields(scene, given, (view, [from = "", to = "", step = ""]) =>
    tools.withSweep(view, option, name, from, to, step),
  );
  const limits = [own?.min, own?.max];
  return html`<div class="row">
      <label
        >${label}
        ${select([["", "None"], ...params.map((it): Option => [it.name, it.label])], name, choose)}</label
      >
      ${own?.kind === "number" ? ends.map((end, index) => field(index, end, String(limits[index] ?? "auto"))) : nothing}
    </div>
    ${complaintAt(scene, option)}`;
}

export function sweep(context: Context): TemplateResult {
  const { scene, settings } = context;
  const swept = settings.sweep?.[0];
  const plotted = settings.plot ?? settings.plotChoices[0]?.[0] ?? "";
  return html`<p class="hint">
      Plot any answer against any parameter, with the best value marked. A second parameter makes a
      two-way table.
    </p>
    ${axis(context, "sweep")}
    ${
      swept
        ? html`${axis(context, "across", swept)}
            <div class="row">
              <label
                >Answer to plot
                ${select(settings.plotChoices, plotted, (key) => setOption(scene, "plot", key))}</label
              >
            </div>`
        : nothing
    }`;
}
