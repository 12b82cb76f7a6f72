/** A list of records as rows that can be added and removed. */
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { ControlState, ParamInfo } from "../../generated/all.js";
import { icon } from "../views/icons.js";
import { menu, numberField, valueOf } from "../views/inputs.js";
import type { Scene } from "../scene.js";
import { addStyles } from "../styles/index.js";
import css from "./list-control.css";

addStyles(css);

export function listControl(
  scene: Scene,
  param: ParamInfo,
  { records, names }: ControlState,
): TemplateResult {
  const fields = (param.fields ?? []).filter((field) => field.kind !== "automatic");
  const put = (item: number | undefined, cells: string[]): boolean =>
    scene.edit((view) => view.withRecord(param.name, scene.state.run, item, cells));
  const listId = (index: number): string => `${param.name}-names-${index}`;

  const cell = (
    record: string[],
    item: number,
    field: ParamInfo,
    index: number,
  ): TemplateResult => {
    const text = record[index] ?? "";
    const label = `${param.hint} ${item + 1}${field.label === param.hint ? "" : ` ${field.label}`}`;
    const write = (typed: string): boolean => put(item, record.with(index, typed));
    switch (field.kind) {
      case "number":
        return numberField(field, label, text, text ? Number(text) : null, write);
      case "choice":
        return menu(scene, `${param.name}-${item}`, field, text, write, label);
      case "flag":
        return html`<input
          type="checkbox"
          aria-label=${label}
          .checked=${!!text}
          @change=${() => write(text ? "" : "on")}
        />`;
      default:
        return html`<input
          aria-label=${label}
          list=${listId(index)}
          autocomplete="off"
          .value=${text}
          @change=${(event: Event) => write(valueOf(event))}
        />`;
    }
  };
  const remove = (event: Event, item: number): void => {
    // The button is about to go, and the keyboard's place with it.
    (event.target as Element)
      .closest(".list")
      ?.querySelector<HTMLElement>(".add")
      ?.focus({ preventScroll: true });
    put(item, []);
  };
  const widths = fields.map(({ kind }) =>
    kind === "number" || kind === "flag" ? "minmax(0,1fr)" : "minmax(0,2fr)",
  );
  return html`<div class="list">
    <div class="rows" .style=${`grid-template-columns:${widths.join(" ")} auto`}>
      ${
        records?.length && fields.length > 1
          ? html`${fields.map(({ label, unit }) => html`<small aria-hidden="true">${label}${param.along && unit ? ` (${unit})` : ""}</small>`)}<span
              ></span>`
          : nothing
      }
      ${keyed(
        records?.length,
        records?.map(
          (record, item) =>
            html`${fields.map((field, index) => cell(record, item, field, index))}
              <button
                class="quiet"
                aria-label="Remove ${param.hint} ${item + 1}"
                @click=${(event: Event) => remove(event, item)}
              >
                ${icon("close")}
              </button>`,
        ),
      )}
    </div>
    <button class="add" @click=${() => put(undefined, [])}>${icon("add")}Add ${param.hint}</button>
    ${names?.map((offered, index) => html`<datalist id=${listId(index)}>${offered.map(([name, label]) => html`<option value=${name}>${label}</option>`)}</datalist>`)}
  </div>`;
}
