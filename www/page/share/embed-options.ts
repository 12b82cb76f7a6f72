/** What an embed shows. All of it is kept in the link. */
import { html, nothing, type TemplateResult } from "lit-html";
import { setOption } from "../../element/scene.js";
import { checkbox, checklist, type Option, select } from "../fields.js";
import { colorPicker } from "../panels/compare.js";
import type { Context } from "../panels/context.js";

const PARTS: Option[] = [
  ["title", "Heading"],
  ["answers", "Answers"],
  ["picture", "Picture"],
  ["table", "Table"],
  ["notes", "Notes"],
  ["controls", "Controls"],
];
const THEMES: Option[] = [
  ["auto", "As the page"],
  ["light", "Light"],
  ["dark", "Dark"],
];

const write =
  ({ scene, tools }: Context, name: string) =>
  (entries: string[]) =>
    scene.edit((view) => tools.withList(view, name, entries));

/** A list with no entry would mean its default, so the last box stays ticked. */
const writeSome = (context: Context, name: string) => (entries: string[]) =>
  entries.length ? write(context, name)(entries) : context.update();

function answersOf({ scene: { state } }: Context): [all: Option[], shown: string[]] {
  const all = state.runs[0]?.answers.map(({ key, label }): Option => [key, label]) ?? [];
  return [all, state.headings.map(([index]) => all[index]?.[0] ?? "")];
}

export function answerOptions(context: Context): TemplateResult {
  return checklist("Answers to show", ...answersOf(context), writeSome(context, "answers"));
}

export function lookOptions(context: Context): TemplateResult {
  const { scene } = context;
  return html`<div class="row">
    <label class="inline"
      >Theme
      ${select(THEMES, scene.state.theme, (theme) => setOption(scene, "theme", theme))}</label
    >
    ${scene.state.runs.map(({ label }, run) => html`<span class="inline">${scene.state.runs.length > 1 ? label : nothing} ${colorPicker(context, run)}</span>`)}
  </div>`;
}

function columnOptions(context: Context): TemplateResult {
  const { scene, settings } = context;
  const all = context.table()?.columns.map(({ key, label }): Option => [key, label]) ?? [];
  const merge = (): boolean =>
    setOption(scene, "merge-rows", settings.mergesRows ? undefined : "on");
  const shown = settings.columns.map((index) => all[index]?.[0] ?? "");
  return html`${checklist("Columns", all, shown, writeSome(context, "columns"))}
  ${checkbox("Merge equal rows into ranges", settings.mergesRows, merge)}`;
}

function controlOptions(context: Context): TemplateResult | typeof nothing {
  const { params, state } = context.scene;
  const { sweep, across } = context.settings;
  const swept = [sweep?.[0], across?.[0]];
  const applying = params.filter(
    ({ name }, index) => state.controls[index]?.applies && !swept.includes(name),
  );
  if (!applying.length) return nothing;
  const offered = state.offered ?? params.filter(({ main }) => main).map(({ name }) => name);
  const offer = write(context, "controls");
  const buttons = html`<button @click=${() => offer(params.map(({ name }) => name))}>All</button>
    <button @click=${() => offer([])}>None</button>`;
  return checklist(
    "Controls that readers get",
    applying.map(({ name, label }) => [name, label]),
    offered,
    offer,
    buttons,
  );
}

/** What unticking "Just one number" goes back to. */
let figureParts: string[] = [];

export function embedOptions(context: Context): TemplateResult {
  const { parts } = context.scene.state;
  const isValue = parts.includes("value");
  if (!isValue) figureParts = parts;
  const kind = checkbox("Just one number, inside a sentence", isValue, () =>
    write(context, "parts")(isValue ? figureParts : ["value"]),
  );
  if (isValue) {
    const [all, [first = ""]] = answersOf(context);
    return html`${kind}<label class="inline"
        >The number ${select(all, first, (key) => write(context, "answers")([key]))}</label
      >`;
  }
  return html`${checklist("Parts", PARTS, parts, writeSome(context, "parts"), kind)}
  ${parts.includes("answers") ? answerOptions(context) : nothing}
  ${parts.includes("table") ? columnOptions(context) : nothing}
  ${parts.includes("controls") ? controlOptions(context) : nothing} ${lookOptions(context)}`;
}
