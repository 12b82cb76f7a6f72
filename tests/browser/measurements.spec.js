// Pasting a table and fitting it.
import { writeFileSync } from "node:fs";
import { csv, init } from "../../dist/tickplot.js";
import { address, button, drag, expect, paste, pick, test, type } from "./fixtures.js";

const ticks = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
/** The manual's jump: a start speed of 12, and gravity of 0.8. */
const height = (tick) => Number((12 * tick - 0.4 * tick * (tick + 1)).toFixed(1));
const table = (heading, rows) => [heading, ...rows.map((row) => row.join("\t"))].join("\n");
const box = (page) => page.getByLabel("Paste or drop");
const findings = (page) => page.locator(".findings dd");
const JUMP = [/^12 ± 0\.0/, /^-0\.8 ± 0\.0/, /^1 ± 0\.0\d+, taken as no drag$/, "0"];

test.beforeEach(async ({ page, open }) => {
  await open("custom/motion");
  await button(page, "Measurements").click();
});

async function openFile(page, path, contents) {
  writeFileSync(path, contents);
  const chooser = page.waitForEvent("filechooser");
  await page.getByText("Open a file").click();
  await (await chooser).setFiles(path);
}

test("ten pasted heights give their gravity", async ({ page }) => {
  const rows = ticks(1, 10).map((tick) => `${tick};${String(height(tick)).replace(".", ",")}`);
  const text = `My jump\n\nframe;height\n${rows.join("\n")}`;
  await paste(box(page), text);
  await button(page, "Fit").click();
  await expect(findings(page)).toHaveText(JUMP);
  await expect(box(page)).toHaveValue(text);
  await page.getByText("Residuals").click();
  const first = page.getByRole("row").nth(1).getByRole("cell");
  await expect(first).toHaveText(["1", "11.2", "11.2", "0"]);
});

test("a recording is placed, and placed anew for the next table", async ({ page }) => {
  const recording = (frame, floor) =>
    table(
      "frame\ty",
      ticks(-3, 33).map((tick) => [
        frame + tick,
        (floor + Math.max(0, height(Math.max(0, tick)))).toFixed(1),
      ]),
    );
  await paste(box(page), recording(1200, 100));
  await address(page).toContain("measured=1197:100,");
  const pasted = page.url();
  await button(page, "Fit").dblclick();
  await expect(findings(page)).toHaveText(JUMP);
  await expect(page.getByText("taken to start at x = 1200, with y counted from 100")).toBeVisible();
  await address(page).toContain(
    "measured-origin=1200:100&measured-range=1200:1228&measured=1197:100,",
  );
  await button(page, "Fit").click();
  await expect(page.getByText("taken to start at x = 1200")).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(pasted);
  await page.goForward();

  await page.reload();
  await button(page, "Measurements").click();
  await button(page, "Fit").click();
  await expect(page.getByText("As the link says, the motion starts at x = 1200")).toBeVisible();
  await paste(box(page), recording(40, 7));
  await address(page).not.toContain("measured-origin");
  await button(page, "Fit").click();
  await expect(page.getByText("taken to start at x = 40, with y counted from 7")).toBeVisible();
});

test("seconds follow a tick rate that is set after them", async ({ page }) => {
  await paste(
    box(page),
    table(
      "time\theight",
      ticks(1, 10).map((tick) => [tick / 30, height(tick)]),
    ),
  );
  await address(page).toContain("measured-units=s&measured=0.03333");
  await page.getByText("More").click();
  await type(page.getByLabel("Tick rate value"), "30");
  await button(page, "Fit").click();
  await expect(findings(page)).toHaveText(JUMP);
});

test("a lone column and a doubtful point are asked about", async ({ page }) => {
  await paste(box(page), "height\n11,2\n21,6");
  await button(page, "The first value is at tick 1").click();
  await address(page).toBe("custom/motion?measured=1:11.2,2:21.6");
  await expect(box(page)).toHaveValue("height\n11,2\n21,6");
  await paste(box(page), "frame;height\n1;950\n2;1.160\n3;");
  await expect(page.getByRole("alert")).toContainText('"1.160" may have a thousands separator');
  await expect(button(page, "Fit")).toBeHidden();
  await page.getByRole("button", { name: "Decimals follow a comma" }).click();
  await address(page).toBe("custom/motion?measured=1:950,2:1160");
  await expect(page.getByText("1 row has no value")).toBeVisible();
});

test("a file of three columns asks which to use and in which unit", async ({
  page,
  open,
}, info) => {
  await open("diep/speed");
  await button(page, "Measurements").click();
  // UTF-16 with a byte-order mark, as Excel's "Unicode text".
  const text = "\ufefftry\ttick\tspeed\r\n1\t10\t4.5\r\n2\t20\t8\r\n";
  await openFile(page, info.outputPath("speeds.txt"), Buffer.from(text, "utf16le"));
  await pick(page.getByLabel("Column with the tick"), "tick");
  await pick(page.getByLabel("Column with the speed"), "speed");
  await address(page).toBe("diep/speed?measured-units=:gu/s&measured=10:4.5,20:8");
  await pick(page.getByLabel("Speed measured in"), "du");
  await address(page).toBe("diep/speed?measured=10:4.5,20:8");
  await paste(box(page), "1,2\n3,oops\n5,6");
  await expect(page.getByRole("alert")).toHaveText('Row 2, Column 2: "oops" is not a number.');
  await expect(box(page)).toHaveValue("1,2\n3,oops\n5,6");
});

test("a file is dropped on the box", async ({ page }, info) => {
  writeFileSync(info.outputPath("jump.csv"), "1,9\n2,17\n");
  await box(page).scrollIntoViewIfNeeded();
  const { x, y } = await box(page).boundingBox();
  // The browser's own input, as from a file manager.
  const input = await page.context().newCDPSession(page);
  const data = { items: [], files: [info.outputPath("jump.csv")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await input.send("Input.dispatchDragEvent", { type, x: x + 20, y: y + 20, data });
  await address(page).toBe("custom/motion?measured=1:9,2:17");
});

test("9,950 rows of our own CSV come back in our own units", async ({ page, open }, info) => {
  await init();
  await open("diep/speed?ticks=9950&plot=distance");
  await button(page, "Measurements").click();
  await openFile(page, info.outputPath("own.csv"), csv("diep/speed?ticks=9950"));
  await pick(page.getByLabel("Column with the tick"), "tick");
  await pick(page.getByLabel("Column with the distance"), "distance");
  await address(page).toMatch(/^diep\/speed\?ticks=9950&plot=distance&measured=0:0,.*,9950:/);
  await page.reload();
  await button(page, "Measurements").click();
  await page.getByText("Residuals").click();
  await expect(page.getByRole("row").nth(200).getByRole("cell").last()).toHaveText("0");
});

const fall = (tick) => 500 - 64 * height(tick);

test("pixels are placed by hand: origin, flip, scale, and a range from the picture", async ({
  page,
}) => {
  await paste(
    box(page),
    table(
      "frame\ty",
      ticks(1, 20).map((tick) => [100 + tick, fall(tick).toFixed(1)]),
    ),
  );
  await type(page.getByLabel("Origin x"), "100");
  await type(page.getByLabel("Origin y"), "500");
  await page.getByLabel("Flip y").check();
  await type(page.getByLabel(/Your y per/), "0");
  await expect(page.getByRole("alert")).toHaveText("The scale must not be 0.");
  await type(page.getByLabel(/Your y per/), "64");
  await address(page).toContain("measured-origin=100:500&measured-scale=1:-0.015625&");
  await button(page, "Pick in the picture").click();
  await drag(page.locator("canvas"), 0.02, 0.215);
  await address(page).toMatch(/measured-range=101:11[01]&/);
  await expect(page.getByLabel("Fit from x")).toHaveValue("101");
  await button(page, "Fit").click();
  await expect(findings(page)).toHaveText(JUMP);
  await expect(page.getByLabel(/Your y per/)).toHaveValue("64");
});

test("a second run is fitted, and its residuals are listed, by name", async ({ page, open }) => {
  await open(
    `custom/motion?speed.2=1&measured=${ticks(1, 10).map((tick) => `${tick}:${height(tick)}`)}`,
  );
  await page.getByRole("group", { name: "The run to edit" }).getByRole("button").nth(1).click();
  await button(page, "Measurements").click();
  await button(page, "Fit").click();
  await expect(page.getByText("RMS error left in run 2")).toBeVisible();
  await page.getByText("Residuals in run 2").click();
  await expect(page.locator(".scroller tr").nth(1).getByRole("cell").last()).toHaveText("0");
});

test("a new table drops the last fit's zoom and result, and a file opens twice", async ({
  page,
}, info) => {
  const rows = (count) =>
    table(
      "tick\ty",
      ticks(1, count).map((tick) => [tick, height(tick)]),
    );
  await openFile(page, info.outputPath("jump.tsv"), rows(10));
  await button(page, "Fit").click();
  await address(page).toContain("zoom=");
  await paste(box(page), rows(25));
  await address(page).not.toContain("zoom=");
  await expect(findings(page)).toHaveCount(0);
  await button(page, "Clear").click();
  await address(page).not.toContain("measured=");
  await openFile(page, info.outputPath("jump.tsv"), rows(10));
  await expect(box(page)).toHaveValue(rows(10));
});
