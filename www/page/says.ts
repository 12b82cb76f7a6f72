/** The sentence under a chart's title, with its numbers filled in. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Scene } from "../element/scene.js";
import { withUnit } from "../element/views/answers.js";
import type { Answer } from "../generated/all.js";
import menu from "../generated/menu.json";

const PLACE = /\{([\w-]+)\}/g;
const EITHER = /\[([^|\]]*)\|?([^\]]*)\]/g;

function paramInWords({ params, state }: Scene, name: string): string {
  const index = params.findIndex((param) => param.name === name);
  const [param, text = ""] = [params[index], state.controls[index]?.text];
  return (
    param?.choiceLabels?.[param.choices?.indexOf(text) ?? 0] ?? withUnit(text, param?.unit ?? "")
  );
}

function filled(scene: Scene, template: string, answers: Answer[]): unknown[] {
  const answerOf = (key = ""): Answer | undefined => answers.find((answer) => answer.key === key);
  const lacksValue = ([, key]: string[]): boolean =>
    answerOf(key)?.value === null && answerOf(key)!.numeric;
  const chosen = template.replace(EITHER, (_, first: string, second: string) =>
    [...first.matchAll(PLACE)].some(lacksValue) ? second : first,
  );
  // Every other piece is a key.
  return chosen.split(PLACE).map((piece, index) => {
    const answer = index % 2 ? answerOf(piece) : undefined;
    if (!answer) return index % 2 ? paramInWords(scene, piece) : piece;
    const unit = answer.text === "1" ? answer.unit.replace(/(?<=^\w{3,})s$/, "") : answer.unit;
    return html`<b>${withUnit(answer.text, answer.value === null ? "" : unit)}</b>`;
  });
}

/** Its first sentence and, of a list of bars, only the first. */
const inBrief = (summary: string): string =>
  summary.split(/(?<=\.) /)[0]!.replace(/(starting with [^,]*),.*/, "$1.");

/** A sweep, another column and a player's rules are said as a screen reader is told them. */
export function says(scene: Scene): TemplateResult | typeof nothing {
  const { state, view } = scene;
  const [entry, run] = [menu.find(({ id }) => id === state.chart), state.runs[state.run]];
  if (!entry || !run) return nothing;
  const sentence =
    entry.says && state.isUsual
      ? [state.runs.length > 1 ? `${run.label}: ` : "", filled(scene, entry.says, run.answers)]
      : inBrief(view.summary());
  const [word = "", meaning] = entry.units;
  const isUsed = run.answers.some(({ unit }) => unit.includes(word));
  return html`<p slot="says">${sentence} <span class="hint">${isUsed ? meaning : ""}</span></p>`;
}
