/** A list of records as rows that can be added and removed. */
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { ControlState, ParamInfo } from "../../generated/all.js";
import { icon } from "../views/icons.js";
import { menu, numberField } from "../views/inputs.js";
import { typed } from "../views/typed.js";
import type { Scene } from "../scene.js";
import { addStyles } from "../styles/index.js";
import css from "./list-control.css";

addStyles(css);

export function listControl(
  scene: Scene,
  param: ParamInfo,
  { records, names, moments }: ControlState,
): TemplateResult {
  const fields = (param.fields ?? []).filter((field) => field.kind !== "automatic");
  const put = (item: number | undefined, cells: string[]): boolean =>
    scene.edit((view) => view.withRecord(param.name, scene.state.run, item, cells), param.name);
  const listId = (index: number): string => `${param.name}-names-${index}`;

  const cell = (
    record: string[],
    item: number,
    field: ParamInfo,
    index: number,
  ): TemplateResult => {
    const text = record[index] ?? "";
    const label = `${param.hint} ${item + 1}${field.label === param.hint ? "" : ` ${field.label}`}`;
    const write = (entered: string): boolean => put(item, record.with(index, entered));
    const own = { id: `${param.name}-${item}-${index}`, text, write };
    switch (field.kind) {
      case "number":
        return numberField(scene, field, label, text ? Number(text) : null, own);
      case "choice":
        return menu(scene, `${param.name}-${item}`, field, text, write, label);
      case "flag":
        return html`<input
          type="checkbox"
          aria-label=${label}
          .checked=${live(!!text)}
          @change=${() => write(text ? "" : "on")}
        />`;
      default:
        return html`<input
          aria-label=${label}
          list=${listId(index)}
          autocomplete="off"
          ${typed(scene, own)}
        />`;
    }
  };
  const add = ({ currentTarget }: Event): void => {
    put(undefined, []);
    // The new row pushes the button down, perhaps off the screen.
    queueMicrotask(() => (currentTarget as Element).scrollIntoView({ block: "nearest" }));
  };
  const widths = fields.map<string>(({ kind }) =>
    kind === "number" || kind === "flag" ? "minmax(0,1fr)" : "minmax(0,2fr)",
  );
  const hasMoments = moments.some(Boolean);
  if (hasMoments) widths.push("52px");
  return html`<div class="list">
    <div class="rows" .style=${`grid-template-columns:${widths.join(" ")} auto`}>
      ${
        records?.length && fields.length > 1
          ? html`${fields.map(({ label, unit }) => html`<small aria-hidden="true">${label}${param.along && unit ? ` (${unit})` : ""}</small>`)}<span
                class=${hasMoments ? "wide" : ""}
              ></span>`
          : nothing
      }
      ${records?.map(
        (record, item) =>
          html`${fields.map((field, index) => cell(record, item, field, index))}
            ${hasMoments ? html`<small>${moments[item]}</small>` : nothing}
            <button
              class="quiet once"
              aria-label="Remove ${param.hint} ${item + 1}"
              @click=${() => put(item, [])}
            >
              ${icon("close")}
            </button>`,
      )}
    </div>
    <button class="add" @click=${add}>${icon("add")}Add ${param.hint}</button>
    ${names?.map((offered, index) => html`<datalist id=${listId(index)}>${offered.map(([name, label]) => html`<option value=${name}>${label}</option>`)}</datalist>`)}
  </div>`;
}
