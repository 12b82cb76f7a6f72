import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";

export type Option = [value: string, label: string];

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** Goes inside a label. */
export function select(
  options: Option[],
  chosen: string,
  choose: (value: string) => unknown,
): TemplateResult {
  return html`<select @change=${(event: Event) => choose(valueOf(event))}>
    ${options.map(([value, label]) => html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`)}
  </select>`;
}
