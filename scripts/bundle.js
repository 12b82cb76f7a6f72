// Trunk's hook: bundles www/ around the wasm modules that Trunk has just put in its staging folder.
import { execFileSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { build, transform } from "esbuild";

const stage = process.env.TRUNK_STAGING_DIR;
const generated = "www/generated";
const names = readdirSync(stage).flatMap((file) => /^(\w+)_bg\.wasm$/.exec(file)?.[1] ?? []);

for (const name of names) {
  for (const file of [`${name}.js`, `${name}.d.ts`]) {
    cpSync(`${stage}/${file}`, `${generated}/${file}`);
    rmSync(`${stage}/${file}`);
  }
  renameSync(`${stage}/${name}_bg.wasm`, `${stage}/tickplot-${name}.wasm`);
}

// Users' bundlers find a file only where its name is written out.
const sourceOf = (name) =>
  `  ${name}: { script: () => import("./${name}.js"), wasm: () => new URL("./tickplot-${name}.wasm", import.meta.url) },\n`;
writeFileSync(
  `${generated}/sources.ts`,
  `export const sources = {\n${names.map(sourceOf).join("")}};\n`,
);
writeFileSync(`${generated}/families.json`, JSON.stringify(names.filter((name) => name !== "all")));

// The explorer's menus, so that its first screen does not wait for the full module.
const all = await import(`../${generated}/all.js`);
all.initSync({ module: readFileSync(`${stage}/tickplot-all.wasm`) });
const menu = all.charts().map(({ id, game, name, presets }) => ({ id, game, name, presets }));
writeFileSync(`${generated}/menu.json`, JSON.stringify(menu));
writeFileSync(`${generated}/first-link.json`, JSON.stringify(menu[0].presets[0].link));

const sources = {
  name: "sources",
  setup(bundler) {
    // The element's styles go in its shadow root, as text.
    bundler.onLoad({ filter: /element.*\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
    // We pass each module its wasm. The glue's own guess would send users' bundlers after no file.
    bundler.onLoad({ filter: /generated.*\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(
        /new URL\('\w+_bg\.wasm', import\.meta\.url\)/,
        "undefined",
      ),
    }));
  },
};

const common = {
  bundle: true,
  minify: true,
  target: "es2022",
  charset: "utf8",
  legalComments: "none",
  outdir: stage,
  plugins: [sources],
};
const modules = { ...common, format: "esm", splitting: true };
// The page and the frame use the same tickplot.js as any other site, which stays one small file.
const asUsersDo = {
  name: "as-users-do",
  setup: (bundler) =>
    bundler.onResolve({ filter: /\/tickplot\.js$/ }, () => ({
      path: "./tickplot.js",
      external: true,
    })),
};
// These chunks have plain names, so that a page can preload them.
await build({ ...modules, entryPoints: ["www/tickplot.ts"], chunkNames: "tickplot-[name]" });
await build({
  ...modules,
  entryPoints: { explorer: "www/page/main.ts", frame: "www/embed/frame.ts" },
  chunkNames: "explorer-[name]-[hash]",
  plugins: [sources, asUsersDo],
});
await build({ ...common, format: "iife", entryPoints: ["www/embed/embed.ts"] });

const early = await build({
  ...common,
  format: "iife",
  entryPoints: ["www/page/early.ts"],
  write: false,
});
for (const page of [`${stage}/index.html`, `${stage}/embed.html`]) {
  const [before, after] = readFileSync(page, "utf8").split("<script data-early></script>");
  if (!after) throw new Error(`${page} has no place for its early script.`);
  writeFileSync(page, `${before}<script>${early.outputFiles[0].text}</script>${after}`);
}

// Only the declarations that the public module leads to are shipped.
execFileSync(
  "node_modules/.bin/tsc",
  ["-p", "www/tsconfig.types.json", "--outDir", "target/types"],
  { stdio: "inherit" },
);
for (const file of ["tickplot.d.ts", "element/tickplot-chart.d.ts"])
  cpSync(`target/types/${file}`, `${stage}/${file}`);
// The lines with Symbol.dispose would make every user's project need the newest library.
const declarations = readFileSync(`${generated}/all.d.ts`, "utf8").replace(
  /.*Symbol\.dispose.*\n/g,
  "",
);
mkdirSync(`${stage}/generated`);
writeFileSync(`${stage}/generated/all.d.ts`, declarations);
