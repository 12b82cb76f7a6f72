// Builds each wasm module and its glue, as small as they get.
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";

const run = promisify(execFile);
const TARGET = "wasm32-unknown-unknown";
const FOLDER = process.env.CARGO_TARGET_DIR ?? "target";

const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "simd"];
const PASSES = [
  "--minify-imports-and-exports-and-modules",
  "-Oz",
  "--low-memory-unused",
  "--zero-filled-memory",
  "--one-caller-inline-max-function-size=20",
];
/** Each game's smallest module is worth these. */
const SLOW_PASSES = ["--flatten", "--rereloop", "-Oz", "-Oz"];
const STRIP = ["--strip-debug", "--strip-producers", "--strip-target-features"];

/** It plays a level in a quarter less time, for about 10 KB. */
const FAST_PHYSICS = ["--config", "profile.wasm.package.tickplot-physics.opt-level=3"];

const playsLevels = (name) => name === "all" || name.includes("_level");
export const isPlain = (name) => name !== "all" && !name.endsWith("_plus");

function replaced(text, before, after) {
  if (!text.includes(before)) throw new Error(`wasm-bindgen's glue no longer has ${before}.`);
  return text.replace(before, after);
}

/** wasm-opt prints the new name of each import and export, and calls the imported module "a". */
function followRenames(glue, name, printed) {
  const names = new Map(printed.split("\n").map((line) => line.split(" => ")));
  const renamed = glue.replace(
    /(?<=\bwasm\.)\w+|__wb\w+(?=: function)/g,
    (it) => names.get(it) ?? it,
  );
  if (!names.has("newView"))
    throw new Error("This wasm-opt does not list the names that it changes.");
  return replaced(renamed, `"./${name}_bg.js"`, "a");
}

/** Its files stay in a folder of their own, and are made again only when they would differ. */
async function finish(name) {
  const [built, folder] = [`${FOLDER}/${TARGET}/wasm/${name}.wasm`, `${FOLDER}/modules/${name}`];
  const [wasm, glue, types] = ["_bg.wasm", ".js", ".d.ts"].map((end) => `${folder}/${name}${end}`);
  const hash = createHash("sha256")
    .update(readFileSync(built))
    .update(readFileSync(import.meta.filename));
  const stamp = `${folder}/${hash.digest("hex")}`;
  if (!existsSync(stamp)) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    await run("wasm-bindgen", ["--target", "web", "--out-dir", folder, built]);
    const { stdout } = await run("wasm-opt", [
      ...FEATURES.map((feature) => `--enable-${feature}`),
      ...PASSES,
      ...(isPlain(name) ? SLOW_PASSES : []),
      ...STRIP,
      ...[wasm, "-o", wasm],
    ]);
    // We pass each module its wasm. The glue's own guess would send users' bundlers after no file.
    const guess = `new URL('${name}_bg.wasm', import.meta.url)`;
    writeFileSync(
      glue,
      replaced(followRenames(readFileSync(glue, "utf8"), name, stdout), guess, "undefined"),
    );
    writeFileSync(stamp, "");
  }
  return { name, wasm, glue, types };
}

function compile(names, settings = []) {
  const options = ["--locked", "--profile", "wasm", "--target", TARGET, ...settings];
  const bins = names.flatMap((name) => ["--bin", name]);
  execFileSync("cargo", ["build", "-p", "tickplot-wasm", ...bins, ...options], {
    stdio: "inherit",
  });
}

/** One for each entry of crates/wasm/src/bin. Cargo builds them side by side, which Trunk would not. */
export async function buildModules() {
  const waiting = readdirSync("crates/wasm/src/bin").map((file) => file.replace(".rs", ""));
  compile(waiting.filter((name) => !playsLevels(name)));
  compile(waiting.filter(playsLevels), FAST_PHYSICS);
  const modules = [];
  const work = async () => {
    while (waiting.length) modules.push(await finish(waiting.shift()));
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return modules.toSorted((a, b) => a.name.localeCompare(b.name));
}
