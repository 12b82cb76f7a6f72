// The front page, the manual, and what each chart says of itself.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as tickplot from "../../dist/tickplot.js";
import { answer, button, drag, expect, pixels, slider, test } from "./fixtures.js";

const hero = (page) => page.locator(".front tickplot-chart");

test.beforeAll(() => tickplot.init());

test("the front page moves, has sliders, and leads to every chart and back", async ({
  page,
  open,
}) => {
  await open("");
  await expect(answer(page, "End speed")).toHaveText("16.15");
  const first = await pixels(hero(page));
  await expect.poll(() => pixels(hero(page))).not.toBe(first);
  await drag(slider(page, "Movement"), 0.65, 0);
  await expect(answer(page, "End speed")).not.toHaveText("16.15");

  const cards = page.locator(".gallery a");
  await expect(cards).toHaveCount(tickplot.charts().length);
  for (const name of ["How far does a skulk leap?", "Who holds the formation up?"]) {
    const card = page.getByRole("link", { name });
    await card.scrollIntoViewIfNeeded();
    await expect.poll(() => card.locator("img").evaluate((it) => it.naturalWidth)).toBeTruthy();
    await card.click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
    await expect(page.getByRole("heading", { level: 1 })).toBeInViewport();
    await page.goBack();
  }
});

test("the three ways in, and the manual", async ({ page, open }) => {
  await open("");
  for (const [name, found] of [
    [/^Write your game/, page.locator(".cm-editor")],
    [/^Open a Geometry Dash level/, page.getByText("Open level or replay")],
    [/^Put a chart in your wiki/, page.getByRole("heading", { name: "Embedding" })],
    [/^Manual$/, page.getByRole("link", { name: "The explorer" }).first()],
  ]) {
    await page.getByRole("link", { name }).click();
    await expect(found).toBeVisible();
    await page.goBack();
  }
});

test("with reduced motion, nothing moves until asked", async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open("");
  await expect(button(page, "Replay")).toBeVisible();
  const first = await pixels(hero(page));
  await page.waitForTimeout(500);
  expect(await pixels(hero(page))).toBe(first);
});

test("the front page fetches no more before its first picture than a chart's page", async ({
  page,
  open,
}) => {
  await page.addInitScript(() =>
    addEventListener("draw", () => (window.drawnAt ??= performance.now()), true),
  );
  const fetched = async (link) => {
    await open(link);
    await page.waitForFunction(() => window.drawnAt);
    return page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .filter(({ startTime, name }) => startTime < window.drawnAt && !name.includes("icon.svg"))
        .map(({ name }) => name),
    );
  };
  const ofChart = await fetched("diep/speed");
  expect(ofChart).toEqual(expect.arrayContaining(await fetched("")));
});

test("every link and picture of the manual leads somewhere", () => {
  const files = readdirSync("dist/manual", { recursive: true });
  const pages = files.filter((it) => it.endsWith(".html") && !it.startsWith("examples"));
  expect(pages.length).toBeGreaterThan(10);
  for (const name of pages) {
    const from = join("dist/manual", name);
    const tags = readFileSync(from, "utf8").matchAll(/<(?:a|img|link) [^>]*?(?:href|src)="(.*?)"/g);
    for (const [, target] of tags) {
      if (/^https?:/.test(target)) continue;
      const [path, anchor] = target.replace(/\?\w+/, "").split("#");
      const to = path ? join(dirname(from), path) : from;
      expect(existsSync(to), `${target} in ${name}`).toBe(true);
      if (anchor && to.includes("manual"))
        expect(readFileSync(to, "utf8")).toContain(`id="${anchor}"`);
    }
  }
});

test("on a laptop, each chart says what it shows and has its tools in view", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 1366, height: 720 });
  const says = page.locator("[slot=says]");
  for (const { id, presets } of tickplot.charts()) {
    await open(presets[0].link);
    await expect(says, id).toContainText(/\d/);
    await expect(says, id).not.toContainText(/[{}[\]|]/);
    await expect
      .soft(button(page, "How it works"), id)
      .toBeInViewport({ ratio: 0.9, timeout: 1000 });
  }
  await open("diep/speed");
  await drag(slider(page, "Level"), 0.99, 0);
  await expect(says).toContainText("level 1 Booster");
  await expect(says).toContainText(`${await answer(page, "End speed").textContent()} gu/s`);
});
