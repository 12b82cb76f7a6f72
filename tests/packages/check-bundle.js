// Opens what Vite built from vite/, and waits for both the element and the function to answer.
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/browsers.js";
import { listen, staticFiles } from "../../scripts/static-server.js";

const site = await listen(staticFiles(process.argv[2]));
const browser = await chromium.launch(chromiumOptions);
const page = await browser.newPage();
await page.goto(site.origin);
await page.locator("output", { hasText: "16.15" }).waitFor();
await page.locator("tickplot-chart dd", { hasText: "2.13" }).waitFor();
await browser.close();
site.close();
