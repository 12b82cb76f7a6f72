// A slider step beside uPlot showing the same finished points and answers: the whole browser's CPU time.
import * as tickplot from "../dist/tickplot.js";
import { median, print, versus } from "./site.js";

const SIZES = [
  [1, 100, 1],
  [4, 250, 1],
  [4, 2_500, 0.4],
  [4, 25_000, 0.25],
];
const TANKS = ["booster", "annihilator", "sniper", "fighter"];
const LEVELS = [45, 44, 43, 42, 41, 42, 43, 44];
const STEPS = 120;
const ROUNDS = 5;

export const pages = {
  "step.html": `<script type="module" src="tickplot.js"></script><tickplot-chart style="width:830px"></tickplot-chart>`,
  "uplot.html": `<link rel="stylesheet" href="uPlot.min.css"><script src="uPlot.iife.min.js"></script>
    <style>
      dl { display: grid; grid-template-columns: repeat(4, 1fr); gap: 8px; width: 800px; font: 12px/1.4 Arial, sans-serif }
      dl div { height: 40px; contain: strict }
      dd { margin: 0 }
      dd b { font-size: 17px }
      table { width: 800px; font: 12px/2 Arial, sans-serif }
      td b { font-size: 15px }
    </style>`,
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
  }, steps);
}

async function openOurs(page, url, links, bySlider) {
  await page.goto(url);
  await page.evaluate(
    async ([links, levels, bySlider]) => {
      const chart = document.querySelector("tickplot-chart");
      chart.link = links[0];
      await new Promise((drawn) => chart.addEventListener("draw", drawn));
      const slider = chart.shadowRoot.querySelector("#level");
      window.step = (step) => {
        if (!bySlider) return (chart.link = links[step % links.length]);
        slider.value = levels[step % levels.length];
        slider.dispatchEvent(new Event("input"));
      };
    },
    [links, LEVELS, bySlider],
  );
}

async function openUplot(page, url, links) {
  await page.goto(url);
  const steps = links.map((link) => {
    const { runs } = tickplot.run(link);
    return {
      table: [runs[0].columns[0].values, ...runs.map(({ columns }) => columns[1].values)],
      answers: runs.map(({ answers }) => answers.filter(({ headline }) => headline)),
    };
  });
  await page.evaluate((json) => {
    const steps = JSON.parse(json);
    const { table, answers } = steps[0];
    const card = ({ label, unit }) => `<div><dt>${label}</dt><dd><b> </b> ${unit}</dd></div>`;
    const row = (cells) =>
      `<tr>${cells.map(({ unit }) => `<td><b> </b> ${unit}</td>`).join("")}</tr>`;
    document.body.insertAdjacentHTML(
      "beforeend",
      answers.length === 1
        ? `<dl>${answers[0].map(card).join("")}</dl>`
        : `<table>${answers.map(row).join("")}</table>`,
    );
    const values = [...document.querySelectorAll("b")].map((it) => it.firstChild);
    const write = (node, text) => node && node.data !== text && (node.data = text);
    // Tickplot draws a dot on each tick only in the smallest of these charts.
    const isDotted = table[0].length <= 100;
    const lines = ["#2463eb", "#e0590b", "#0a9470", "#c23f9a"]
      .slice(0, answers.length)
      .map((stroke) => ({
        stroke,
        width: 2,
        points: { show: isDotted, size: 4, width: 0, fill: stroke },
      }));
    const plot = new window.uPlot(
      { width: 800, height: 432, scales: { x: { time: false } }, series: [{}, ...lines] },
      table,
      document.body,
    );
    window.step = (step) => {
      const { table, answers } = steps[step % steps.length];
      plot.setData(table);
      answers.flat().forEach(({ text }, index) => write(values[index], text));
    };
  }, JSON.stringify(steps));
}

export async function measure(browser, origin) {
  await tickplot.init();
  const session = await browser.newBrowserCDPSession();
  const [rows, withControls] = [[], []];
  for (const [runs, points, limit] of SIZES) {
    const links = LEVELS.map((level) => linkFor(runs, points, level));
    const contenders = await Promise.all(
      [0, 1, 2].map(() => browser.newPage({ viewport: { width: 1000, height: 900 } })),
    );
    await openOurs(
      contenders[0],
      `${origin}/step.html`,
      links.map((link) => `${link}&controls=none`),
      false,
    );
    await openOurs(contenders[1], `${origin}/step.html`, links, true);
    await openUplot(contenders[2], `${origin}/uplot.html`, links);
    const times = contenders.map(() => []);
    // The first round warms each of them up.
    for (let round = 0; round <= ROUNDS; round++) {
      for (const [index, page] of contenders.entries()) {
        const before = await cpuMs(session);
        await run(page, STEPS);
        if (round) times[index].push(((await cpuMs(session)) - before) / STEPS);
      }
    }
    const [chartAlone, bySlider, uplot] = times.map(median);
    const size = `${runs} x ${points.toLocaleString("en")}`;
    rows.push(versus(`${size}, chart and answers`, chartAlone, uplot, limit, "ms"));
    withControls.push(
      versus(`${size}, with its controls redrawn too`, bySlider, uplot, limit, "ms"),
    );
    await Promise.all(contenders.map((page) => page.close()));
  }
  print("A slider step, beside uPlot", [...rows, ...withControls]);
}
