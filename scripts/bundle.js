// Trunk's hook: bundles www/ around the wasm modules that Trunk has just put in its staging folder.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { build, transform } from "esbuild";

const stage = process.env.TRUNK_STAGING_DIR;
const generated = "www/generated";

for (const name of ["view", "tools"]) {
  for (const file of [`${name}.js`, `${name}.d.ts`]) {
    cpSync(`${stage}/${file}`, `${generated}/${file}`);
    rmSync(`${stage}/${file}`);
  }
  renameSync(`${stage}/${name}_bg.wasm`, `${stage}/tickplot-${name}.wasm`);
}

// The explorer's menus, so that its first screen does not wait for the tools.
const tools = await import(`../${generated}/tools.js`);
tools.initSync({ module: readFileSync(`${stage}/tickplot-tools.wasm`) });
const menu = tools.charts().map(({ id, game, name, presets }) => ({ id, game, name, presets }));
writeFileSync(`${generated}/menu.json`, JSON.stringify(menu));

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
    // The indentation of templates is a tenth of the widget's script.
    bundler.onLoad({ filter: /www.*\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/\n +/g, "\n"),
      loader: "ts",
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
await build({ ...modules, entryPoints: ["www/tickplot.ts"], chunkNames: "tickplot-[name]-[hash]" });
await build({
  ...modules,
  entryPoints: { explorer: "www/page/main.ts", frame: "www/embed/frame.ts" },
  chunkNames: "explorer-[name]-[hash]",
  plugins: [sources, asUsersDo],
});
await build({ ...common, format: "iife", entryPoints: ["www/embed/embed.ts"] });

// Only the declarations that the public module leads to are shipped.
execFileSync(
  "node_modules/.bin/tsc",
  ["-p", "www/tsconfig.types.json", "--outDir", "target/types"],
  { stdio: "inherit" },
);
for (const file of ["tickplot.d.ts", "element/tickplot-chart.d.ts"])
  cpSync(`target/types/${file}`, `${stage}/${file}`);
// The lines with Symbol.dispose would make every user's project need the newest library.
const declarations = readFileSync(`${generated}/tools.d.ts`, "utf8").replace(
  /.*Symbol\.dispose.*\n/g,
  "",
);
mkdirSync(`${stage}/generated`);
writeFileSync(`${stage}/generated/tools.d.ts`, declarations);
