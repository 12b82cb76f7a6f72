/** The menus of games, charts and presets, all from the catalogue. Each entry is a plain link. */
import { html, nothing, type TemplateResult } from "lit-html";
import menu from "../generated/menu.json";
import { lastChartOf, type Way, wayTo } from "./trail.js";

const games = [...new Set(menu.map(({ game }) => game))];

/** `carry` opens a link once it has taken the values that go along. */
export function header(open: string, carry: (way: Way) => void): TemplateResult {
  const openGame = menu.find(({ id }) => id === open)?.game;
  const entry = (label: string, id: string, current: "page" | "true" | false): TemplateResult => {
    const way = wayTo(id);
    const follow = (event: MouseEvent): void => {
      const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
      if (opensElsewhere || !(current || way.sources.length)) return;
      event.preventDefault();
      if (!current) carry(way);
    };
    return html`<a href="#${way.link}" aria-current=${current || nothing} @click=${follow}
      >${label}</a
    >`;
  };
  return html`<div class="top">
      <a class="brand" href="./"><img src="icon.svg" alt="" width="24" height="24" />Tickplot</a>
      <nav aria-label="Games">
        ${games.map((game) => entry(game, lastChartOf(game), game === openGame && "true"))}
      </nav>
      <a class="manual" href="manual/index.html">Manual</a>
    </div>
    <nav class="charts" aria-label="Charts">
      ${menu.filter(({ game }) => game === openGame).map(({ id, name }) => entry(name, id, id === open && "page"))}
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
