/** The inputs that controls and the rows of lists are made of. */
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { ParamInfo } from "../../generated/all.js";
import { search } from "./search.js";
import { type Typed, typed } from "./typed.js";
import type { Scene } from "../scene.js";

const LONGEST_MENU = 20;

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** A text field, because a number field reads a decimal comma only in some locales. */
export function numberField(
  scene: Scene,
  info: ParamInfo,
  label: string,
  number: number | null,
  field: Typed,
): TemplateResult {
  const { text, write } = field;
  const step = (event: KeyboardEvent): void => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by || number === null) return;
    event.preventDefault();
    const entered = parseFloat(valueOf(event).replace(",", "."));
    const next = Number(
      (
        (isNaN(entered) ? number : entered) +
        by * (info.step ?? 1) * (event.shiftKey ? 10 : 1)
      ).toPrecision(12),
    );
    scene.look({ typing: undefined });
    write(String(Math.min(Math.max(next, info.min ?? next), Math.max(info.max ?? next, number))));
  };
  // A phone's number pad has no minus.
  const keys = (info.min ?? 0) < 0 ? "text" : "decimal";
  return html`<input
    class="number"
    size="4"
    role="spinbutton"
    aria-label=${label}
    aria-valuenow=${number ?? nothing}
    inputmode=${keys}
    autocomplete="off"
    placeholder=${!text && number !== null ? number : "–"}
    ${typed(scene, field)}
    @keydown=${step}
  />`;
}

export function menu(
  scene: Scene,
  id: string,
  info: ParamInfo,
  value: string,
  write: (key: string) => void,
  label?: string,
): TemplateResult {
  const { choices = [], choiceLabels = [] } = info;
  if (choices.length > LONGEST_MENU) return search(scene, id, info, value, write, label);
  return html`<select
    id=${id}
    aria-label=${label ?? nothing}
    @change=${(event: Event) => write(valueOf(event))}
  >
    ${choices.includes(value) ? nothing : html`<option selected disabled>${value}</option>`}
    ${choices.map((key, index) => html`<option value=${key} .selected=${live(key === value)}>${choiceLabels[index]}</option>`)}
  </select>`;
}
