// A build skips the modules whose sources have not changed, so those must be all of their sources.
import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";
import { GAMES, sourcesOf } from "../../scripts/module-sources.js";

test("a game's modules follow the engine and its own folders, and no other game's", () => {
  const [own, other] = ["crates/physics/data/diep/tanks.csv", "crates/charts/src/gd/jump.rs"];
  const engine = "crates/engine/src/draw/pen.rs";
  expect(sourcesOf("diep_plus")).toEqual(expect.arrayContaining([own, engine, "Cargo.lock"]));
  expect(sourcesOf("diep_plus")).not.toContain(other);
  expect(sourcesOf("all")).toEqual(expect.arrayContaining([own, other, engine]));
});

test("no game's code names another game", () => {
  // Under this name, crates/charts re-exports a part of Geometry Dash.
  const namesOf = (game) => (game === "gd" ? "gd|crate::levels" : game);
  for (const game of GAMES) {
    const others = RegExp(
      `\\b(${GAMES.filter((it) => it !== game)
        .map(namesOf)
        .join("|")})::`,
    );
    const own = sourcesOf(game).filter((file) => file.includes(`/src/${game}/`));
    expect(own.length, game).toBeGreaterThan(0);
    expect(own.filter((file) => others.test(readFileSync(file, "utf8")))).toEqual([]);
  }
});
