// Which files a wasm module is made from. Cargo would link them all anew after any change to a
// crate, though a game's modules hold nothing of the other games.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { filesIn, hashOf } from "./files.js";

/** One for each entry of crates/wasm/src/bin. All but `all` begin with their game. */
export const MODULES = readdirSync("crates/wasm/src/bin").map((file) => file.replace(".rs", ""));

const gameOf = (name) => name.split("_")[0];
export const GAMES = [...new Set(MODULES.filter((name) => name !== "all").map(gameOf))];

const GAME_FOLDER = RegExp(`^crates/(?:charts/src|physics/src|physics/data)/(${GAMES.join("|")})/`);
const versionOf = (program) => execFileSync(program, ["--version"], { encoding: "utf8" });

/** The programs that make a module, and their settings. */
export function tools() {
  const settings = Object.entries(process.env).filter(([name]) => /^(CARGO|RUST)/.test(name));
  return [...["rustc", "wasm-opt"].map(versionOf), ...settings.toSorted()].join();
}

export function sourcesOf(name) {
  const isTest = (file) => /^crates\/[\w-]+\/tests\//.test(file);
  const isOthers = (file) =>
    name !== "all" && (GAME_FOLDER.exec(file)?.[1] ?? gameOf(name)) !== gameOf(name);
  const crates = filesIn("crates").filter((file) => !isTest(file) && !isOthers(file));
  return ["Cargo.toml", "Cargo.lock", "scripts/wasm-modules.js", ...crates];
}

export const hashOfSources = (name, tools) => hashOf(sourcesOf(name), tools);
