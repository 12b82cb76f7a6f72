import { html, nothing, type TemplateResult } from "lit-html";
import type { Context } from "./context.js";

function section(heading: string, lines: string[] = []): TemplateResult | typeof nothing {
  return lines.length
    ? html`<h2>${heading}</h2>
        <ul>
          ${lines.map((line) => html`<li>${line}</li>`)}
        </ul>`
    : nothing;
}

export function about({ catalogue, scene }: Context): TemplateResult {
  const chart = catalogue.find(({ id }) => id === scene.state.chart);
  return html`<div class="prose">
    ${section("The rule", chart?.rules)} ${section("Where the post slips", chart?.slips)}
    ${section("Our assumptions", chart?.assumptions)} ${section("Sources", chart?.sources)}
    ${section(
      "The controls",
      chart?.params.map(({ label, help }) => `${label}: ${help}`),
    )}
  </div>`;
}
