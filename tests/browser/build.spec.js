// A build skips the modules whose sources have not changed, so those must be all of their sources.
import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";
import { MODULES, sourcesOf } from "../../scripts/module-sources.js";

const games = [...new Set(MODULES.map((name) => name.split("_")[0]))].filter((it) => it !== "all");

test("a game's modules follow the engine and its own folders, and no other game's", () => {
  const [own, other] = ["crates/physics/data/diep/tanks.csv", "crates/charts/src/gd/jump.rs"];
  const engine = "crates/engine/src/draw/pen.rs";
  expect(sourcesOf("diep_plus")).toEqual(expect.arrayContaining([own, engine, "Cargo.lock"]));
  expect(sourcesOf("diep_plus")).not.toContain(other);
  expect(sourcesOf("all")).toEqual(expect.arrayContaining([own, other, engine]));
});

test("no game's code names another game", () => {
  for (const game of games) {
    const others = RegExp(`\\b(${games.filter((it) => it !== game).join("|")})::`);
    const own = sourcesOf(game).filter((file) => file.includes(`/src/${game}/`));
    expect(own.length, game).toBeGreaterThan(0);
    expect(own.filter((file) => others.test(readFileSync(file, "utf8")))).toEqual([]);
  }
});
