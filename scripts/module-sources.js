// Which files a wasm module is made from. Cargo would link them all anew after any change to a
// crate, though a game's modules hold nothing of the other games.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { filesIn, hashOf } from "./files.js";

const GAME_FOLDER = /^crates\/(?:charts\/src|physics\/src|physics\/data)\/(\w+)\//;
const FILES = [
  ...["Cargo.toml", "Cargo.lock", "scripts/wasm-modules.js"],
  ...filesIn("crates").filter((file) => !/^crates\/[\w-]+\/tests\//.test(file)),
];
const COMPILER = [
  execFileSync("rustc", ["--version"], { encoding: "utf8" }),
  ...Object.entries(process.env).filter(([name]) => /^(CARGO|RUST)/.test(name)),
]
  .toSorted()
  .join();

/** One for each entry of crates/wasm/src/bin. All but `all` begin with their game. */
export const MODULES = readdirSync("crates/wasm/src/bin").map((file) => file.replace(".rs", ""));

export function sourcesOf(name) {
  const [game] = name.split("_");
  return FILES.filter((file) => name === "all" || (GAME_FOLDER.exec(file)?.[1] ?? game) === game);
}

export const hashOfSources = (name) => hashOf(sourcesOf(name), COMPILER);
