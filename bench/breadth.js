// Every chart through the page and the embed, and every function through the module.
import assert from "node:assert";
import * as tickplot from "../dist/tickplot.js";
import { cases } from "./cases.js";
import { median, print } from "./site.js";

export const pages = {};

const shown = (times) =>
  times.map((ms) => (ms === undefined ? "-" : ms.toFixed(ms < 10 ? 2 : 0))).join(" / ");

/** The slowest slider's median script time, from its input event to the layout of what it drew. */
async function slowestSlider(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
  await page.locator(".stage").waitFor();
  return page.evaluate(async () => {
    const chart = document.querySelector("tickplot-chart");
    const [link, details] = [chart.link, chart.shadowRoot.querySelector("details")];
    if (details) details.open = true;
    await new Promise((wait) => setTimeout(wait, 50));
    const medians = [];
    for (const id of [...chart.shadowRoot.querySelectorAll(".control [type=range]")].map(
      (slider) => slider.id,
    )) {
      const times = [];
      for (let step = 0; step < 7; step++) {
        await new Promise(requestAnimationFrame);
        const slider = chart.shadowRoot.getElementById(id);
        const start = performance.now();
        slider[step % 2 ? "stepUp" : "stepDown"]();
        slider.dispatchEvent(new Event("input"));
        await Promise.resolve();
        chart.getBoundingClientRect();
        times.push(performance.now() - start);
      }
      medians.push(times.sort((a, b) => a - b)[3]);
      chart.link = link;
    }
    return medians.length ? Math.max(...medians) : undefined;
  });
}

/** Nothing if the chart does not take the job. */
function timed(job) {
  const times = [];
  try {
    for (
      const end = performance.now() + 60;
      times.length < 3 || (times.length < 200 && performance.now() < end);
    ) {
      const start = performance.now();
      job();
      times.push(performance.now() - start);
    }
  } catch {
    return undefined;
  }
  return median(times);
}

function jobs(link, param) {
  const joined = link + (link.includes("?") ? "&" : "?");
  const { answers, columns } = tickplot.run(link).runs[0];
  const answer = answers.find(({ value }) => value);
  const [x, y] = [
    columns.find(({ key }) => key === "time" || key === "arrival") ?? columns[0],
    columns.findLast(({ values }) => typeof values[1] === "number"),
  ];
  const points = [1, 3, 5, 7].map((row) => `${x.values[row]}:${y.values[row] * 1.01}`);
  const formats = ["run", "csv", "wikitext", "svg"].map((name) => [
    name,
    () => tickplot[name](link),
  ]);
  return {
    ...Object.fromEntries(formats),
    sweep: () => tickplot.run(`${joined}sweep=${param ?? "none"}`),
    solve: () => tickplot.solve(link, param, answer.key, answer.value),
    fit: () => tickplot.fit(`${joined}plot=${y.key}&measured=${points}`, [param]),
  };
}

function refusals() {
  const eight = [2, 3, 4, 5, 6, 7, 8].map((run) => `&top.${run}=${run}`).join("");
  const links = {
    "A sweep of 8 runs of 100,000 rows": `wheelless/turn?time=2000&sweep=mass${eight}`,
    "A link of 30 MB": `gd/jump?${"x".repeat(3e7)}`,
    "10,001 measured points": `diep/speed?measured=${"1:2,".repeat(10_001)}`,
  };
  const refusal = (link) => {
    const start = performance.now();
    assert.throws(() => tickplot.run(link));
    return performance.now() - start;
  };
  print(
    "Refusals (the limit is 500 ms)",
    Object.entries(links).map(([Link, link]) => ({ Link, ms: shown([refusal(link)]) })),
  );
}

export async function measure(browser, origin) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  const rows = [];
  for (const { id, links, param } of cases) {
    const row = { Chart: `\`${id}\`` };
    for (const [name, file] of [
      ["Page", "index.html"],
      ["Embed", "embed.html"],
    ]) {
      const times = [];
      for (const link of links) times.push(await slowestSlider(page, `${origin}/${file}#${link}`));
      row[name] = shown(times);
    }
    const all = links.map((link) => jobs(link, param));
    for (const name of Object.keys(all[0])) row[name] = shown(all.map((own) => timed(own[name])));
    rows.push(row);
  }
  await page.close();
  print("Every chart, in ms at the default size / ten times it (a slider's limit is 16.7)", rows);
  refusals();
}
