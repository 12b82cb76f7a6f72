// A slider step beside uPlot showing the same finished points and texts: the whole browser's CPU time.
import { setTimeout } from "node:timers/promises";
import * as tickplot from "../dist/tickplot.js";
import { median, print, versus } from "./site.js";
import { openUplot, UPLOT_PAGE } from "./uplot.js";

const SIZES = [
  [1, 100, 1],
  [4, 250, 1],
  [4, 2_500, 0.4],
  [4, 25_000, 0.25],
];
const TANKS = ["booster", "annihilator", "sniper", "fighter"];
const LEVELS = [45, 44, 43, 42, 41, 42, 43, 44];
const CANVAS = { width: 800, height: 432 };
const STEPS = 120;
/** What a page does once the slider rests is its own cost, too. */
const SETTLE_MS = 500;
const ROUNDS = 5;
/** A page's process is a few percent quicker or slower than the next one's, for all of its life. */
const VISITS = 3;

export const pages = {
  "step.html": `<script type="module" src="tickplot.js"></script>`,
  "uplot.html": UPLOT_PAGE,
};

function linkFor(runs, points, level) {
  const others = TANKS.slice(1, runs).map((tank, index) => `&tank.${index + 2}=${tank}`);
  return `diep/speed?level=${level}&ticks=${points - 1}${others.join("")}`;
}

async function cpuMs(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** Calls the page's `step` once a frame. */
function run(page, steps) {
  return page.evaluate(async (steps) => {
    for (let step = 1; step <= steps; step++) {
      await new Promise(requestAnimationFrame);
      window.step(step);
    }
    await new Promise(requestAnimationFrame);
    window.release();
  }, steps);
}

/** Returns the caption of each step. */
async function openOurs(page, url, links, bySlider) {
  await page.goto(url);
  return page.evaluate(
    async ([links, levels, canvas, bySlider]) => {
      const chart = document.createElement("tickplot-chart");
      const show = (link) =>
        new Promise((drawn) => {
          chart.addEventListener("draw", drawn, { once: true });
          chart.link = link;
        });
      chart.style.width = `${canvas.width + 30}px`;
      // With its link already set, it loads the module that an embed gets.
      chart.link = links[0];
      document.body.append(chart);
      const captions = [];
      for (const link of links) {
        await show(link);
        captions.push(chart.scene.state.caption);
      }
      // The picture gets the peer's height, whatever the notes take.
      const sheet = new CSSStyleSheet();
      const notes = chart.shadowRoot.querySelector(".notes").offsetHeight + 6;
      sheet.replaceSync(`.embed { --natural: ${canvas.height + notes}px }`);
      chart.shadowRoot.adoptedStyleSheets.push(sheet);
      const picture = chart.shadowRoot.querySelector("canvas");
      await new Promise((settled) => window.setTimeout(settled, 1000));
      const slider = chart.shadowRoot.querySelector("#level");
      window.release = () => {
        if (picture.width !== canvas.width || picture.height !== canvas.height)
          throw new Error(`Our canvas is ${picture.width} x ${picture.height}, unlike the peer's.`);
        slider?.dispatchEvent(new Event("change"));
      };
      window.step = (step) => {
        if (!bySlider) return (chart.link = links[step % links.length]);
        slider.value = levels[step % levels.length];
        slider.dispatchEvent(new Event("input"));
      };
      return captions;
    },
    [links, LEVELS, CANVAS, bySlider],
  );
}

function stepsOf(links, captions) {
  return links.map((link, index) => {
    const { runs } = tickplot.run(link);
    return {
      table: [runs[0].columns[0].values, ...runs.map(({ columns }) => columns[1].values)],
      answers: runs.map(({ answers }) => answers.filter(({ headline }) => headline)),
      notes: [...new Set(runs.flatMap(({ notes }) => notes))],
      caption: captions[index],
      level: LEVELS[index],
    };
  });
}

/** Our time and the peer's in each round, which they take in turns. */
async function visit(browser, origin, links, bySlider) {
  const session = await browser.newBrowserCDPSession();
  const open = () => browser.newPage({ viewport: { width: 1000, height: 900 } });
  const [ours, peer] = [await open(), await open()];
  const shown = bySlider ? links : links.map((link) => `${link}&controls=none`);
  const captions = await openOurs(ours, `${origin}/step.html`, shown, bySlider);
  await openUplot(peer, `${origin}/uplot.html`, stepsOf(links, captions), CANVAS, bySlider);
  const timed = async (page) => {
    const before = await cpuMs(session);
    await run(page, STEPS);
    await setTimeout(SETTLE_MS);
    return ((await cpuMs(session)) - before) / STEPS;
  };
  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++) {
    if (round % 2) rounds.push([await timed(ours), await timed(peer)]);
    else rounds.push([await timed(peer), await timed(ours)].reverse());
  }
  await Promise.all([ours.close(), peer.close()]);
  // The first round warms each of them up.
  return rounds.slice(1);
}

export async function measure(browser, origin) {
  await tickplot.init();
  const rows = [];
  for (const bySlider of [false, true]) {
    for (const [runs, points, limit] of SIZES) {
      const links = LEVELS.map((level) => linkFor(runs, points, level));
      const rounds = [];
      for (let visits = 0; visits < VISITS; visits++)
        rounds.push(...(await visit(browser, origin, links, bySlider)));
      const [ours, peer] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
      const name = `${runs} x ${points.toLocaleString("en")}, ${bySlider ? "with its slider" : "chart and answers"}`;
      rows.push(versus(name, ours, peer, limit, "ms"));
    }
  }
  print("A slider step, beside uPlot", rows);
}
