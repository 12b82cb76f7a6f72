// Playwright drives only its own build of Firefox, so these use Puppeteer and the installed one.
import puppeteer from "puppeteer-core";
import { expect, test as base } from "./fixtures.js";
import { kept, missedPins } from "./pins.js";

const { FIREFOX } = process.env;
// Firefox may talk to nothing but this machine.
const OFFLINE = {
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": 9,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": 9,
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
  "network.dns.disablePrefetch": true,
};

const test = base.extend({
  firefox: async ({ site }, use) => {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: FIREFOX,
      extraPrefsFirefox: OFFLINE,
    });
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 1000 });
    await page.goto(`${site}#diep/speed`);
    await use(page);
    await browser.close();
  },
});

if (!FIREFOX)
  console.warn("\nSKIPPING THE FIREFOX TESTS: Firefox is not installed. scripts/test says how.\n");
test.skip(!FIREFOX && !process.env.CI, "Firefox is not installed");

test("Firefox gives the native digits for every kept link", async ({ firefox, site }) => {
  expect(await firefox.evaluate(missedPins, [`${site}tickplot.js`, kept])).toEqual([]);
});

test("the main flows work in Firefox", async ({ firefox: page }) => {
  const inChart = (selector) => page.waitForSelector(`tickplot-chart >>> ${selector}`);
  const text = (selector) =>
    expect.poll(async () =>
      (await inChart(selector)).evaluate((element) => element.textContent.trim()),
    );
  const address = () => expect.poll(() => page.evaluate(() => location.hash.slice(1)));
  const press = (label) =>
    page.locator(`::-p-xpath(//*[self::button or self::a][normalize-space()="${label}"])`).click();

  await text("dd b").toBe("16.15");
  const { x, y, width, height } = await (await inChart("#move")).boundingBox();
  await page.mouse.move(x + 0.7 * width, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 2, y + height / 2, { steps: 6 });
  await page.mouse.up();
  await text("dd b").toBe("12.14");
  await address().toBe("diep/speed?move=0");
  await page.evaluate(() => history.back());
  await text("dd b").toBe("16.15");
  await (await inChart("canvas")).press("End");
  await text(".readout b").toBe("Tick 100 (4 s)");
  await press("Compare");
  await text("[scope=row]").toBe("Run 1");

  await press("Your game");
  await page.locator(".cm-content").click();
  await page.keyboard.down("Control");
  await page.keyboard.press("End");
  await page.keyboard.up("Control");
  await page.keyboard.type("answer twice = 2 * peak");
  await text(".answers > :last-child b").toBe("2.5044");
  await press("Motion");
  await press("Measurements");
  await (await page.waitForSelector("textarea")).type("1 9\n2 17\n3 24\n4 30");
  await address().toContain("4:30");
  await press("Fit");
  await address().toContain("speed=10&accel=-1&keep=1&");
  await press("Export");
  await page.waitForFunction(() => document.querySelector("dialog img")?.naturalWidth === 1672);
});
