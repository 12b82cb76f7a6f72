import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { ColumnInfo } from "../generated/all.js";

export type Option = [value: string, label: string];

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** Goes inside a label, unless it is given one. */
export function select(
  options: Option[],
  chosen: string,
  choose: (value: string) => unknown,
  label?: string,
): TemplateResult {
  return html`<select
    aria-label=${label ?? nothing}
    @change=${(event: Event) => choose(valueOf(event))}
  >
    ${options.map(([value, label]) => html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`)}
  </select>`;
}

export function checkbox(label: string, checked: boolean, toggle: () => unknown): TemplateResult {
  return html`<label class="inline"
    ><input type="checkbox" .checked=${live(checked)} @change=${toggle} />${label}</label
  >`;
}

/** Offers a table in the units that the picture shows, where those differ from its own. */
export function unitsBox(
  columns: ColumnInfo[],
  checked: boolean,
  toggle: () => void,
): TemplateResult | typeof nothing {
  const units = new Set(columns.slice(1).flatMap(({ alias }) => (alias ? [alias[1]] : [])));
  return units.size ? checkbox(`In ${[...units].join(" and ")}`, checked, toggle) : nothing;
}

/** Boxes for some of a list's entries. They are given back in the list's own order. */
export function checklist(
  legend: string,
  all: Option[],
  chosen: string[],
  choose: (keys: string[]) => unknown,
  more: unknown = nothing,
): TemplateResult {
  const toggled = (key: string): string[] =>
    all.map(([it]) => it).filter((it) => chosen.includes(it) !== (it === key));
  return html`<fieldset>
    <legend>${legend}</legend>
    ${all.map(([key, label]) => checkbox(label, chosen.includes(key), () => choose(toggled(key))))}${more}
  </fieldset>`;
}
