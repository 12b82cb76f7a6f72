// What an embed fetches, and how long its reader waits, beside Vega-Lite.
import * as tickplot from "../dist/tickplot.js";
import { median, print, versus } from "./site.js";

const ROUNDS = 5;
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};

await tickplot.init();
const [ticks, speeds] = tickplot.run("diep/speed").runs[0].columns.map(({ values }) => values);
const spec = {
  width: 740,
  height: 380,
  data: { values: ticks.map((tick, row) => ({ tick, speed: Number(speeds[row].toFixed(3)) })) },
  mark: "line",
  encoding: {
    x: { field: "tick", type: "quantitative" },
    y: { field: "speed", type: "quantitative" },
  },
};

const onDraw = `<script>window.drawn = new Promise((done) => addEventListener("draw", () => done(performance.now()), true))</script>`;
export const pages = {
  "element.html": `${onDraw}<script type="module" src="tickplot.js"></script><tickplot-chart link="diep/speed" style="width:830px"></tickplot-chart>`,
  "wiki.html": `${onDraw}<script async src="embed.js"></script><div class="tickplot" data-link="diep/speed" style="width:830px"></div>`,
  "vega.html": `<div></div><script src="vega.min.js"></script><script src="vega-lite.min.js"></script><script>
    const view = new vega.View(vega.parse(vegaLite.compile(${JSON.stringify(spec)}).spec), { container: "div", renderer: "canvas" });
    window.drawn = view.runAsync().then(() => performance.now())</script>`,
};

async function visit(browser, url) {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(url);
  const seen = await page.evaluate(async () => ({
    ms: await window.drawn,
    bytes: performance
      .getEntriesByType("resource")
      .reduce((sum, entry) => sum + entry.encodedBodySize, 0),
  }));
  await page.close();
  return seen;
}

export async function measure(browser, origin) {
  const seen = Object.keys(pages).map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, name] of Object.keys(pages).entries())
      seen[index].push(await visit(browser, `${origin}/${name}`));
  }
  const [element, wiki, vega] = seen.map((visits) => ({
    kb: visits[0].bytes / 1000,
    s: median(visits.map(({ ms }) => ms)) / 1000,
  }));
  print("An embed's first chart, beside Vega-Lite", [
    versus("Bytes, gzipped", element.kb, vega.kb, 0.5, "KB"),
    versus("Wait, the element", element.s, vega.s, 0.72, "s"),
    versus("Wait, through embed.js", wiki.s, vega.s, 0.72, "s"),
  ]);
}
