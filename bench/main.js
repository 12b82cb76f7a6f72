// Runs the benchmarks named on the command line, or all of them.
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/browsers.js";
import { serve } from "./site.js";

const ALL = ["slider", "embed", "memory", "rules", "levels", "breadth"];
const asked = process.argv.slice(2);

const browser = await chromium.launch(chromiumOptions);
console.log(`Chromium ${browser.version()}, Node ${process.version}`);
for (const name of ALL.filter((name) => !asked.length || asked.includes(name))) {
  const { pages, measure } = await import(`./${name}.js`);
  const site = await serve(pages);
  await measure(browser, site.origin).finally(site.close);
}
await browser.close();
