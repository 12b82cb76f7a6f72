// Builds each wasm module and its glue, as small as they get.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import { hashOf } from "./files.js";
import { hashOfSources, MODULES, tools } from "./module-sources.js";

const run = promisify(execFile);
const TARGET = "wasm32-unknown-unknown";
const FOLDER = process.env.CARGO_TARGET_DIR ?? "target";
const TOOLS = tools();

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

const PROFILES = ["wasm", "wasm-levels"];
const profileOf = (name) => (name === "all" || name.includes("_level") ? "wasm-levels" : "wasm");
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

const folderOf = (name) => `${FOLDER}/modules/${name}`;
const holds = (file, text) => existsSync(file) && readFileSync(file, "utf8") === text;

function filesOf(name) {
  const start = `${folderOf(name)}/${name}`;
  return { name, wasm: `${start}_bg.wasm`, glue: `${start}.js`, types: `${start}.d.ts` };
}

/** Its files are made again only when they would differ. */
async function finish(name) {
  const [built, folder] = [`${FOLDER}/${TARGET}/${profileOf(name)}/${name}.wasm`, folderOf(name)];
  const { wasm, glue } = filesOf(name);
  const [stamp, hash] = [`${folder}/linked.hash`, hashOf([built, import.meta.filename], TOOLS)];
  if (!holds(stamp, hash)) {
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
    writeFileSync(stamp, hash);
  }
}

async function compile(names, profile) {
  const options = ["--locked", "--profile", profile, "--target", TARGET];
  const bins = names.flatMap((name) => ["--bin", name]);
  const cargo = spawn("cargo", ["build", "-p", "tickplot-wasm", ...bins, ...options], {
    stdio: "inherit",
  });
  const [code] = await once(cargo, "exit");
  if (code !== 0) throw new Error("Cargo could not build the modules.");
}

async function build(names, profile) {
  const waiting = names.filter((name) => profileOf(name) === profile);
  if (waiting.length) await compile(waiting, profile);
  const work = async () => {
    while (waiting.length) await finish(waiting.shift());
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
}

/** Cargo builds them side by side, which Trunk would not. For a release, it looks at every one. */
export async function buildModules() {
  const hashes = new Map(MODULES.map((name) => [name, hashOfSources(name, TOOLS)]));
  const stampOf = (name) => `${folderOf(name)}/sources.hash`;
  const isCurrent = (name) =>
    !process.env.TICKPLOT_RELEASE && holds(stampOf(name), hashes.get(name));
  const stale = MODULES.filter((name) => !isCurrent(name));
  for (const name of stale) rmSync(stampOf(name), { force: true });
  const results = await Promise.allSettled(PROFILES.map((profile) => build(stale, profile)));
  for (const { reason } of results) if (reason) throw reason;
  // A file that was saved meanwhile may or may not be in the module.
  for (const name of stale.filter((name) => hashOfSources(name, TOOLS) === hashes.get(name)))
    writeFileSync(stampOf(name), hashes.get(name));
  return MODULES.map(filesOf);
}
