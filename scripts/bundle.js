// Trunk's hook: builds the wasm modules, and bundles www/ around them in Trunk's staging folder.
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import temml from "temml";
import { bundle } from "./bundler.js";
import { filesIn, hashOf } from "./files.js";
import { writeManual } from "./manual.js";
import { writeThumbnails } from "./thumbnails.js";
import { buildModules, isPlain } from "./wasm-modules.js";

const stage = process.env.TRUNK_STAGING_DIR;
const generated = "www/generated";
const modules = await buildModules();
const names = modules.map(({ name }) => name);
const writeJson = (name, value) =>
  writeFileSync(`${generated}/${name}.json`, JSON.stringify(value));

/** In the name of every file that is no entry, so that no cache mixes two builds. */
const version = hashOf([
  "package-lock.json",
  ...modules.map(({ wasm }) => wasm),
  ...["www", "scripts"].flatMap(filesIn).filter((file) => !file.startsWith(generated)),
]).slice(0, 8);
const wasmFile = (name) => `tickplot-${name}-${version}.wasm`;

/** A family is named for its game and then, unless it has all the game's other charts, for its own. */
function describe(family) {
  const [game, ...charts] = family.split("_");
  const start = charts.length ? `${game}(/|%2F)(${charts.join("|")})` : game;
  return [start, family, names.includes(`${family}_plus`) ? `${family}_plus` : `${game}_plus`];
}
// The longest name is tried first.
const families = names.filter(isPlain).toSorted((a, b) => b.length - a.length);
writeJson("build", { version, families: families.map(describe) });

for (const { name, wasm, glue, types } of modules) {
  cpSync(wasm, `${stage}/${wasmFile(name)}`);
  cpSync(glue, `${generated}/${name}.js`);
  cpSync(types, `${generated}/${name}.d.ts`);
}

// Users' bundlers find a file only where its name is written out.
const sourceOf = (name) =>
  `  ${name}: { script: () => import("./${name}.js"), wasm: () => new URL("./${wasmFile(name)}", import.meta.url) },\n`;
writeFileSync(
  `${generated}/sources.ts`,
  `export const sources = {\n${names.map(sourceOf).join("")}};\n`,
);

// The explorer's menus, so that its first screen does not wait for the full module.
const all = await import(`../${generated}/all.js`);
all.initSync({ module: readFileSync(`${stage}/${wasmFile("all")}`) });
const entry = ({ id, game, name, title, says, units, presets }) => ({
  id,
  game,
  name,
  title,
  says,
  units,
  presets,
});
const menu = all.charts().map(entry);
writeJson("menu", menu);
const formulas = all.charts().flatMap(({ formulas }) => formulas.map(([, tex]) => tex));
const inMathml = (tex) => [
  tex,
  temml.renderToString(tex, { displayMode: true, throwOnError: true }),
];
writeJson("formulas", Object.fromEntries(formulas.map(inMathml)));
const [, frontLink] = /<tickplot-chart\s+link="([^"]+)"/.exec(
  readFileSync("www/index.html", "utf8"),
);
writeJson("front-link", frontLink.replaceAll("&amp;", "&"));
writeThumbnails(all, `${stage}/thumbnails`);
writeManual(`${stage}/manual`, version);

const declaring = promisify(execFile)("node_modules/.bin/tsc", [
  "-p",
  "www/tsconfig.types.json",
  "--outDir",
  "target/types",
]);
await bundle(
  { tickplot: "www/tickplot.ts" },
  { dir: stage, chunks: `tickplot-[name]-${version}.js` },
);
await bundle(
  { explorer: "www/page/main.ts", frame: "www/embed/frame.ts" },
  { dir: stage, chunks: `explorer-[name]-${version}.js`, version },
);
for (const name of ["embed", "check"])
  await bundle({ [name]: `www/${name}/${name}.ts` }, { dir: stage, format: "iife" });

const [early] = await bundle({ early: "www/page/early.ts" }, { format: "iife" });
for (const page of [`${stage}/index.html`, `${stage}/embed.html`]) {
  const [before, after] = readFileSync(page, "utf8").split("<script data-early></script>");
  if (!after) throw new Error(`${page} has no place for its early script.`);
  // A page then gets its own release's files, whatever a cache holds under their plain names.
  const own = after.replace(/(?<=(src|href)="\w+\.(js|css))"/g, `?${version}"`);
  writeFileSync(page, `${before}<script>${early.code}</script>${own}`);
}

// Only the declarations that the public module leads to are shipped.
await declaring;
for (const file of ["tickplot.d.ts", "element/tickplot-chart.d.ts"])
  cpSync(`target/types/${file}`, `${stage}/${file}`);
// The lines with Symbol.dispose would make every user's project need the newest library.
const declarations = readFileSync(`${generated}/all.d.ts`, "utf8").replace(
  /.*Symbol\.dispose.*\n/g,
  "",
);
mkdirSync(`${stage}/generated`);
writeFileSync(`${stage}/generated/all.d.ts`, declarations);
