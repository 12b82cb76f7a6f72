import { readFileSync } from "node:fs";
import {
  address,
  answer,
  button,
  drag,
  expect,
  offered,
  pick,
  pixels,
  saved,
  slider,
  test,
  type,
} from "./fixtures.js";

test("runs are added, edited, renamed, hidden and removed", async ({ page, open }) => {
  await open("diep/speed");
  await button(page, "Compare").click();
  await expect(page.getByLabel("Name of run 2")).toBeVisible();
  await type(page.getByRole("combobox", { name: "Tank" }), "annihil");
  await address(page).toBe("diep/speed?tank.2=annihilator");
  await expect(page.getByRole("row", { name: /Annihilator/ })).toContainText("15.95 gu/s -0.20");
  await type(page.getByLabel("Name of run 2"), "<b>Big</b>");
  await expect(page.getByRole("rowheader", { name: "<b>Big</b>" })).toBeVisible();
  await page.getByRole("group", { name: "Run 1" }).getByLabel("Hide").check();
  await expect(page.getByRole("rowheader")).toHaveCount(1);
  await button(page.getByRole("group", { name: "Run 1" }), "Remove").click();
  await address(page).toBe("diep/speed?tank=annihilator&label=%3Cb%3EBig%3C/b%3E");
  for (let runs = 1; runs < 8; runs++) await button(page, "Add a run").click();
  await expect(page.getByRole("rowheader")).toHaveCount(8);
  await expect(button(page, "Add a run")).toBeDisabled();
});

test("an overtake is named", async ({ page, open }) => {
  await open("custom/motion?speed=10&accel=0&keep=1&speed.2=0&accel.2=1&label=Even&label.2=Eager");
  await button(page, "Compare").click();
  await expect(page.getByText("Eager overtakes Even at tick 20.")).toBeVisible();
});

test("keys and pointer read a tick, also after a resize, and the table and export agree", async ({
  page,
  open,
}) => {
  await open("custom/motion?accel=0.1&keep=1&ticks=10");
  const [canvas, readout] = [page.locator("canvas"), page.locator(".readout")];
  await canvas.focus();
  for (let press = 0; press < 4; press++) await page.keyboard.press("ArrowRight");
  await expect(readout).toHaveText(/Tick 3 \(0.05 s\)\s*Speed\s+0.3\s*Position\s+0.6/);
  await button(page, "Table").click();
  await expect(page.getByRole("row").nth(4).getByRole("cell")).toHaveText(["3", "0.3", "0.6"]);
  expect(await offered(page, "Export", "Markdown")).toContain("| 3 | 0.3 | 0.6 |");

  for (const width of [1280, 700]) {
    await page.setViewportSize({ width, height: 900 });
    await expect.poll(async () => (await canvas.boundingBox()).width < 700).toBe(width === 700);
    // The axes start 42 pixels in, and end 14 before the edge.
    await canvas.hover({
      position: { x: 42 + 0.7 * ((await canvas.boundingBox()).width - 56), y: 100 },
    });
    await expect(readout).toContainText("Tick 7 ");
  }
});

test("the table reaches the last of 100,000 rows and makes only a few", async ({ page, open }) => {
  await open("custom/motion?speed=2&accel=0&keep=1&ticks=100000");
  await button(page, "Table").click();
  await type(page.getByLabel("Go to tick"), "100000");
  await expect(page.getByRole("row").last().getByRole("cell")).toHaveText([
    "100000",
    "2",
    "200000",
  ]);
  await expect(page.getByRole("row").last()).toBeInViewport();
  expect(await page.getByRole("row").count()).toBeLessThan(40);
});

test("another column is plotted, and a range is zoomed into and out of", async ({ page, open }) => {
  await open("diep/speed");
  await pick(page.getByLabel("Plot"), "Distance");
  await address(page).toBe("diep/speed?plot=distance");
  await drag(page.locator("canvas"), 0.3, 0.6);
  await address(page).toMatch(/zoom=2\d(\.\d)?:5\d(\.\d)?$/);
  await button(page, "Reset zoom").click();
  await address(page).toBe("diep/speed?plot=distance");
  await page.locator("canvas").press("+");
  await address(page).toContain("zoom=25:75");
});

test("a replay waits to be started, runs at the game's speed, and steps and scrubs", async ({
  page,
  open,
}) => {
  await page.clock.install();
  await open("diep/chase");
  await page.clock.pauseAt(Date.now() + 60_000);
  const position = slider(page, "Replay position");
  await expect(position).toBeHidden();
  await button(page, "Replay").click();
  await page.clock.runFor(2030);
  await expect(position).toHaveValue("50");
  for (let press = 0; press < 3; press++) await page.getByLabel("Replay speed").press("ArrowDown");
  await page.clock.runFor(1600);
  await expect(position).toHaveValue("60");
  await button(page, "Pause").click();
  const paused = await pixels(page);
  await button(page, "Step forward").click();
  await page.clock.runFor(500);
  await expect(position).toHaveValue("61");
  expect(await pixels(page)).not.toBe(paused);
  await position.press("Home");
  await expect(page.locator(".when")).toHaveText("Tick 0 (0 s)");
});

test("an orb is added by a click, dragged, undone in one step, and edited by keys", async ({
  page,
  open,
}) => {
  await open("gd/jump");
  await page.locator("canvas").click();
  await button(page, "Pink orb").click();
  await address(page).toMatch(/events=jump@0,pink-orb@2\.\d\d?$/);
  const added = page.url();
  const orb = page.getByRole("slider", { name: /pink-orb/ });
  await drag(orb, 0.5, 4, 20);
  await address(page).toMatch(/pink-orb@3(\.\d+)?$/);
  await page.goBack();
  await expect(page).toHaveURL(added);

  await open("gd/jump?events=jump@0,pink-orb@2");
  await orb.press("ArrowRight");
  // It acted on tick 47, and tick 48 is at 2.077.
  await address(page).toContain("pink-orb@2.07");
  await orb.press("Delete");
  await address(page).toBe("gd/jump");
  await page.keyboard.press("Home");
  await page.keyboard.press("Enter");
  await button(page, "Red pad").press("Enter");
  await address(page).toBe("gd/jump?events=jump@0,red-pad@0");
});

test("a sweep finds the best leap angle", async ({ page, open }) => {
  await open("ns/leap?plot=vz");
  await button(page, "Sweep").click();
  await pick(page.getByLabel("Parameter to sweep"), "Aim");
  await expect(answer(page, "Best at")).toHaveText("45");
  await pick(page.getByLabel("Answer to plot"), "Peak");
  await type(page.getByLabel("To", { exact: true }), "60");
  await address(page).toBe("ns/leap?plot=peak&sweep=pitch:0:60");
  await expect(answer(page, "Best at")).toHaveText("60");
});

test("long work shows its progress and can be stopped", async ({ page, open }) => {
  await open("wheelless/turn?time=2000&sweep=handle");
  await button(page, "Stop").click();
  const progress = () => page.getByRole("progressbar").evaluate((bar) => bar.value);
  const stoppedAt = await progress();
  await page.waitForTimeout(200);
  expect(await progress()).toBe(stoppedAt);

  await open("wheelless/turn?time=2000");
  await button(page, "Solve").click();
  await page.getByLabel("Target").click();
  await page.keyboard.type("50");
  await button(page, "Find it").click();
  await button(page, "Stop").click();
  await expect(page.getByText("Stopped. Nothing was changed.")).toBeVisible();
  await address(page).toBe("wheelless/turn?time=2000");
});

test("solve finds a value, or says that the target is out of reach", async ({ page, open }) => {
  await open("diep/speed?tank=basic&move=0&fire=off");
  await button(page, "Solve").click();
  await type(page.getByLabel("Target"), "10");
  await expect(page.getByLabel("Level value")).toHaveValue("17");
  await type(page.getByLabel("Target"), "20");
  await expect(page.getByRole("alert")).toContainText("out of reach. The nearest is 12.75 gu/s");
  await button(page, "Use the nearest").click();
  await expect(page.getByLabel("Level value")).toHaveValue("1");
  await type(page.getByLabel("Target"), "1,500");
  await expect(page.getByRole("alert")).toContainText("write 1500 or 1.500");
  await type(page.getByLabel("Target"), "7,5");
  await expect(page.getByLabel("Level value")).toHaveValue("37");
});

test("a catch after the end of the run is told, and shown when asked", async ({ page, open }) => {
  await open("diep/chase?runner=annihilator&zoom=10:50");
  await expect(answer(page, "Caught after")).toHaveText("57.60");
  await button(page, "Show Caught after").dblclick();
  await address(page).toBe("diep/chase?runner=annihilator&ticks=1584");
  await expect(button(page, "Show Caught after")).toBeHidden();
  await page.goBack();
  await address(page).toBe("diep/chase?runner=annihilator&zoom=10:50");

  await open("diep/chase?runner.2=annihilator");
  await button(page, "Show Caught after").click();
  await address(page).toBe("diep/chase?runner.2=annihilator&ticks.2=1584");
});

test("an impossible click is a dash in the table", async ({ page, open }) => {
  await open("gd/timing");
  await button(page, "Table").click();
  await expect(page.getByRole("row").last().getByRole("cell")).toHaveText([
    "4",
    "–",
    "–",
    "0",
    "0",
  ]);
});

test("a link from a chat opens, and a unit takes a name of two words", async ({ page, open }) => {
  await open("diep/speed?tank%3Dsniper%26level%3D30).");
  await expect(page.getByLabel("Level value")).toHaveValue("30");
  await open("uh/route");
  await type(page.getByLabel("name").first(), "Schwere Jäger");
  await address(page).toContain("units=schwere%20j%C3%A4ger,");
});

test("Share copies a link, and snippets with the chosen controls", async ({
  page,
  open,
  site,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("diep/speed?level=30");
  await button(page, "Share").click();
  await button(page, "Copy").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(`${site}#diep/speed?level=30`);
  await button(page, "MediaWiki").click();
  await button(page, "None").click();
  await page.getByRole("checkbox", { name: "Level" }).check();
  await expect(page.getByRole("textbox", { name: "Preview" })).toHaveValue(
    /^{{Tickplot\|link=diep\/speed\?level=30&controls=level\|height=\d+\|phone-height=\d+}}$/,
  );
});

test("Export saves an opaque, sharp PNG and a chosen part of the table", async ({ page, open }) => {
  await open("custom/motion?accel=-1.5&keep=1&ticks=4");
  const png = readFileSync(await saved(page, "PNG"));
  const [width, opaque] = await page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      context.drawImage(picture, 0, 0);
      const { data } = context.getImageData(0, 0, picture.width, picture.height);
      return [
        picture.width,
        data.every((byte, index) => index % 4 < 3 || byte === 255) && data.at(-2) === 255,
      ];
    },
    [...png],
  );
  expect([width > 1600, opaque]).toEqual([true, true]);
  await button(page, "Export").click();
  await button(page, "CSV").click();
  await page.getByRole("checkbox", { name: "Position" }).uncheck();
  await type(page.getByLabel("Every nth row"), "2");
  await expect(page.getByRole("textbox", { name: "Preview" })).toHaveValue(
    "tick,speed\n0,0\n2,-3\n4,-6\n",
  );
});

test("a title that was just typed is in the file, after one click on Save", async ({
  page,
  open,
}) => {
  await open("gd/jump");
  await button(page, "Export").click();
  await button(page, "SVG").click();
  await page.getByLabel("Title").click();
  await page.keyboard.type("My jump");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Save" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("<title>My jump</title>");
});

test("a double click in the picture adds nothing, and Back drops what was begun", async ({
  page,
  open,
}) => {
  await open("gd/jump");
  await type(page.getByLabel("Start height value"), "1");
  await address(page).toBe("gd/jump?height=1");
  await page.locator("canvas").click();
  const orb = await button(page, "Pink orb").boundingBox();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.mouse.dblclick(orb.x + 10, orb.y + 10);
  await expect(button(page, "Pink orb")).toBeVisible();
  await address(page).toBe("gd/jump");
});

test("a cell is typed over, and a stopped sweep stays so while its template is shared", async ({
  page,
  open,
}) => {
  await open("uh/table");
  await page.getByRole("button", { name: /Edit scout on road/ }).click();
  await page.keyboard.type("7\n");
  await address(page).toContain("scout.road:7@");
  await open("gd/jump?sweep=height:0:10:0.002&mode=ship&size.2=mini&speed.3=2&ticks=3000");
  await button(page, "Stop").click();
  expect(await offered(page, "Share", "MediaWiki")).toContain("{{Tickplot|link=gd/jump");
  await expect(button(page, "Go on")).toBeVisible();
});
