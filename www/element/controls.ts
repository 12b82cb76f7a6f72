/** The controls, made from the catalogue: one for each kind of parameter. */
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { ControlState, ParamInfo } from "../generated/view.js";
import { swatch } from "./answers.js";
import { icon } from "./icons.js";
import { menu, numberField, valueOf } from "./inputs.js";
import { listControl } from "./list-control.js";
import type { Widget } from "./widget.js";

/** Choices whose labels are no longer than this in all stand side by side. */
const SHORT_LABELS = 28;

function slider(widget: Widget, param: ParamInfo, control: ControlState): TemplateResult {
  const { name, label, word, unit } = param;
  const held = widget.heldSlider?.[0] === name ? widget.heldSlider[1] : undefined;
  const range = held ?? control.slider ?? [param.min ?? 0, param.max ?? 1, param.step ?? 1];
  const [min = 0, max = 1, step] = range;
  const isWord = control.text === word?.[0];
  const move = (event: Event): void => {
    const finished = event.type === "change";
    widget.heldSlider = finished ? undefined : [name, range];
    widget.set(name, valueOf(event), finished);
  };
  const number = control.number ?? (isWord ? max : min);
  return html`<div class="value">
      ${word ? html`<button class="chip" aria-label="${label}: ${word[1]}" aria-pressed=${isWord} @click=${() => widget.set(name, isWord ? String(Number(number.toPrecision(6))) : word[0])}>${word[1]}</button>` : nothing}
      ${numberField({ ...param, step }, `${label} value`, isWord ? "" : control.text, control.number === null ? null : Number(control.number.toPrecision(12)), (text) => widget.set(name, text || undefined))}
    </div>
    <input
      id=${name}
      class=${isWord ? "idle" : ""}
      type="range"
      min=${min}
      max=${max}
      step=${step ?? 1}
      .valueAsNumber=${live(number)}
      aria-valuetext=${isWord ? word[1] : unit ? `${control.text} ${unit}` : nothing}
      @input=${move}
      @change=${move}
    />`;
}

function choice(widget: Widget, param: ParamInfo, { text }: ControlState): TemplateResult {
  const { name, choices = [], choiceLabels = [] } = param;
  if (choices[0] === "on") {
    return html`<input
      id=${name}
      type="checkbox"
      role="switch"
      .checked=${live(text === "on")}
      @change=${() => widget.set(name, text === "on" ? "off" : "on")}
    />`;
  }
  if (choiceLabels.join("").length > SHORT_LABELS || choices.length > 5)
    return menu(widget, name, param, text, (key) => widget.set(name, key));
  return html`<div class="segments" role="radiogroup" aria-label=${param.label}>
    ${choices.map(
      (key, index) =>
        html`<label
          ><input
            type="radio"
            name=${name}
            value=${key}
            .checked=${live(key === text)}
            @change=${() => widget.set(name, key)}
          /><span>${choiceLabels[index]}</span></label
        >`,
    )}
  </div>`;
}

function control(widget: Widget, param: ParamInfo, given: ControlState): TemplateResult {
  const { error, mistake, run } = widget.state;
  const { name, label, unit, kind } = param;
  const isWrong = error?.param === name && error.run === run;
  // A value that the link gets wrong is shown as it was typed, to be corrected.
  const state =
    isWrong && mistake !== null && mistake !== given.text
      ? { ...given, text: mistake, records: null }
      : given;
  const input =
    kind === "number"
      ? slider(widget, param, state)
      : kind === "choice"
        ? choice(widget, param, state)
        : state.records
          ? listControl(widget, param, state)
          : html`<input
              id=${name}
              placeholder=${kind === "text" ? `such as ${param.hint}` : ""}
              autocomplete="off"
              .value=${state.text === "none" ? "" : state.text}
              @change=${(event: Event) => widget.set(name, valueOf(event) || undefined)}
            />`;
  return html`<div class="control is-${kind} ${isWrong ? "wrong" : ""}" title=${param.help}>
    <div class="name">
      <label for=${name}>${label}</label
      >${unit ? html`<small>${unit}</small>` : nothing}${param.assumed ? html`<em>assumed</em>` : nothing}
      ${run > 0 && state.own ? html`<button class="quiet" aria-label="Use the first run's ${label}" @click=${() => widget.set(name, undefined)}>${icon("reset")}</button>` : nothing}
    </div>
    ${input}
  </div>`;
}

function runPicker(widget: Widget): TemplateResult {
  return html`<div class="runs" role="group" aria-label="The run to edit">
    ${widget.state.runs.map(({ label }, run) => html`<button class="chip" aria-pressed=${run === widget.run} @click=${() => widget.pickRun(run)}>${swatch(widget, run)}<span>${label}</span></button>`)}
  </div>`;
}

export function controls(widget: Widget): TemplateResult | typeof nothing {
  const { state, params } = widget;
  const atFault = (param: ParamInfo): boolean => state.error?.param === param.name;
  const shown = (param: ParamInfo, index: number): boolean =>
    widget.offers(param) && (state.controls[index]?.applies === true || atFault(param));
  // An author who names a few controls wants them in view.
  const inFront = (param: ParamInfo): boolean =>
    param.main || (!widget.isExplorer && (state.offered?.length ?? 0) < params.length);
  const group = (front: boolean): unknown[] =>
    params.map((param, index) => {
      const own = state.controls[index];
      return own && shown(param, index) && inFront(param) === front
        ? control(widget, param, own)
        : nothing;
    });
  if (!state.controls.length || !params.some(shown)) return nothing;
  const folded = params.filter((param, index) => shown(param, index) && !inFront(param));
  widget.unfolded ||= folded.some(atFault);
  const toggled = (event: Event): void => {
    widget.unfolded = (event.target as HTMLDetailsElement).open;
    widget.redraw();
  };
  return html`${state.runs.length > 1 ? runPicker(widget) : nothing}
    <div class="controls">${group(true)}</div>
    ${
      folded.length
        ? html`<details .open=${widget.unfolded} @toggle=${toggled}>
            <summary>
              More${folded.some((param) => param.assumed) ? ", and our assumptions" : " settings"}
            </summary>
            <div class="controls">${widget.unfolded ? group(false) : nothing}</div>
          </details>`
        : nothing
    }`;
}
