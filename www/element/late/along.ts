/** For a list whose records lie along the picture's x: their handles, and the menu that adds one. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Scene } from "../scene.js";
import { close } from "../views/closing.js";
import { dialog } from "./dialog.js";

export { handles } from "./handles.js";

export function addMenu(scene: Scene): TemplateResult | typeof nothing {
  const subject = scene.looking.dialog;
  if (!subject || "cells" in subject) return nothing;
  const { param, x, row } = subject;
  const [what, where] = param.fields ?? [];
  const add = (event: MouseEvent, key: string): void => {
    scene.edit((view) => view.withRecord(param.name, scene.state.run, undefined, [key, x]));
    close(event);
  };
  return dialog(
    scene,
    `Add at ${x} ${where?.unit}${row && `, ${row}`}`,
    html`<div class="menu">
      ${what?.choices?.map((key, index) => html`<button @click=${(event: MouseEvent) => add(event, key)}>${what.choiceLabels?.[index]}</button>`)}
    </div>`,
  );
}
