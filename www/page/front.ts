/** The front page: a chart in motion, and then every chart as a thumbnail. */
import { html, render, type TemplateResult } from "lit-html";
import { version } from "../generated/build.json";
import menu from "../generated/menu.json";
import type { TickplotChart } from "../tickplot.js";

const CALM = matchMedia("(prefers-reduced-motion: reduce)");
/** A replay's last picture stands this long before the next begins. */
const REST_MS = 900;

const chart = document.querySelector<TickplotChart>(".front tickplot-chart")!;
let resting = 0;

function card({ id, title, presets }: (typeof menu)[number]): TemplateResult {
  const file = (theme: string): string =>
    `thumbnails/${id.replace("/", "-")}-${theme}.svg?${version}`;
  return html`<a href="#${presets[0]?.link}">
    <picture>
      <source srcset=${file("dark")} media="(prefers-color-scheme: dark)" />
      <img loading="lazy" src=${file("light")} alt="" width="400" height="230" />
    </picture>
    ${title}
  </a>`;
}

function gallery(): unknown {
  return [...Map.groupBy(menu, ({ game }) => game)].map(
    ([game, charts]) =>
      html`<section style="--charts:${charts.length}">
        <h2>${game}</h2>
        <div>${charts.map(card)}</div>
      </section>`,
  );
}

function replay(): void {
  chart.scene?.look({ replayOpen: true, cursor: 0, playing: { seconds: 0 } });
}

/** A replay that has run to its end starts again. One that the reader has paused or closed does not. */
function keepMoving(): void {
  clearTimeout(resting);
  const { looking, state } = chart.scene!;
  const isAtEnd = looking.cursor === state.cursors - 1 && looking.pointedBy === "replay";
  if (looking.replayOpen && isAtEnd && !CALM.matches) resting = setTimeout(replay, REST_MS);
}

/** The thumbnails wait for the first picture, or for it to fail. */
function showGallery(): void {
  render(gallery(), document.querySelector<HTMLElement>(".gallery")!);
}

export const isAtFront = (): boolean => document.documentElement.hasAttribute("data-front");

export function showFront(isShown: boolean): void {
  document.documentElement.toggleAttribute("data-front", isShown);
}

chart.addEventListener("draw", () => CALM.matches || replay(), { once: true });
chart.addEventListener("draw", keepMoving);
for (const type of ["draw", "error"]) chart.addEventListener(type, showGallery, { once: true });
