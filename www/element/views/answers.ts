/** The answers above the picture. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Answer, RunState } from "../../generated/all.js";
import { type Scene, shows } from "../scene.js";
import { heading, sorted } from "./sorting.js";
import { steady } from "./steady.js";

export function swatch({ state, dark }: Scene, run: number): TemplateResult {
  return html`<i
    class="swatch"
    .style=${`background:${state.runs[run]?.colors[dark ? 1 : 0] ?? ""}`}
  ></i>`;
}

function unit({ value, unit }: Answer): string {
  return value === null ? "" : unit;
}

/** Offers to lengthen a run whose answer is about something past its end. */
function showButton(scene: Scene, run: number, index: number): TemplateResult | typeof nothing {
  const { later = [], answers = [] } = scene.state.runs[run] ?? {};
  if (!later[index]) return nothing;
  const show = (): void => {
    scene.edit((view) => view.showing(run, index));
    // The button is about to go.
    scene.focusPicture();
  };
  return html`<button
    class="show once"
    title="It comes after the end of the run"
    aria-label="Show ${answers[index]?.label}"
    @click=${show}
  >
    Show
  </button>`;
}

/** An embed's has no line of detail, so its label says it all. */
function card(scene: Scene, answer: Answer, [index, fullLabel]: [number, string]): TemplateResult {
  const { isExplorer } = scene;
  return html`<div title=${isExplorer ? nothing : answer.detail}>
    <dt>${isExplorer ? answer.label : fullLabel}</dt>
    <dd>
      <b class=${answer.value === null ? "words" : ""}>${answer.text}</b> ${unit(answer)}<small
        >${showButton(scene, 0, index)}${isExplorer ? answer.detail : nothing}</small
      >
    </dd>
  </div>`;
}

export function runChip(scene: Scene, run: number): TemplateResult {
  return html`<button
    class="chip"
    aria-pressed=${run === scene.state.run}
    @click=${() => scene.look({ run })}
  >
    ${swatch(scene, run)}<span>${scene.state.runs[run]?.label}</span>
  </button>`;
}

/** An embed names its runs once, so the answers' rows also pick the one to edit. */
export function rowsPickRun(scene: Scene): boolean {
  const { runs, controls } = scene.state;
  return (
    !scene.isExplorer &&
    shows(scene, "answers") &&
    controls.length > 0 &&
    !runs.some((run) => run.hidden)
  );
}

function runRow(scene: Scene, run: RunState, number: number): TemplateResult {
  const cell = ([index]: [number, string]): unknown => {
    const answer = run.answers[index];
    const difference = scene.isExplorer ? html`<small>${run.differences[index]}</small>` : nothing;
    return (
      answer &&
      html`<td>
        <b>${steady(answer.text)}</b> ${unit(answer)}
        ${difference}${showButton(scene, number, index)}
      </td>`
    );
  };
  return html`<tr>
    <th scope="row">
      ${rowsPickRun(scene) ? runChip(scene, number) : [swatch(scene, number), run.label]}
    </th>
    ${scene.state.headings.map(cell)}
  </tr>`;
}

export function answers(scene: Scene): TemplateResult | typeof nothing {
  const { runs, headings } = scene.state;
  const shown = [...runs.entries()].filter(([, run]) => !run.hidden);
  const first = shown[0]?.[1];
  if (!first) return nothing;
  if (runs.length === 1)
    return html`<dl class="answers">
      ${headings.map((it) => card(scene, first.answers[it[0]]!, it))}
    </dl>`;
  const rows = sorted(scene, "answers", shown, ([, run], index) => run.answers[index]?.text);
  return html`<div class="versus" role="group" aria-label="Answers">
    <table>
      <tr>
        <td></td>
        ${headings.map(([index, label]) => heading(scene, "answers", index, label))}
      </tr>
      ${rows.map(([number, run]) => runRow(scene, run, number))}
    </table>
  </div>`;
}

export const withUnit = (text: string, unit: string): string =>
  text + (/^[°%×]?$/.test(unit) ? "" : " ") + unit;

/** The first answer alone, as a part of the sentence around it. */
export function value({ state: { runs, headings, error } }: Scene): TemplateResult {
  const answer = runs.find((run) => !run.hidden)?.answers[headings[0]?.[0] ?? 0];
  if (error || !answer) return html`<span role="alert">${error?.message}</span>`;
  return html`<span class="inline" title=${answer.label}
    >${withUnit(answer.text, unit(answer))}</span
  >`;
}
