/** Where the measured points lie on the model's axes, and which of them count. */
import { html, type TemplateResult } from "lit-html";
import { complaintAt } from "../../element/views/typed.js";
import type { ColumnInfo, PlacingFields } from "../../generated/all.js";
import { checkbox } from "../fields.js";
import type { Context } from "./context.js";
import { FieldGroup } from "./field-group.js";

const GROUP = new FieldGroup("placing");

function togglePicking(context: Context): void {
  const { scene, tools, chart } = context;
  if (scene.looking.picker) return scene.look({ picker: undefined });
  // The points that are left out must be in view too.
  const hasRange = context.textOf("measured-range");
  if (hasRange) scene.edit((view) => tools.zoomedToPoints(view, true), GROUP.name);
  const picker = (from: number, to: number): void => {
    scene.look({ picker: undefined });
    scene.edit((view) => tools.withRangePicked(view, scene.state.run, from, to), GROUP.name);
  };
  scene.look({ picker });
  scene.focusPicture();
  chart.shadowRoot?.querySelector(".figure")?.scrollIntoView({ block: "nearest" });
}

export function placing(context: Context, [x, y]: [ColumnInfo, ColumnInfo]): TemplateResult {
  const { scene, tools } = context;
  const { placingFields: own, pointUnits } = context.settings;
  const fieldsOf = ([a = "", b = "", c = "", d = "", e = "", f = ""]: string[]): PlacingFields => ({
    ...own,
    origin: [a, b],
    perUnit: [c, d],
    range: [e, f],
  });
  const field = GROUP.fields(scene, [...own.origin, ...own.perUnit, ...own.range], (view, texts) =>
    tools.withPlacing(view, fieldsOf(texts)),
  );
  const flip = (): boolean =>
    scene.edit(
      (view) => tools.withPlacing(view, { ...own, isFlipped: !own.isFlipped }),
      GROUP.name,
    );
  const per = ({ unit, label }: ColumnInfo, axis: 0 | 1): string =>
    (pointUnits[axis] || unit).replace(/(?<=block|tick)s$/, "") ||
    (axis ? "unit" : label.toLowerCase());
  return html`<div class="placing">
      <div class="row" role="group" aria-label="Origin">
        ${field(0, "Origin x", "0")} ${field(1, "Origin y", "0")}
        ${checkbox("Flip y", own.isFlipped, flip)}
      </div>
      <div class="row" role="group" aria-label="Scale">
        ${field(2, `Your x per ${per(x, 0)}`, "1")} ${field(3, `Your y per ${per(y, 1)}`, "1")}
      </div>
      <div class="row" role="group" aria-label="Range to fit">
        ${field(4, "Fit from x", "first")} ${field(5, "Fit to x", "last")}
        <button aria-pressed=${!!scene.looking.picker} @click=${() => togglePicking(context)}>
          Pick in the picture
        </button>
      </div>
    </div>
    ${complaintAt(scene, GROUP.name)}`;
}
