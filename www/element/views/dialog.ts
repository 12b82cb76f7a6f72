/** The dialog that adds a record to the picture, or edits the one behind a table's cell. */
import { html, nothing, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import type { ParamInfo } from "../../generated/all.js";
import { offers, type Scene, type Subject } from "../scene.js";
import { icon } from "./icons.js";

/** The list whose records lie along the picture's x, if the reader may edit it. */
export function addable(scene: Scene): ParamInfo | undefined {
  return scene.params.find(
    (it) =>
      it.along && it.along === scene.drawn?.along && it.fields?.[0]?.choices && offers(scene, it),
  );
}

export function offerToAdd(scene: Scene, pixel: number): void {
  const [param, x] = [addable(scene), Number(scene.view.xAt(pixel))];
  const least = param?.fields?.at(-1)?.min ?? x;
  if (param) scene.look({ dialog: { param, x: String(Math.max(x, least)) } });
}

/** Through the browser, which then gives the focus back. */
function close({ target }: Event): void {
  (target as Element).closest("dialog")?.close();
}

function addMenu(scene: Scene, param: ParamInfo, x: string): TemplateResult {
  const [what, where] = param.fields ?? [];
  const add = (event: MouseEvent, key: string): void => {
    // The second click of a double one in the picture lands here, and chose nothing.
    if (event.detail > 1) return;
    scene.edit((view) => view.withRecord(param.name, scene.state.run, undefined, [key, x]));
    close(event);
  };
  return html`<h3 id="subject">Add at ${x} ${where?.unit}</h3>
    <div class="menu">
      ${what?.choices?.map((key, index) => html`<button @click=${(event: MouseEvent) => add(event, key)}>${what.choiceLabels?.[index]}</button>`)}
    </div>`;
}

function cellForm(scene: Scene, subject: Extract<Subject, { cells: string[] }>): TemplateResult {
  const { param, label, run, item, cells } = subject;
  const { complaint } = scene.looking;
  const write = (event: Event, next: string[]): void => {
    if (scene.edit((view) => view.withRecord(param.name, run, item ?? undefined, next)))
      close(event);
  };
  // A frame's sandbox may forbid submitting a form, but Enter still clicks its first button.
  const save = (event: Event): void => {
    event.preventDefault();
    const typed = new FormData((event.target as HTMLButtonElement).form ?? undefined);
    write(
      event,
      cells.map((cell, index) => (typed.get(String(index)) as string | null) ?? cell),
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
  return html`<h3 id="subject">${label}</h3>
    <form>
      ${param.fields?.map(field)} ${complaint ? html`<p role="alert">${complaint}</p>` : nothing}
      <div class="bar">
        <button class="primary" @click=${save}>Save</button>
        ${item === null ? nothing : html`<button type="button" @click=${(event: Event) => write(event, [])}>Drop ${param.hint}</button>`}
      </div>
    </form>`;
}

function showModal(element: Element | undefined): void {
  // It is not in the page until this render has ended.
  queueMicrotask(() => element?.isConnected && (element as HTMLDialogElement).showModal());
}

export function dialog(scene: Scene): TemplateResult | typeof nothing {
  const subject = scene.looking.dialog;
  if (!subject) return nothing;
  return html`<dialog
    aria-labelledby="subject"
    ${ref(showModal)}
    @close=${() => scene.look({ dialog: undefined, complaint: undefined })}
    @pointerdown=${(event: Event) => event.target === event.currentTarget && close(event)}
  >
    <div>
      ${"cells" in subject ? cellForm(scene, subject) : addMenu(scene, subject.param, subject.x)}
      <button class="dismiss" aria-label="Close" @click=${close}>${icon("close")}</button>
    </div>
  </dialog>`;
}
