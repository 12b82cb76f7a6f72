// How TypeScript and CSS become the site's scripts.
import { readFileSync } from "node:fs";
import { transform } from "lightningcss";
import { rolldown } from "rolldown";
import { minify } from "terser";

/** Safari 17.5, as Lightning CSS writes it. It is the one that still needs prefixes. */
const BROWSERS = { safari: (17 << 16) | (5 << 8) };

const plugin = (version) => ({
  name: "tickplot",
  // The page and the frame use the same tickplot.js as any other site.
  resolveId: (id) =>
    id.endsWith("/tickplot.js") ? { id: `./tickplot.js?${version}`, external: true } : null,
  load(filename) {
    if (!filename.endsWith(".css")) return null;
    // The element's styles go in its shadow root, as text.
    const { code } = transform({
      filename,
      code: readFileSync(filename),
      minify: true,
      targets: BROWSERS,
    });
    return { code: code.toString(), moduleType: "text" };
  },
  async renderChunk(code, _, { format }) {
    // A chunk must ask for the entry by the page's address for it, or the entry would run twice.
    const linked = code.replace('from "./explorer.js"', `from "./explorer.js?${version}"`);
    const options = { module: format === "es", ecma: 2022, format: { comments: false } };
    return (await minify(linked, options)).code;
  },
});

/** Returns the chunks and, with a `dir`, writes them. `chunks` names those that are no entry. */
export async function bundle(input, { dir, chunks, version, format = "es" }) {
  const build = await rolldown({
    input,
    plugins: [plugin(version)],
    transform: { target: "es2022" },
    // It would say on each build that terser is slow.
    checks: { bundlerTimings: false },
  });
  const options = { dir, format, chunkFileNames: chunks, minify: false };
  const { output } = await (dir ? build.write(options) : build.generate(options));
  await build.close();
  return output;
}
