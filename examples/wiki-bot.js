// Regenerates an article's table and picture. Needs `npm install tickplot @resvg/resvg-js`.
import { writeFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
import { init, svg, wikitext } from "tickplot";

await init({ site: "https://example.org/tickplot/" });
const link = "diep/speed?tank=booster&level=45&move=7&reload=7";

writeFileSync("Booster.wikitext", wikitext(link, { answers: true }));
writeFileSync(
  "Booster.png",
  new Resvg(svg(link), { fitTo: { mode: "zoom", value: 2 } }).render().asPng(),
);
