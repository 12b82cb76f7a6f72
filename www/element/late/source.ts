/** For a chart that a text declares: whose it is, and in an embed the text, with a way to edit it. */
import { html, nothing, type TemplateResult } from "lit-html";
import { inExplorer, type Scene } from "../scene.js";
import { addStyles } from "../styles/index.js";
import css from "./source.css";

addStyles(css);

export function source(scene: Scene): TemplateResult {
  const { state, looking, isExplorer, view } = scene;
  const credit = html`<small>${state.credit}</small>`;
  if (isExplorer) return html`<div class="source">${credit}</div>`;
  const isOpen = looking.sourceOpen ?? state.sourceIsWrong;
  return html`<div class="source">
    ${credit}
    <button
      class="sort"
      aria-expanded=${isOpen}
      @click=${() => scene.look({ sourceOpen: !isOpen })}
    >
      ${isOpen ? "Hide" : "Show"} the rules
    </button>
    ${
      isOpen
        ? html`<a href=${inExplorer(scene, "edit")} target="_blank" rel="noopener"
              >Edit these rules</a
            >
            <pre tabindex="0" role="region" aria-label="The rules">
${scene.module.source?.(view)}</pre>`
        : nothing
    }
  </div>`;
}
