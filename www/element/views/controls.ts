/** The controls, made from the catalogue: one for each kind of parameter. */
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { ControlState, ParamInfo } from "../../generated/all.js";
import { rowsPickRun, runChip } from "./answers.js";
import { icon } from "./icons.js";
import { menu, numberField, valueOf } from "./inputs.js";
import { late } from "../late/index.js";
import { complaintAt, typed } from "./typed.js";
import { offers, type Scene, set } from "../scene.js";

/** Choices whose labels are no longer than this in all stand side by side. */
const SHORT_LABELS = 28;
const MOST_SIDE_BY_SIDE = 5;

function slider(scene: Scene, param: ParamInfo, control: ControlState): TemplateResult {
  const { name, label, word, unit } = param;
  const { heldSlider } = scene.looking;
  const held = heldSlider?.name === name ? heldSlider.range : undefined;
  const range = held ?? control.slider ?? [param.min ?? 0, param.max ?? 1, param.step ?? 1];
  const [min = 0, max = 1, step] = range;
  const isWord = control.text === word?.[0];
  const move = (event: Event): void => {
    const finished = event.type !== "input";
    scene.look({ heldSlider: finished ? undefined : { name, range } });
    set(scene, name, valueOf(event), finished);
  };
  // A drag that ends where it began fires no `change`.
  const lift = (event: Event): unknown => held && move(event);
  const exact = control.number === null ? null : Number(control.number.toPrecision(12));
  const write = (text: string): boolean => set(scene, name, text || undefined);
  const number = control.number ?? (isWord ? max : min);
  return html`<div class="value">
      ${word ? html`<button class="chip" aria-label="${label}: ${word[1]}" aria-pressed=${isWord} @click=${() => set(scene, name, isWord ? String(Number(number.toPrecision(6))) : word[0])}>${word[1]}</button>` : nothing}
      ${numberField(scene, { ...param, step }, `${label} value`, exact, { id: name, text: isWord ? "" : control.text, write })}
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
      @pointerup=${lift}
      @pointercancel=${lift}
    />`;
}

function choice(scene: Scene, param: ParamInfo, { text }: ControlState): TemplateResult {
  const { name, choices = [], choiceLabels = [] } = param;
  if (param.isSwitch) {
    const [on, off] = choices;
    return html`<input
      id=${name}
      type="checkbox"
      role="switch"
      .checked=${live(text === on)}
      @change=${() => set(scene, name, text === on ? off : on)}
    />`;
  }
  if (choiceLabels.join("").length > SHORT_LABELS || choices.length > MOST_SIDE_BY_SIDE)
    return menu(scene, name, param, text, (key) => set(scene, name, key));
  return html`<div class="segments" role="radiogroup" aria-label=${param.label}>
    ${choices.map(
      (key, index) =>
        html`<label
          ><input
            type="radio"
            name=${name}
            value=${key}
            .checked=${live(key === text)}
            @change=${() => set(scene, name, key)}
          /><span>${choiceLabels[index]}</span></label
        >`,
    )}
  </div>`;
}

/** A key's ticks are always spelled out. Any other field is empty where it has none. */
function textField(scene: Scene, param: ParamInfo, { text }: ControlState): TemplateResult {
  const { name, kind, hint } = param;
  const isKey = kind === "ticks";
  return html`<input
    id=${name}
    placeholder=${kind === "list" ? "" : `such as ${hint}`}
    autocomplete="off"
    ${typed(scene, {
      id: name,
      text: isKey ? text.replaceAll(",", ", ") : text === "none" ? "" : text,
      write: (text) =>
        set(scene, name, text || (isKey || param.default !== "none" ? "none" : undefined)),
      takesPaste: kind === "text",
    })}
  />`;
}

function control(scene: Scene, param: ParamInfo, given: ControlState): TemplateResult {
  const { error, mistake, run } = scene.state;
  const { name, label, unit, kind } = param;
  const isWrong = error?.param === name && error.run === run;
  // A value that the link gets wrong is shown as it was typed, to be corrected.
  const state =
    isWrong && mistake !== null && mistake !== given.text
      ? { ...given, text: mistake, records: null }
      : given;
  const input =
    kind === "number"
      ? slider(scene, param, state)
      : kind === "choice"
        ? choice(scene, param, state)
        : state.records
          ? late.list?.listControl(scene, param, state)
          : textField(scene, param, state);
  return html`<div class="control is-${kind} ${isWrong ? "wrong" : ""}" title=${param.help}>
    <div class="name">
      <label for=${name}>${label}</label
      >${unit ? html`<small>${unit}</small>` : nothing}${param.assumed ? html`<em>assumed</em>` : nothing}
      ${run > 0 && state.own ? html`<button class="quiet" aria-label="Use the first run's ${label}" @click=${() => set(scene, name)}>${icon("reset")}</button>` : nothing}
    </div>
    ${input}${complaintAt(scene, name)}
  </div>`;
}

function runPicker(scene: Scene): TemplateResult {
  return html`<div class="runs" role="group" aria-label="The run to edit">
    ${scene.state.runs.map((_, run) => runChip(scene, run))}
  </div>`;
}

export function controls(scene: Scene): TemplateResult | typeof nothing {
  const { state, params } = scene;
  const atFault = (param: ParamInfo): boolean =>
    !!state.error &&
    !state.sourceIsWrong &&
    [state.error.param, scene.looking.blamed].includes(param.name);
  const shown = (param: ParamInfo, index: number): boolean =>
    offers(scene, param) && (state.controls[index]?.applies === true || atFault(param));
  // An author who names a few controls wants them in view.
  const inFront = (param: ParamInfo): boolean =>
    param.main || (!scene.isExplorer && (state.offered?.length ?? 0) < params.length);
  // The choice of a model is for those who already know the chart.
  const inOrder = [...params.entries()].sort(([, a], [, b]) => +a.isModel - +b.isModel);
  const group = (front: boolean): unknown[] =>
    inOrder.map(([index, param]) => {
      const own = state.controls[index];
      return own && shown(param, index) && inFront(param) === front
        ? control(scene, param, own)
        : nothing;
    });
  if (!state.controls.length || !params.some(shown)) return nothing;
  const folded = params.filter((param, index) => shown(param, index) && !inFront(param));
  const unfolded = scene.looking.unfolded === true || folded.some(atFault);
  const toggled = (event: Event): void =>
    scene.look({ unfolded: (event.target as HTMLDetailsElement).open });
  return html`${state.runs.length > 1 && !rowsPickRun(scene) ? runPicker(scene) : nothing}
    <div class="controls">${group(true)}</div>
    ${
      folded.length
        ? html`<details .open=${unfolded} @toggle=${toggled}>
            <summary>
              More${folded.some((param) => param.assumed) ? ", and our assumptions" : " settings"}
            </summary>
            <div class="controls">${unfolded ? group(false) : nothing}</div>
          </details>`
        : nothing
    }`;
}
