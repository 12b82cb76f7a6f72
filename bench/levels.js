// A level of an official one's size, in the explorer. LEVEL and REPLAY name other files to measure.
import assert from "node:assert";
import { readFileSync } from "node:fs";
import * as tickplot from "../dist/tickplot.js";
import { median, print } from "./site.js";

const ROUNDS = 15;
const STEPS = 120;
/** Our tour is this long, and the player goes 1.29825 units a tick. */
const TOUR_TICKS = 2720;
const UNITS_PER_TICK = 1.29825044;

export const pages = {};

/** The tour eight times over, which takes 90 s, with 4,000 more blocks above it. */
async function ownLevel() {
  const tour = readFileSync("crates/charts/src/gd/levels/examples/tour.txt", "utf8");
  const [header, ...objects] = tour.trim().split(";").slice(0, -1);
  const own = tickplot.charts().find(({ id }) => id === "gd/level").params;
  const ticks = own.find(({ name }) => name === "clicks").default;
  const laps = [...Array(8).keys()].map((lap) => lap * TOUR_TICKS);
  const shifted = (start) => (object) =>
    object.replace(/(?<=^1,\d+,2,)[\d.]+/, (x) => (+x + start * UNITS_PER_TICK).toFixed(2));
  const roof = Array.from(
    { length: 4000 },
    (_, at) => `1,1,2,${15 + 30 * Math.floor(at / 4.3)},3,${315 + 30 * (at % 5)}`,
  );
  const records = [header, ...laps.flatMap((start) => objects.map(shifted(start))), ...roof];
  const clicks = laps.map((start) => ticks.replace(/\d+/g, (tick) => +tick + start)).join();
  return [await tickplot.readLevel(`${records.join(";")};`), clicks];
}

async function givenLevel() {
  const level = await tickplot.readLevel(readFileSync(process.env.LEVEL));
  return [level, await tickplot.readReplay(readFileSync(process.env.REPLAY), level)];
}

/** The time until the link is drawn and all its work is done, and the longest gap between frames. */
function show(link) {
  const chart = document.querySelector("tickplot-chart");
  const start = performance.now();
  let [last, longest] = [start, 0];
  return new Promise((done) => {
    const drawn = () => {
      const now = performance.now();
      [last, longest] = [now, Math.max(longest, now - last)];
      if (chart.scene.state.progress !== null) return;
      chart.removeEventListener("draw", drawn);
      done([now - start, longest]);
    };
    chart.addEventListener("draw", drawn);
    chart.link = link;
  });
}

function openOnly(link) {
  const view = document.querySelector("tickplot-chart").scene.module.newView();
  const start = performance.now();
  view.open(link, false);
  const time = performance.now() - start;
  view.free();
  return time;
}

/** The main thread's time for each frame of an action. */
async function perFrame(page, act) {
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable");
  const busy = async () =>
    (await tools.send("Performance.getMetrics")).metrics.find((it) => it.name === "TaskDuration")
      .value;
  const before = await busy();
  for (let step = 0; step < STEPS; step++) {
    await act(step);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  return (((await busy()) - before) * 1000) / STEPS;
}

async function dragging(page, [x, y], pixels) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  const time = await perFrame(page, (step) => page.mouse.move(x + pixels(step), y));
  await page.mouse.up();
  return time;
}

/** The pixel of the picked click. */
function pickedPixel(at) {
  const chart = document.querySelector("tickplot-chart");
  const { across, up } = chart.scene.module.course(chart.scene.view, 0).view;
  const box = chart.shadowRoot.querySelector(".course").getBoundingClientRect();
  const block = box.width / (across[1] - across[0]);
  return [box.x + (at[0] - across[0]) * block, box.y + (up[1] - at[1]) * block];
}

export async function measure(browser, origin) {
  await tickplot.init();
  const [level, clicks] = await (process.env.LEVEL ? givenLevel() : ownLevel());
  const link = (chart, more = "") => `gd/${chart}?clicks=${clicks}${more}&level=${level}`;
  const column = (chart, key) =>
    tickplot.run(link(chart)).runs[0].columns.find((it) => it.key === key).values;
  assert.equal(tickplot.run(link("level")).runs[0].answers[0].value, 100);

  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.goto(`${origin}/index.html#gd/level`);
  await page.getByRole("button", { name: "Move" }).waitFor();
  // Padding makes it another text, which is not among the levels that have been read.
  let fresh = 0;
  const rounds = async (job, chart) => {
    const results = [];
    for (let round = 0; round < ROUNDS; round++)
      results.push(await page.evaluate(job, link(chart) + "%3D".repeat(++fresh)));
    return results;
  };
  const [opened, windows] = [await rounds(openOnly, "level"), await rounds(show, "windows")];

  const ticks = column("windows", "tick");
  const pick = ticks.length - 9;
  const at = ["x", "centre"].map((key) => column("level", key)[ticks[pick - 1]]);
  await page.evaluate(show, link("level", `&pick=${pick}`));
  const click = await dragging(
    page,
    await page.evaluate(pickedPixel, at),
    (step) => 8 * (step % 2) - 14,
  );
  await page.evaluate(show, link("level", "&zoom=400:430"));
  const pan = await dragging(page, [900, 300], (step) => -6 * step);
  await page.evaluate(show, link("level", "&zoom=0:900"));
  const far = await dragging(page, [900, 300], (step) => -2 * step);
  await page.evaluate(show, link("level", "&zoom=400:430"));
  await page.getByRole("button", { name: "Blocks" }).click();
  await page.getByRole("button", { name: "Block", exact: true }).click();
  await page.mouse.click(500, 280);
  const object = await dragging(page, [500, 280], (step) => 40 * (step % 2) + 40);
  await page.getByRole("button", { name: "Replay", exact: true }).click();
  const replay = await perFrame(page, () => {});
  await page.close();

  const row = (measure, ms, limit) => ({
    Measure: measure,
    ms: ms.toFixed(1),
    Limit: limit,
    Met: ms <= limit ? "yes" : "no",
  });
  print(`A level of ${column("level", "tick").length} ticks and ${ticks.length} clicks`, [
    row("Read from its link and run", median(opened), 10),
    row("All its windows, shown", median(windows.map(([all]) => all)), 500),
    row("The longest frame meanwhile", median(windows.map(([, longest]) => longest)), 50),
    row("A frame of panning", pan, 16.7),
    row("The same, with the whole level in view", far, 16.7),
    row("A frame of a replay", replay, 16.7),
    row("A frame of dragging a click", click, 16.7),
    row("A frame of dragging an object", object, 16.7),
  ]);
}
