/** The dialog in which a record is added to the picture, or edited behind a table's cell. */
import { html, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import type { Scene } from "../scene.js";
import { addStyles } from "../styles/index.js";
import { close, closeFromBackdrop } from "../views/closing.js";
import { icon } from "../views/icons.js";
import css from "./dialog.css";

addStyles(css);

function showModal(element: Element | undefined): void {
  // It is not in the page until this render has ended.
  queueMicrotask(() => element?.isConnected && (element as HTMLDialogElement).showModal());
}

export function dialog(scene: Scene, title: string, content: TemplateResult): TemplateResult {
  return html`<dialog
    aria-labelledby="subject"
    ${ref(showModal)}
    @close=${() => scene.look({ dialog: undefined, complaint: undefined })}
    @mousedown=${closeFromBackdrop}
  >
    <div>
      <h3 id="subject">${title}</h3>
      ${content}
      <button class="dismiss" aria-label="Close" @click=${close}>${icon("close")}</button>
    </div>
  </dialog>`;
}
