/** The answers above the picture, and the notes below it. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Answer, Note } from "../generated/view.js";
import type { Widget } from "./widget.js";

export function swatch({ state, dark }: Widget, run: number): TemplateResult {
  return html`<i
    class="swatch"
    .style=${`background:${state.runs[run]?.colors[dark ? 1 : 0] ?? ""}`}
  ></i>`;
}

function unit({ value, unit }: Answer): string {
  return value === null ? "" : unit;
}

/** Offers to lengthen a run whose answer is about something past its end. */
function showButton(widget: Widget, run: number, index: number): TemplateResult | typeof nothing {
  const { lengths = [], answers = [] } = widget.state.runs[run] ?? {};
  const name = widget.params.find(({ isLength }) => isLength)?.name;
  if (!name || !lengths[index]) return nothing;
  const show = (): void => {
    const wasZoomed = widget.state.zoomed;
    widget.set(name, lengths[index], !wasZoomed, run);
    if (wasZoomed) widget.set("zoom", undefined, true, 0);
    // The button is about to go.
    widget.picture.canvas.focus({ preventScroll: true });
  };
  return html`<button
    class="show"
    title="It comes after the end of the run"
    aria-label="Show ${answers[index]?.label}"
    @click=${show}
  >
    Show
  </button>`;
}

function card(widget: Widget, answer: Answer, index: number): TemplateResult | typeof nothing {
  if (!answer.headline) return nothing;
  return html`<div>
    <dt>${answer.label}</dt>
    <dd>
      <b class=${answer.value === null ? "words" : ""}>${answer.text}</b> ${unit(answer)}<small
        >${showButton(widget, 0, index)}${answer.detail}</small
      >
    </dd>
  </div>`;
}

export function answers(widget: Widget): TemplateResult | typeof nothing {
  const { runs } = widget.state;
  const first = runs.find((run) => !run.hidden);
  if (!first) return nothing;
  if (runs.length === 1)
    return html`<dl class="answers">
      ${first.answers.map((it, index) => card(widget, it, index))}
    </dl>`;
  const shown = first.answers.flatMap((_, index) =>
    runs.some((run) => run.answers[index]?.headline) ? [index] : [],
  );
  return html`<div class="versus" tabindex="0" role="group" aria-label="Answers">
    <table>
      <tr>
        <td></td>
        ${shown.map((index) => html`<th scope="col">${widget.state.headings[index]}</th>`)}
      </tr>
      ${runs.map((run, number) =>
        run.hidden
          ? nothing
          : html`<tr>
              <th scope="row">${swatch(widget, number)}${run.label}</th>
              ${shown.map((index) => {
                const answer = run.answers[index];
                return (
                  answer &&
                  html`<td>
                    <b>${answer.text}</b> ${unit(answer)}
                    <small>${run.differences[index]}</small>${showButton(widget, number, index)}
                  </td>`
                );
              })}
            </tr>`,
      )}
    </table>
  </div>`;
}

function note(widget: Widget, { text, record, keepable }: Note, run: number): TemplateResult {
  const [name = "", item = 0] = record ?? [];
  const index = widget.params.findIndex((param) => param.name === name);
  const write = (keep: boolean) => (): void => {
    const cells = keep ? (widget.view.state(run, true).controls[index]?.records?.[item] ?? []) : [];
    if (!keep || cells.length) widget.edit((view) => view.withRecord(name, run, item, cells));
  };
  const editable = record && (widget.isExplorer || (widget.state.offered?.includes(name) ?? true));
  return html`<li>
    ${widget.state.runs.length > 1 ? swatch(widget, run) : nothing}${text}
    ${editable && keepable ? html`<button @click=${write(true)}>Keep</button>` : nothing}
    ${editable ? html`<button @click=${write(false)}>Drop</button>` : nothing}
  </li>`;
}

export function notes(widget: Widget): TemplateResult | typeof nothing {
  const { runs, remarks, error } = widget.state;
  const said = new Set<string>();
  const items: TemplateResult[] = remarks.map((remark) => html`<li>${remark}</li>`);
  runs.forEach((run, number) => {
    for (const it of run.hidden ? [] : run.notes) {
      if (!said.has(it.text)) items.push(note(widget, it, number));
      said.add(it.text);
    }
  });
  return items.length && !error
    ? html`<ul class="notes">
        ${items}
      </ul>`
    : nothing;
}
