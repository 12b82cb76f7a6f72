// dist/tickplot.js, as a script uses it.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import * as tickplot from "../../dist/tickplot.js";
import { expect, test } from "./fixtures.js";
import { kept, missedPins } from "./pins.js";

const MODULE = new URL("../../dist/tickplot.js", import.meta.url).href;
/** What an embed may fetch, gzipped. */
const MOST_EMBED_BYTES = 140_000;
const MOST_BYTES_WITH_LEVELS = 235_000;
const MOST_BYTES_WITH_RULES = 200_000;

test.beforeAll(() => tickplot.init());

/** Runs a script in a Node of its own, whose wasm may have at most 256 MB. */
function inNode(code) {
  const script = `import * as tickplot from "${MODULE}"; ${code}`;
  return execFileSync(
    process.execPath,
    ["--wasm-max-mem-pages=4096", "--input-type=module", "-e", script],
    { encoding: "utf8", timeout: 60_000 },
  ).trim();
}

test("Node gives the native digits for every kept link", async () => {
  expect(await missedPins([MODULE, kept])).toEqual([]);
});

test("so does Chromium", async ({ page, site, host }) => {
  await host("");
  expect(await page.evaluate(missedPins, [`${site}tickplot.js`, kept])).toEqual([]);
});

test("the catalogue and a run have their documented shapes", () => {
  const { params } = tickplot.charts().find(({ id }) => id === "diep/speed");
  expect(params[1]).toMatchObject({ name: "level", label: "Level", min: 1, max: 45, default: 45 });
  expect(params[0].choices).toHaveLength(50);
  const { link, runs } = tickplot.run("DIEP/chase?ticks=1&level.2=30");
  expect(link).toBe("diep/chase?ticks=1&level.2=30");
  expect(runs[1]).toMatchObject({ label: "Level 30" });
  expect(runs[0].answers[0]).toMatchObject({
    key: "catch",
    kind: "event",
    value: 3.8,
    unit: "s",
    text: "3.80",
  });
  const [never] = tickplot.run("diep/chase?runner-level=15").runs[0].answers;
  expect(never).toMatchObject({ value: null, text: "not caught" });
  expect(runs[0].columns[0]).toEqual({ key: "tick", label: "Tick", unit: "", values: [0, 1] });
});

test("tables, solve and fit work from a script", async () => {
  expect(tickplot.csv("custom/motion?ticks=2")).toBe(
    "tick,speed,position\n0,0,0\n1,1,1\n2,1.9,2.9\n",
  );
  expect(tickplot.wikitext("custom/motion?ticks=2", { columns: ["speed"], every: 2 })).toContain(
    "| Speed\n|-\n| 0.0\n|-\n| 1.9\n|}",
  );
  expect(tickplot.solve("custom/motion", "accel", "terminal", 3)).toBe("custom/motion?accel=0.3");
  const measured = await tickplot.readMeasured("t\ty\n1\t9\n2\t17\n3\t24\n");
  expect(
    tickplot.fit(`custom/motion?keep=1&measured=${measured}`, ["speed", "accel"]),
  ).toMatchObject({
    link: `custom/motion?speed=10&accel=-1&keep=1&measured=${measured}`,
    rms: 0,
    values: [
      { name: "speed", finding: "found", value: 10, uncertainty: expect.any(Number) },
      { name: "accel", finding: "found", value: -1, uncertainty: expect.any(Number) },
    ],
    warning: null,
  });
  expect(tickplot.solve("custom/motion", "accel", "terminal", "2,5")).toBe(
    "custom/motion?accel=0.25",
  );
  expect(await tickplot.readMeasured("a,b,c\n1,2,3", { columns: ["c", "A"] })).toBe("3:1");
  expect(await tickplot.readMeasured("5\n7", { firstX: 1 })).toBe("1:5,2:7");
});

test("bad input throws an Error with the page's message", async () => {
  expect(() => tickplot.svg("diep/speed?level=0")).toThrow(
    new Error('level must be a whole number from 1 to 45, not "0".'),
  );
  expect(() => tickplot.run(undefined)).toThrow("The link must be a string.");
  expect(() => tickplot.solve("ns/leap", "pitch", "distance", 5000)).toThrow("out of reach");
  expect(() => tickplot.csv("ns/leap", { columns: ["hight"] })).toThrow(
    "columns must be frame, time",
  );
  await expect(tickplot.readMeasured("1,2,3")).rejects.toThrow("has 3 columns");
  expect(
    inNode(`try { tickplot.run("gd/jump") } catch (error) { console.log(error.message) }`),
  ).toContain("call `await init()` first");
});

test("the largest link runs, and larger ones are refused, under a cap on memory", () => {
  const eight = [2, 3, 4, 5, 6, 7, 8].map((run) => `&top.${run}=${run}`).join("");
  const printed = inNode(`await tickplot.init();
    console.log(tickplot.svg("wheelless/sprint?time=2000${eight}").slice(0, 4));
    for (const link of ["wheelless/sprint?time=2000&sweep=mass${eight}", "diep/speed?ticks=1e9", "gd/jump?events=jump@1e6", "uh/route?path=" + "road:2000,".repeat(2000), "gd/jump?" + "x".repeat(3e7)]) {
      try { tickplot.run(link) } catch (error) { console.log(error.message.split(" ", 2).join(" ")) }
    }`);
  expect(printed.split("\n")).toEqual([
    "<svg",
    "sweep needs",
    "ticks must",
    "events must",
    "path must",
    "The link",
  ]);
});

test("an embed of any chart keeps to the byte budget", async ({ page, site, host }) => {
  test.skip(!!process.env.STOCK_STD, "This build has the standard library as it comes");
  const fetched = new Set();
  page.on(
    "request",
    (request) => request.url().startsWith(site) && fetched.add(request.url().slice(site.length)),
  );
  const size = (name) => gzipSync(readFileSync(`dist/${name}`), { level: 9 }).length;
  for (const { id } of tickplot.charts()) {
    fetched.clear();
    await host(
      `<script src="${site}embed.js"></script><div class="tickplot" data-link="${id}"></div>`,
    );
    await page.getByRole("link", { name: "Open in Tickplot" }).waitFor();
    const bytes = [...fetched].reduce((sum, name) => sum + size(name), 0);
    expect(bytes, id).toBeGreaterThan(100_000);
    const has = (part) => [...fetched].some((name) => name.includes(part));
    const [hasRules, hasLevels] = [has("rules"), has("gd_level")];
    expect([hasRules, hasLevels], id).toEqual([
      id === "custom/rules",
      /gd.(level|windows)/.test(id),
    ]);
    const most = hasRules
      ? MOST_BYTES_WITH_RULES
      : hasLevels
        ? MOST_BYTES_WITH_LEVELS
        : MOST_EMBED_BYTES;
    expect.soft(bytes, id).toBeLessThanOrEqual(most);
  }
});

test("numbers are written as Rust writes them: ties to even, and no exponent", () => {
  const speed = (value) =>
    tickplot
      .markdown(`custom/motion?speed=${value}&accel=0&keep=1&ticks=1`, {
        columns: ["speed"],
        decimals: 4,
      })
      .split("\n")[2];
  expect(["0.15625", "0.46875", "-2.53125"].map(speed)).toEqual([
    "| 0.1562 |",
    "| 0.4688 |",
    "| -2.5312 |",
  ]);
  expect(tickplot.run("custom/motion?speed=-1.25e-9").link).toBe(
    "custom/motion?speed=-0.00000000125",
  );
});
