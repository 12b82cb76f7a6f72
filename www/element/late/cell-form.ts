/** Edits the record behind a table's cell. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { ParamInfo } from "../../generated/all.js";
import type { Scene } from "../scene.js";
import { close } from "../views/closing.js";
import { dialog } from "./dialog.js";

export function cellForm(scene: Scene): TemplateResult | typeof nothing {
  const subject = scene.looking.dialog;
  if (!subject || !("cells" in subject)) return nothing;
  const { param, label, run, item, cells } = subject;
  const { complaint } = scene.looking;
  const write = (event: Event, next: string[]): void => {
    if (scene.edit((view) => view.withRecord(param.name, run, item ?? undefined, next)))
      close(event);
  };
  // A frame's sandbox may forbid submitting a form, but Enter still clicks its first button.
  const save = (event: Event): void => {
    event.preventDefault();
    const entered = new FormData((event.target as HTMLButtonElement).form ?? undefined);
    write(
      event,
      cells.map((cell, index) => (entered.get(String(index)) as string | null) ?? cell),
    );
  };
  const field = ({ kind, label, unit }: ParamInfo, index: number): unknown =>
    kind === "number"
      ? html`<label
          >${label} (${unit})<input
            name=${index}
            inputmode="numeric"
            placeholder="automatic"
            @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
            .value=${cells[index] ?? ""}
        /></label>`
      : nothing;
  return dialog(
    scene,
    label,
    html`<form>
      ${param.fields?.map(field)} ${complaint ? html`<p role="alert">${complaint}</p>` : nothing}
      <div class="bar">
        <button class="primary" @click=${save}>Save</button>
        ${item === null ? nothing : html`<button type="button" @click=${(event: Event) => write(event, [])}>Drop ${param.hint}</button>`}
      </div>
    </form>`,
  );
}
