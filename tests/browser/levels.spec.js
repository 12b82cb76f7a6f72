// Geometry Dash levels: files, moving along one, building one, and its windows.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import * as tickplot from "../../dist/tickplot.js";
import {
  address,
  answer,
  button,
  expect,
  paste,
  PHONE,
  pixels,
  slide,
  test,
  type,
} from "./fixtures.js";

const FILES = "tests/vectors/gd/files/orb-chain";
const GROUND_PIXELS = 14;
const given = (page, name) => new URLSearchParams(page.url().split("?").at(-1)).get(name);
const zoomOf = (page) => given(page, "zoom")?.split(":").map(Number);
const tool = (page, name) => button(page.getByRole("region", { name: "The level" }), name);
const status = (page) => page.getByRole("region", { name: "The level" }).getByRole("status");
const span = (page) => zoomOf(page)[1] - zoomOf(page)[0];

/** The pixel of a place in blocks, in a view that has the ground and a zoom. */
async function pixelOf(page, x, y) {
  await expect.poll(() => zoomOf(page)).toBeTruthy();
  const [[from, to], box] = [zoomOf(page), await page.locator(".course").boundingBox()];
  const block = box.width / (to - from);
  return [box.x + (x - from) * block, box.y + box.height - GROUND_PIXELS - y * block];
}

async function dragBetween(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 8 });
  await page.mouse.up();
}

async function pickFiles(page, files) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByLabel("Open level or replay").click();
  await (await chooser).setFiles(files);
}

const inMemory = (name, contents) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(contents),
});

test("a level and its replay are picked in either order, and reload and Back keep them", async ({
  page,
  open,
}) => {
  await open("gd/level");
  await pickFiles(page, `${FILES}.gdr2`);
  await expect(status(page)).toContainText("Now open the level");
  await pickFiles(page, `${FILES}.gmd`);
  await expect(status(page)).toContainText("presses");
  await address(page).toContain("clicks=89:94,136:214");
  await expect(answer(page, "Progress")).toHaveText("100");

  await pickFiles(page, `${FILES}.official.txt`);
  await expect(status(page), "The same level keeps its clicks").not.toContainText("presses");
  await expect(answer(page, "Progress")).toHaveText("100");
  await type(page.getByRole("textbox", { name: "Clicks" }), "none");
  await expect(answer(page, "Progress")).not.toHaveText("100");
  for (let twice = 0; twice < 2; twice++) await pickFiles(page, `${FILES}.slc`);
  await address(page).toContain("clicks=89:94,136:214");
  await page.reload();
  await expect(answer(page, "Progress")).toHaveText("100");
  await page.goBack();
  await expect(answer(page, "Progress")).not.toHaveText("100");
  await page.goForward();
  await page.getByRole("link", { name: "Windows" }).click();
  await address(page).toMatch(/^gd.windows.clicks=89:94.*level=H4sI/);
  await expect(answer(page, "Tightest window")).toHaveText(/^\d+$/);
});

test("a replay that does not fit the open level waits for its own", async ({ page, open }) => {
  await open("gd/level?level=kA4,0;1,8,2,15,3,15;");
  await pickFiles(page, `${FILES}.slc`);
  await expect(status(page)).toContainText("another level");
  await pickFiles(page, `${FILES}.gmd`);
  await expect(answer(page, "Progress")).toHaveText("100");
});

test("Undo brings a build back after a stray press on a preset", async ({ page, open }) => {
  await open("gd/level?level=empty&zoom=0:20");
  await tool(page, "Click").click();
  await page.mouse.click(...(await pixelOf(page, 5, 0.5)));
  await address(page).toContain("clicks=");
  const built = given(page, "clicks");
  await page.getByRole("link", { name: "Orbs" }).click();
  await address(page).toContain("orbs");
  await tool(page, "Undo").click();
  await expect.poll(() => given(page, "clicks")).toBe(built);
});

test("a row of the table of windows shows its click", async ({ page, open }) => {
  await open("gd/windows");
  await button(page, "Table").click();
  await page.getByRole("region", { name: "Table" }).getByRole("row").nth(4).click();
  await expect(page.getByText("Click 4 of 15")).toBeVisible();
});

test("files are dropped on the page, and a level string is pasted", async ({ page, open }) => {
  await open("gd/level");
  await tool(page, "Move").waitFor();
  const input = await page.context().newCDPSession(page);
  const files = ["gdr", "gmd"].map((ending) => `${process.cwd()}/${FILES}.${ending}`);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await input.send("Input.dispatchDragEvent", { type, x: 400, y: 400, data });
  await address(page).toContain("clicks=89:94,136:214");

  await paste(page.getByLabel("Paste a level string"), "kA4,0;1,8,2,315,3,15;\n");
  await expect(answer(page, "Dies on tick")).toHaveText("229");
  await page.evaluate(() => navigator.clipboard.writeText("kA4,0;1,8,2,615,3,15;"));
  await page.locator(".course").click();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(answer(page, "Dies on tick")).toHaveText("460");
});

test("a bad file is named for what it is, and the open level stays", async ({ page, open }) => {
  await open("gd/level?level=orbs");
  const json = readFileSync(`${FILES}.gdr.json`, "utf8");
  for (const [contents, cause] of [
    [readFileSync(`${FILES}.official.txt`).subarray(0, 120), "cut off"],
    [readFileSync("docs/explorer.gif"), "not a Geometry Dash level"],
    ["kA22,1;1,1,2,15,3,15;", "platformer"],
    [JSON.stringify({ ...JSON.parse(json), framerate: 360 }), "360"],
    [gzipSync(Buffer.alloc(140e6, "kA4,0;")).toString("base64url"), "128 MB"],
  ]) {
    await pickFiles(page, inMemory("level.gmd", contents));
    await expect(page.getByRole("alert")).toContainText(cause);
    await address(page).toBe("gd/level?level=orbs");
  }
});

test("a huge level opens with progress, and one too large for a link as a stretch", async ({
  page,
  open,
}) => {
  const object = (id, at) =>
    `1,${id},2,${at / 4 + ((at * at) % 997) / 10},3,${400 + ((at * at * 7919) % 99991) / 100};`;
  const level = (idOf) =>
    `kA4,0;${Array.from({ length: 300_000 }, (_, at) => object(idOf(at), at)).join("")}`;
  await open("gd/level");
  await pickFiles(
    page,
    inMemory(
      "large.txt",
      level((at) => (at % 50 ? 18 : 1)),
    ),
  );
  await expect(status(page)).toContainText("6000 of its 300000 objects");
  await expect(answer(page, "Progress")).toHaveText("100");

  await pickFiles(
    page,
    inMemory(
      "dense.txt",
      level(() => 1),
    ),
  );
  await page.getByRole("progressbar", { name: "Opening the level" }).waitFor();
  await expect(status(page)).toContainText("You can open a stretch", { timeout: 40_000 });
  await button(page, "Open a stretch").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("from 0% to");
  await expect(answer(page, "Progress")).toHaveText("100");
});

test("the view moves by mouse, wheel, strip and keys, and a reload keeps it", async ({
  page,
  open,
}) => {
  await open("gd/level?zoom=20:50");
  await dragBetween(page, await pixelOf(page, 40, 8), await pixelOf(page, 30, 8));
  await address(page).toBe("gd/level?zoom=30:60");
  await page.mouse.wheel(0, -200);
  await expect.poll(() => span(page)).toBeCloseTo(30 / Math.SQRT2, 0);
  // The place under the pointer stays there.
  expect(zoomOf(page)[0] + span(page) / 3).toBeCloseTo(40, 0);

  const strip = await page.locator(".strip").boundingBox();
  await page.mouse.dblclick(strip.x + 0.75 * strip.width, strip.y + 9);
  await expect.poll(() => (zoomOf(page)[0] + zoomOf(page)[1]) / 2).toBeCloseTo(0.75 * 117.83, 0);
  await page.keyboard.press("Home");
  await expect.poll(() => zoomOf(page)[0]).toBe(-1);
  await page.keyboard.press("Shift+ArrowRight");
  await expect.poll(() => zoomOf(page)[0]).toBeCloseTo(span(page) - 1, 1);
  await page.keyboard.press("-");
  await expect.poll(() => span(page)).toBeCloseTo((1.6 * 30) / Math.SQRT2, 0);
  await page.mouse.move(0, 0);
  const before = await pixels(page);
  await page.reload();
  await expect.poll(() => pixels(page)).toBe(before);
  await page.locator("canvas").press(".");
  await expect(page.locator(".readout")).toContainText("Mode");
});

test("a replay's view follows the player", async ({ page, open }) => {
  await open("gd/level?zoom=0:20");
  await button(page, "Replay").click();
  await button(page, "Pause").click();
  await page.getByRole("slider", { name: "Replay position" }).press("End");
  // What is in view is what a zoom keeps.
  await button(page, "Zoom in").click();
  await expect.poll(() => zoomOf(page)[0]).toBeGreaterThan(95);
});

test("objects are placed, dragged, turned, deleted and brought back", async ({ page, open }) => {
  await open("gd/level?zoom=0:20&level=empty");
  await tool(page, "Blocks").click();
  await tool(page, "Slope").click();
  await page.mouse.dblclick(...(await pixelOf(page, 5.4, 0.5)));
  await expect(answer(page, "Progress")).toHaveText("100");
  await tool(page, "Flip").click();
  // A wall now, whose edge the inner box meets at x = 150 - 4.5.
  await expect(answer(page, "Dies on tick")).toHaveText("113");
  await dragBetween(page, await pixelOf(page, 5.4, 0.5), await pixelOf(page, 10.6, 0.5));
  await expect(answer(page, "Dies on tick")).toHaveText("228");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  await expect(answer(page, "Dies on tick")).toHaveText("never");
  for (let twice = 0; twice < 2; twice++) await page.keyboard.press("ControlOrMeta+z");
  await expect(answer(page, "Dies on tick")).toHaveText("228");
  await tool(page, "Undo").click();
  await expect(answer(page, "Dies on tick")).toHaveText("113");
  await tool(page, "Redo").click();

  await tool(page, "Move").click();
  await page.mouse.click(...(await pixelOf(page, 10.3, 0.3)));
  for (let turns = 0; turns < 3; turns++) await tool(page, "Turn").click({ delay: 40 });
  await expect(answer(page, "Dies on tick")).toHaveText("never");
  await page.keyboard.press("ControlOrMeta+z");
  await page.mouse.click(...(await pixelOf(page, 10.5, 0.5)));
  await tool(page, "Delete").dblclick();
  await expect(answer(page, "Dies on tick")).toHaveText("never");
  await page.goBack();
  await expect(answer(page, "Dies on tick")).not.toHaveText("never");
});

test("a click is dragged out of its window and stepped back in", async ({ page, open }) => {
  await open("gd/level?zoom=5:17&level=triple");
  await expect(answer(page, "Picked click's window")).toHaveText("11");
  await tool(page, "Move").waitFor();
  const x = (tick) => (tick * 1.29825) / 30;
  await dragBetween(page, await pixelOf(page, x(214), 0.5), await pixelOf(page, x(220), 0.5));
  await address(page).toContain("clicks=220:228");
  await expect(answer(page, "Picked click's window")).toHaveText("none");
  await tool(page, "A tick earlier").click();
  await expect(answer(page, "Picked click's window")).toHaveText("11");
  await type(page.getByRole("textbox", { name: "Clicks" }), "9:5");
  await expect(page.getByRole("alert")).toContainText("released before");
});

test("a window in the strip leads to its spot", async ({ page, open }) => {
  await tickplot.init();
  const [xs, windows] = ["x", "window"].map(
    (key) => tickplot.run("gd/windows").runs[0].columns.find((it) => it.key === key).values,
  );
  await open("gd/windows?zoom=0:24");
  const strip = await page.locator(".strip").boundingBox();
  await page.mouse.click(strip.x + (xs[9] / 117.83) * strip.width + 3, strip.y + 50);
  await address(page).toContain("pick=10");
  expect(zoomOf(page)[0] + 12).toBeCloseTo(xs[9], 0);
  await page.mouse.move(strip.x + (xs[9] / 117.83) * strip.width, strip.y + 40);
  await expect(page.locator(".readout")).toContainText(`Window ${windows[9]} ticks`);
  await button(page, "Next click").click();
  await expect(page.getByText("Click 11 of 15")).toBeVisible();
});

test("an embed moves along its level, and lets the wheel scroll its article", async ({
  page,
  site,
  host,
}) => {
  await host(`<script type="module" src="${site}tickplot.js"></script>
    <tickplot-chart link="gd/windows?zoom=0:24"></tickplot-chart><p style="height:3000px">`);
  await expect(answer(page, "Tightest window")).toHaveText("11");
  const { x, y, width } = await page.locator(".course").boundingBox();
  await dragBetween(page, [x + 0.75 * width, y + 40], [x + 0.25 * width, y + 40]);
  await expect(page.locator("tickplot-chart")).toHaveAttribute("link", /zoom=12:36/);
  await button(page, "Next click").click();
  await expect(page.locator("tickplot-chart")).toHaveAttribute("link", /pick=3/);
  await page.mouse.move(500, 200);
  await page.mouse.wheel(0, 120);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("programs read a level and a replay, as bytes or as text", async () => {
  await tickplot.init();
  const level = await tickplot.readLevel(readFileSync(`${FILES}.gmd`));
  expect(await tickplot.readLevel(readFileSync(`${FILES}.official.txt`, "utf8"))).toBe(level);
  const clicks = await tickplot.readReplay(readFileSync(`${FILES}.gdr.json`, "utf8"), level);
  expect(await tickplot.readReplay(readFileSync(`${FILES}.slc`), level)).toBe(clicks);
  expect(tickplot.run(`gd/level?level=${level}&clicks=${clicks}`).runs[0].answers[0].value).toBe(
    100,
  );
  await expect(tickplot.readLevel(readFileSync(`${FILES}.slc`))).rejects.toThrow("is a replay");
  await expect(tickplot.readReplay("hello", level)).rejects.toThrow("not a replay");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a ledge after a 2x portal is built and timed by taps", async ({ page, open }) => {
    const tap = async (x, y) => page.touchscreen.tap(...(await pixelOf(page, x, y)));
    await open("gd/level");
    await page.getByRole("link", { name: "Start from nothing" }).tap();
    await tool(page, "Portals").tap();
    await tool(page, "2×").tap();
    await tap(3.5, 0.5);
    await tool(page, "Blocks").tap();
    await tool(page, "Block").tap();
    for (const [x, y] of [
      [9.5, 0.5],
      [9.5, 1.5],
      [10.5, 1.5],
    ])
      await tap(x, y);
    await expect(answer(page, "Dies on tick")).toHaveText(/^\d+$/);
    await tool(page, "Click").tap();
    await tap(6, 0.5);
    await expect(answer(page, "Progress")).toHaveText("100");
    await expect(answer(page, "Picked click's window")).toHaveText(/\d+$/);
    await slide(page, await pixelOf(page, 6, 0.5), await pixelOf(page, 8.5, 0.5));
    await expect(answer(page, "Progress")).not.toHaveText("100");
  });

  test("one finger pans, and two zoom", async ({ page, open }) => {
    await open("gd/level?zoom=20:40");
    await slide(page, await pixelOf(page, 35, 8), await pixelOf(page, 25, 8));
    await expect.poll(() => zoomOf(page)[0]).toBeCloseTo(30, 0);
    const [input, [x, y]] = [await page.context().newCDPSession(page), await pixelOf(page, 40, 6)];
    const fingers = (apart) => [-1, 1].map((side) => ({ x: x + side * apart, y, id: side + 1 }));
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
    for (const apart of [50, 60, 70, 80])
      await input.send("Input.dispatchTouchEvent", {
        type: "touchMove",
        touchPoints: fingers(apart),
      });
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => zoomOf(page).map(Math.round)).toEqual([35, 45]);
  });
});
