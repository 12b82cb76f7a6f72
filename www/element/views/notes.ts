/** The notes below the picture, which take their room from it. */
import { html, nothing, type TemplateResult } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import type { Note } from "../../generated/all.js";
import type { Scene } from "../scene.js";
import { swatch } from "./answers.js";

interface Row {
  text: string;
  swatch?: TemplateResult;
  buttons?: TemplateResult;
}

function rowOf(scene: Scene, { text, record, keepable }: Note, run: number): Row {
  const [name = "", item = 0] = record ?? [];
  const index = scene.params.findIndex((param) => param.name === name);
  const write = (keep: boolean) => (): void => {
    const cells = keep ? (scene.view.state(run, true).controls[index]?.records?.[item] ?? []) : [];
    if (!keep || cells.length) scene.edit((view) => view.withRecord(name, run, item, cells));
  };
  const editable = record && (scene.isExplorer || (scene.state.offered?.includes(name) ?? true));
  const keep = keepable ? html`<button class="once" @click=${write(true)}>Keep</button>` : nothing;
  return {
    text,
    swatch: scene.state.runs.length > 1 ? swatch(scene, run) : undefined,
    buttons: editable
      ? html`${keep} <button class="once" @click=${write(false)}>Drop</button>`
      : undefined,
  };
}

/** While a slider moves, a row that goes leaves its room, or the axes would jump to and fro. */
const list = directive(
  class extends Directive {
    #rows: Row[] = [];

    render(rows: Row[], isMoving: boolean): TemplateResult | typeof nothing {
      this.#rows = isMoving ? [...rows, ...this.#rows.slice(rows.length)] : rows;
      // Its buttons go at once, so that they pass the focus on.
      const item = (row: Row, index: number): TemplateResult =>
        html`<li class="${rows[index] ? "" : "gone"} ${row.buttons ? "has-buttons" : ""}">
          ${row.swatch}${row.text} ${rows[index]?.buttons}
        </li>`;
      if (!this.#rows.length) return nothing;
      return html`<ul
        class="notes ${rows.length ? "" : "gone"}"
        tabindex=${rows.length > 1 ? 0 : nothing}
      >
        ${this.#rows.map(item)}
      </ul>`;
    }
  },
);

export function notes(scene: Scene): unknown {
  const { runs, remarks, error } = scene.state;
  const said = new Set<string>();
  const rows: Row[] = remarks.map((text) => ({ text }));
  runs.forEach((run, number) => {
    for (const note of run.hidden ? [] : run.notes) {
      if (!said.has(note.text)) rows.push(rowOf(scene, note, number));
      said.add(note.text);
    }
  });
  return list(error ? [] : rows, scene.isMoving || !!scene.looking.heldSlider);
}
