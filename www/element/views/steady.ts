import { html, type TemplateResult } from "lit-html";

/** A text whose digits change with a slider. A copy with zeros holds its room, so they lay out nothing else. */
export function steady(text: string): TemplateResult {
  const room = text.replace(/\d/g, "0");
  return html`<span class="steady" data-room=${room}><span>${text}</span></span>`;
}
