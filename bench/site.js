// Serves dist/, the peers and the benchmark's own pages, all gzipped as a static host would.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { listen, staticFiles } from "../scripts/static-server.js";

const PEERS = [
  "uplot/dist/uPlot.iife.min.js",
  "uplot/dist/uPlot.min.css",
  "vega/build/vega.min.js",
  "vega-lite/build/vega-lite.min.js",
];

export async function serve(pages) {
  const folder = mkdtempSync(join(tmpdir(), "tickplot-bench-"));
  cpSync("dist", folder, { recursive: true });
  for (const peer of PEERS) cpSync(`node_modules/${peer}`, join(folder, peer.split("/").at(-1)));
  for (const [name, body] of Object.entries(pages)) {
    writeFileSync(
      join(folder, name),
      `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body>${body}`,
    );
  }
  for (const file of readdirSync(folder, { withFileTypes: true }).filter((it) => it.isFile())) {
    writeFileSync(
      join(folder, `${file.name}.gz`),
      gzipSync(readFileSync(join(folder, file.name)), { level: 9 }),
    );
  }
  const server = await listen(staticFiles(folder, { gzip: true }));
  return {
    origin: server.origin,
    close: () => (server.close(), rmSync(folder, { recursive: true })),
  };
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Prints rows as a Markdown table. */
export function print(title, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  const keys = Object.keys(rows[0]);
  console.log(
    `\n### ${title}\n\n${[keys, keys.map(() => "---"), ...rows.map(Object.values)].map(line).join("\n")}`,
  );
}

/** A measure beside its peer and its limit. */
export function versus(measure, ours, peer, limit, unit) {
  const shown = (value) => `${value.toFixed(value < 100 ? 2 : 0)} ${unit}`;
  const ratio = ours / peer;
  return {
    Measure: measure,
    Tickplot: shown(ours),
    Peer: shown(peer),
    Ratio: ratio.toFixed(2),
    Limit: limit,
    Met: ratio <= limit ? "yes" : "no",
  };
}
