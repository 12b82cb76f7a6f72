// Makes a wasm module and its glue as small as they get.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";

const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "simd"];
const PASSES = [
  "--minify-imports-and-exports-and-modules",
  "-Oz",
  "--low-memory-unused",
  "--zero-filled-memory",
];
/** Each game's module is worth these. */
const SLOW_PASSES = ["--flatten", "--rereloop", "-Oz", "-Oz"];
const STRIP = ["--strip-debug", "--strip-producers", "--strip-target-features"];

/** Shrinks wasm-bindgen's file for a module in place, and returns the glue that goes with it. */
export async function shrink(folder, name) {
  const wasm = `${folder}/${name}_bg.wasm`;
  const { stdout } = await promisify(execFile)("wasm-opt", [
    ...FEATURES.map((feature) => `--enable-${feature}`),
    ...PASSES,
    ...(name === "all" ? [] : SLOW_PASSES),
    ...STRIP,
    ...[wasm, "-o", wasm],
  ]);
  // wasm-opt prints the new name of each import and export, and calls the imported module "a".
  const renamed = new Map(stdout.split("\n").map((line) => line.split(" => ")));
  return (
    readFileSync(`${folder}/${name}.js`, "utf8")
      .replace(/(?<=\bwasm\.)\w+|__wb\w+(?=: function)/g, (before) => renamed.get(before) ?? before)
      .replace(`"./${name}_bg.js"`, "a")
      // We pass each module its wasm. The glue's own guess would send users' bundlers after no file.
      .replace(`new URL('${name}_bg.wasm', import.meta.url)`, "undefined")
  );
}
