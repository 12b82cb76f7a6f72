// 100,000 ticks of a player's rules beside the same loop in Lua. Each reads its text and keeps every row.
import assert from "node:assert";
import { readdirSync, readFileSync } from "node:fs";
import { LuaFactory } from "wasmoon";
import * as tickplot from "../dist/tickplot.js";
import { median, print, versus } from "./site.js";

const FOLDER = "bench/rules";
const ROUNDS = 21;

export const pages = {};

function timed(job) {
  const start = performance.now();
  job();
  return performance.now() - start;
}

export async function measure() {
  await tickplot.init();
  const lua = await new LuaFactory().createEngine();
  const rows = [];
  for (const file of readdirSync(FOLDER).filter((name) => name.endsWith(".rules"))) {
    const name = file.replace(".rules", "");
    const [text, code] = [file, `${name}.lua`].map((it) => readFileSync(`${FOLDER}/${it}`, "utf8"));
    const link = `custom/rules?ticks=100000&rules=${encodeURIComponent(text)}`;
    // The rows stay in the wasm on both sides, and only the last is read.
    const ours = () => tickplot.csv(link, { every: 100_000 });
    const theirs = () => lua.doStringSync(code);
    const last = ours().trim().split("\n").at(-1).split(",").slice(1);
    assert.equal(
      last.reduce((sum, cell) => sum + Number(cell), 0),
      theirs(),
    );
    const times = Array.from({ length: ROUNDS }, () => [ours, theirs].map(timed));
    const [own, peer] = [0, 1].map((side) => median(times.map((pair) => pair[side])));
    rows.push(versus(name, own, peer, 0.5, "ms"));
  }
  print("Rules, beside wasmoon", rows);
}
