/** The answers above the picture, and the notes below it. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Answer, Note } from "../../generated/all.js";
import type { Scene } from "../scene.js";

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

function card(scene: Scene, answer: Answer, index: number): TemplateResult | typeof nothing {
  if (!answer.headline) return nothing;
  return html`<div>
    <dt>${answer.label}</dt>
    <dd>
      <b class=${answer.value === null ? "words" : ""}>${answer.text}</b> ${unit(answer)}<small
        >${showButton(scene, 0, index)}${answer.detail}</small
      >
    </dd>
  </div>`;
}

export function answers(scene: Scene): TemplateResult | typeof nothing {
  const { runs } = scene.state;
  const first = runs.find((run) => !run.hidden);
  if (!first) return nothing;
  if (runs.length === 1)
    return html`<dl class="answers">
      ${first.answers.map((it, index) => card(scene, it, index))}
    </dl>`;
  const shown = first.answers.flatMap((_, index) =>
    runs.some((run) => run.answers[index]?.headline) ? [index] : [],
  );
  return html`<div class="versus" tabindex="0" role="group" aria-label="Answers">
    <table>
      <tr>
        <td></td>
        ${shown.map((index) => html`<th scope="col">${scene.state.headings[index]}</th>`)}
      </tr>
      ${runs.map((run, number) =>
        run.hidden
          ? nothing
          : html`<tr>
              <th scope="row">${swatch(scene, number)}${run.label}</th>
              ${shown.map((index) => {
                const answer = run.answers[index];
                return (
                  answer &&
                  html`<td>
                    <b>${answer.text}</b> ${unit(answer)}
                    ${scene.isExplorer ? html`<small>${run.differences[index]}</small>` : nothing}${showButton(scene, number, index)}
                  </td>`
                );
              })}
            </tr>`,
      )}
    </table>
  </div>`;
}

function note(scene: Scene, { text, record, keepable }: Note, run: number): TemplateResult {
  const [name = "", item = 0] = record ?? [];
  const index = scene.params.findIndex((param) => param.name === name);
  const write = (keep: boolean) => (): void => {
    const cells = keep ? (scene.view.state(run, true).controls[index]?.records?.[item] ?? []) : [];
    if (!keep || cells.length) scene.edit((view) => view.withRecord(name, run, item, cells));
  };
  const editable = record && (scene.isExplorer || (scene.state.offered?.includes(name) ?? true));
  return html`<li>
    ${scene.state.runs.length > 1 ? swatch(scene, run) : nothing}${text}
    ${editable && keepable ? html`<button class="once" @click=${write(true)}>Keep</button>` : nothing}
    ${editable ? html`<button class="once" @click=${write(false)}>Drop</button>` : nothing}
  </li>`;
}

export function notes(scene: Scene): TemplateResult | typeof nothing {
  const { runs, remarks, error } = scene.state;
  const said = new Set<string>();
  const items: TemplateResult[] = remarks.map((remark) => html`<li>${remark}</li>`);
  runs.forEach((run, number) => {
    for (const it of run.hidden ? [] : run.notes) {
      if (!said.has(it.text)) items.push(note(scene, it, number));
      said.add(it.text);
    }
  });
  return items.length && !error
    ? html`<ul class="notes" tabindex=${items.length > 1 ? 0 : nothing}>
        ${items}
      </ul>`
    : nothing;
}
