import { html, nothing, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import mathml from "../../generated/formulas.json";
import type { Context } from "./context.js";

function section(heading: string, lines: string[] = []): TemplateResult | typeof nothing {
  return lines.length
    ? html`<h2>${heading}</h2>
        <ul>
          ${lines.map((line) => html`<li>${line}</li>`)}
        </ul>`
    : nothing;
}

/** The markup is made by the build, from the catalogue's own TeX. */
function formulas(all: [string, string][] = []): TemplateResult | typeof nothing {
  const formula = ([purpose, tex]: [string, string]): TemplateResult =>
    html`<dt>${purpose}</dt>
      <dd tabindex="0">${unsafeHTML((mathml as Record<string, string>)[tex])}</dd>`;
  return all.length ? html`<dl class="formulas">${all.map(formula)}</dl>` : nothing;
}

/** A way on from the picked run to the same tick as a text, where there is one. */
export function asRules(context: Context, label: string): TemplateResult | typeof nothing {
  const rewritten = context.rewritten;
  if (!rewritten) return nothing;
  return html`<p class="as-rules">
    <a class="button" href="#${rewritten.link}">${label}</a>
    <span class="hint"
      >${rewritten.caveat ?? "The same tick and numbers, as a text that you can change."}</span
    >
  </p>`;
}

export function about(context: Context): TemplateResult {
  const { state, params } = context.scene;
  const chart = context.catalogue.find(({ id }) => id === state.chart);
  const controls = state.hasSource ? [] : params.map(({ label, help }) => `${label}: ${help}`);
  return html`<div class="prose">
    ${section("The rule", chart?.rules)}${formulas(chart?.formulas)}
    ${asRules(context, "Edit these rules")} ${section("Where the post slips", chart?.slips)}
    ${section("Our assumptions", chart?.assumptions)} ${section("Sources", chart?.sources)}
    ${section("The controls", controls)}
  </div>`;
}
