/** The menus of games, charts and presets, all from the catalogue. Each entry is a plain link. */
import { html, nothing, type TemplateResult } from "lit-html";
import menu from "../generated/menu.json";

type Chart = (typeof menu)[number];

const games = menu.filter((chart, index) => chart.game !== menu[index - 1]?.game);

function entry(
  label: string,
  { presets: [first] }: Chart,
  current: "page" | "true" | false,
): TemplateResult {
  return html`<a href="#${first?.link}" aria-current=${current || nothing}>${label}</a>`;
}

export function header(id: string): TemplateResult {
  const game = menu.find((chart) => chart.id === id)?.game;
  return html`<div class="top">
      <a class="brand" href="./"><img src="icon.svg" alt="" width="24" height="24" />Tickplot</a>
      <nav aria-label="Games">
        ${games.map((chart) => entry(chart.game, chart, chart.game === game && "true"))}
      </nav>
    </div>
    <nav class="charts" aria-label="Charts">
      ${menu.filter((chart) => chart.game === game).map((chart) => entry(chart.name, chart, chart.id === id && "page"))}
    </nav>`;
}

export function presets(id: string, current: string): TemplateResult {
  const all = menu.find((chart) => chart.id === id)?.presets ?? [];
  return html`<nav class="presets" aria-label="Presets">
    ${all.map(({ label, link }) => html`<a href="#${link}" aria-current=${link === current ? "true" : nothing}>${label}</a>`)}
  </nav>`;
}

/** On a phone the menus scroll sideways, and the current entry may be out of sight. */
export function revealCurrent(): void {
  for (const entry of document.querySelectorAll<HTMLElement>("header [aria-current]")) {
    const menu = entry.parentElement!;
    menu.scrollLeft =
      entry.offsetLeft - menu.offsetLeft - (menu.clientWidth - entry.offsetWidth) / 2;
  }
}
