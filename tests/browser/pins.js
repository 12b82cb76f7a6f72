// The kept links, whose numbers were pinned natively, and the same pins made from the module.
import { readFileSync } from "node:fs";

const lines = readFileSync("tests/kept-links.tsv", "utf8").split("\n");
export const kept = lines
  .filter((line) => line && !line.startsWith("#"))
  .map((line) => line.split("\t"));

/** Runs in Node and in browsers. Returns the kept pins that it does not find; see rust/pins.rs. */
export async function missedPins([moduleUrl, kept]) {
  const tickplot = await import(moduleUrl);
  await tickplot.init();
  const bytes = (value) =>
    typeof value === "string"
      ? new TextEncoder().encode(value)
      : new Uint8Array(Float64Array.of((value ?? -1e300) + 0).buffer);
  const hash = (values) => {
    let sum = 0x811c9dc5;
    for (const value of values)
      for (const byte of bytes(value)) sum = Math.imul(sum ^ byte, 0x01000193);
    return (sum >>> 0).toString(16).padStart(8, "0");
  };
  return kept.flatMap(([link, canonical, pins]) => {
    const { runs, link: spelled } = tickplot.run(link);
    const now = [
      spelled,
      ...runs[0].columns.map(
        ({ key }, index) => `${key}=${hash(runs.flatMap((run) => run.columns[index].values))}`,
      ),
      ...runs[0].answers.map(
        ({ key }, index) => `${key}:${hash(runs.map((run) => run.answers[index].value))}`,
      ),
    ];
    return [canonical, ...pins.split(" ")]
      .filter((pin) => !now.includes(pin))
      .map((pin) => `${link} ${pin}`);
  });
}
