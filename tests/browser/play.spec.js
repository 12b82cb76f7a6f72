// Playing a chart live, and finding the run in the link.
import * as tickplot from "../../dist/tickplot.js";
import {
  answer,
  button,
  drag,
  expect,
  middleOf,
  PHONE,
  pick,
  pixels,
  slider,
  test,
} from "./fixtures.js";

const linkOf = (page) => decodeURIComponent(new URL(page.url()).hash.slice(1));
const given = (link, name) => new URLSearchParams(link.split("?")[1]).get(name);
const bar = (scope) => scope.getByRole("group", { name: "Play" });
const presetOf = (id, name) =>
  tickplot
    .charts()
    .find((chart) => chart.id === id)
    .presets.find(({ label }) => label === name).link;

async function play(scope) {
  await button(scope, "Play").click();
  await expect(bar(scope).locator(".key").first()).toBeVisible();
}

async function hold(page, key, ms) {
  await page.keyboard.down(key);
  await page.waitForTimeout(ms);
  await page.keyboard.up(key);
}

test.beforeAll(() => tickplot.init());

test("a level is played with Space and clicks, and Windows then has those clicks", async ({
  page,
  open,
}) => {
  await open("gd/level?level=empty");
  await play(page);
  await hold(page, "Space", 100);
  await page.waitForTimeout(600);
  await page.mouse.click(...(await middleOf(page.locator(".field"))), { delay: 60 });
  await page.waitForTimeout(300);
  await page.keyboard.press("Escape");
  await expect.poll(() => given(linkOf(page), "clicks")).toMatch(/^\d+:\d+,\d+:\d+$/);
  const link = linkOf(page);
  await expect(bar(page)).toBeHidden();

  await page.reload();
  await expect(page.getByRole("textbox", { name: "Clicks" })).toHaveValue(given(link, "clicks"));
  await page.getByRole("link", { name: "Windows" }).click();
  await expect(page.getByText("Click 1 of 2")).toBeVisible();
  await page.goBack();
  await page.goBack();
  await expect.poll(() => linkOf(page)).toBe("gd/level?level=empty");
});

test("a death starts the level again, also after a double click on Play", async ({
  page,
  open,
}) => {
  await open("gd/level?level=triple");
  await button(page, "Play").dblclick();
  await expect(bar(page)).toContainText("Attempt 3");
  await button(page, "Stop").dblclick();
  await expect(bar(page)).toBeHidden();
  await play(page);
  await pick(bar(page).getByLabel("Replay speed"), "½");
  await expect(bar(page)).not.toContainText("Attempt");
});

test("a level is practised from the crosshair, with the clicks before it", async ({
  page,
  open,
}) => {
  await open("gd/level");
  const before = (await page.getByRole("textbox", { name: "Clicks" }).inputValue()).split(",");
  const { x, y, width } = await page.locator(".course").boundingBox();
  await page.mouse.click(x + width * 0.45, y + 12);
  await button(page, "Play from here").click();
  await expect(bar(page)).toBeVisible();
  await hold(page, "Space", 50);
  await page.getByRole("link", { name: "Windows" }).click();
  await expect.poll(() => linkOf(page)).toContain(`gd/windows?clicks=${before[0]},`);
  expect(given(linkOf(page), "clicks")).not.toContain(before.at(-1));
});

test("rules are played with their keys for longer than their ticks, and only while playing", async ({
  page,
  open,
}) => {
  const rules =
    "rate 50\nticks 10\nkey right = 1\nkey dash = 1\nstate x = 0\neach tick {\n  x += right\n}\n";
  await open(`custom/rules?rules=${encodeURIComponent(`${rules}plot x`)}`);
  await play(page);
  await expect(bar(page).locator("kbd")).toHaveText(["→ D", "A"]);
  await hold(page, "ArrowRight", 300);
  await hold(page, "a", 100);
  await hold(page, "d", 100);
  await page.waitForTimeout(100);
  await button(page, "Stop").click();
  await expect.poll(() => given(linkOf(page), "right")).toMatch(/^\d+\.\.\d+,\d+\.\.\d+$/);
  const link = linkOf(page);
  expect(given(link, "dash")).toMatch(/^\d+\.\.\d+$/);
  expect(Number(given(link, "ticks"))).toBeGreaterThan(25);
  const spans = given(link, "right")
    .split(",")
    .map((span) => span.split("..").map(Number));
  const held = spans.reduce((sum, [from, to]) => sum + to - from + 1, 0);
  const [names, ...rows] = tickplot
    .csv(link)
    .trim()
    .split(/\r?\n/)
    .map((row) => row.split(","));
  expect(Number(rows.at(-1)[names.indexOf("x")])).toBe(held);

  await hold(page, "d", 100);
  expect(linkOf(page)).toBe(link);
});

test("a ship is steered with the pointer and boosted, and a slider starts it anew", async ({
  page,
  open,
}) => {
  await open("wheelless/turn");
  await play(page);
  await page.waitForTimeout(2500);
  await drag(slider(page, "Handle"), 0.3, 0.5);
  const started = Date.now();
  const [x, y] = await middleOf(page.locator(".field"));
  await page.mouse.move(x - 150, y - 120, { steps: 10 });
  await hold(page, "Space", 300);
  await page.mouse.move(x - 350, y - 60, { steps: 10 });
  await page.waitForTimeout(200);
  await page.keyboard.press("Escape");
  const lasted = (Date.now() - started) / 1000;
  await expect.poll(() => given(linkOf(page), "events")).toMatch(/^boost@[\d.]+,release@[\d.]+$/);
  const aims = given(linkOf(page), "aim").split(",");
  expect(aims.length).toBeGreaterThan(3);
  expect(Number(aims.at(-1).split("@")[0])).toBeGreaterThan(90);
  expect(Number(given(linkOf(page), "seconds"))).toBeLessThan(lasted + 1);
  expect(given(linkOf(page), "handle")).toBeTruthy();
});

test("an embed fetches Play when asked, and takes keys only while playing", async ({
  page,
  host,
  site,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await host(`<script type="module" src="${site}tickplot.js"></script>
    <tickplot-chart link="gd/jump"></tickplot-chart><input><div style="height:3000px"></div>`);
  await expect(button(page, "Play")).toBeVisible();
  expect(fetched.join()).not.toMatch(/tickplot-play|_plus/);
  await play(page);
  await hold(page, "Space", 80);
  await page.waitForTimeout(200);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.keyboard.press("Escape");
  const chart = page.locator("tickplot-chart");
  await expect.poll(() => chart.evaluate((chart) => chart.link)).toMatch(/events=.*ticks=\d+/);
  await expect(answer(page, "Peak")).toHaveText("2.13");
  await page.mouse.click(1200, 880);
  await page.keyboard.press("Space");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("losing the focus pauses the game, and lets go of its keys", async ({ page, host, site }) => {
  await host(`<input aria-label="Search">
    <iframe src="${site}embed.html#gd/jump?mode=ship" width="800" height="700"></iframe>`);
  const frame = page.frameLocator("iframe");
  await play(frame);
  await page.keyboard.down("Space");
  await expect(bar(frame).locator(".key")).toHaveAttribute("aria-pressed", "true");
  await page.getByLabel("Search").click();
  await expect(frame.getByText("Paused.")).toBeVisible();
  await expect(bar(frame).locator(".key")).toHaveAttribute("aria-pressed", "false");
  const paused = await pixels(frame);
  await page.waitForTimeout(300);
  expect(await pixels(frame)).toBe(paused);
  await page.keyboard.up("Space");
  await frame.locator(".field").click();
  await expect.poll(() => pixels(frame)).not.toBe(paused);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("each key is a button, in view with the picture", async ({ page, open }) => {
    await open(presetOf("custom/rules", "Celeste"));
    await button(page, "Play").tap();
    await expect(page.locator(".field")).toBeInViewport({ ratio: 0.9 });
    for (const key of await bar(page).locator(".key").all()) await expect(key).toBeInViewport();
    await button(bar(page), "Jump").tap();
    await page.waitForTimeout(200);
    await button(page, "Stop").tap();
    await expect.poll(() => given(linkOf(page), "jump")).toMatch(/^\d+(\.\.\d+)?$/);
  });
});
