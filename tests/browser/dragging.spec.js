// Dragging and tapping in the picture.
import { run, init } from "../../dist/tickplot.js";
import {
  address,
  answer,
  button,
  dragBy,
  expect,
  middleOf,
  PHONE,
  pixels,
  slide,
  slider,
  test,
} from "./fixtures.js";

const handle = (page, name) => page.getByRole("slider", { name });
const events = (page) => /events=([^&]*)/.exec(page.url())[1].split(",");
/** At 1x, from the game's 5.193 units a frame. */
const BLOCKS_PER_TICK = (0.9 * 5.770002) / 120;

test("a dragged press moves alone, though other handles leave the picture", async ({
  page,
  open,
}) => {
  await open("gd/jump?events=spike@2,spike@3,spike@4,yellow-orb@2,jump@2.2,spike@6");
  await dragBy(handle(page, /^jump/), -200);
  await address(page).toMatch(/events=spike@2,spike@3,spike@4,yellow-orb@2,jump@0[.\d]*,spike@6$/);
  await expect(handle(page, /^jump/)).toBeFocused();
});

test("a drag outlives its handle, and leaves the axes and the readout working", async ({
  page,
  open,
}) => {
  await open("gd/jump?events=jump@0,spike@2,spike@3,spike@4,yellow-orb@0.5");
  await dragBy(handle(page, /orb/), 150);
  await expect.poll(() => Number(events(page)[4].split("@")[1])).toBeGreaterThan(1.3);
  await page.getByRole("link", { name: "diep.io" }).click();
  await expect(answer(page, "End speed")).toBeVisible();
  await page.locator("canvas").hover();
  await expect(page.locator(".readout")).toContainText("Tick 4");
});

test("a spike is dragged by its triangle, and an event in a lower panel along its own axis", async ({
  page,
  open,
}) => {
  await open("gd/jump?events=jump@0,spike@2");
  const [[, foot], box] = [
    await middleOf(handle(page, /^jump/)),
    await handle(page, /^spike/).boundingBox(),
  ];
  // Its handle stands on the floor, and is a block wide.
  expect(Math.abs(box.y + box.height - foot)).toBeLessThan(1);
  await dragBy(handle(page, /^spike/), box.width);
  await address(page).toBe("gd/jump?events=jump@0,spike@3");

  await open("wheelless/turn?aim=90@1");
  await dragBy(handle(page, /^90/), 30);
  await address(page).toMatch(/aim=90@1\.[2-6]\d*$/);
});

test("a press that is put on a tick acts on it, and says so", async ({ page, open }) => {
  await init();
  const level = "gd/jump?speed=2&size=mini&events=spike@10,spike@11,spike@12";
  const [first, last] = run("gd/timing?speed=2&size=mini&spikes=3")
    .runs[0].columns.slice(1, 3)
    .map(({ values }) => values[2]);
  await open(level);
  await page.locator("canvas").press("Home");
  for (let tick = 0; tick < first - 1; tick++) await page.keyboard.press("ArrowRight");
  const shown = /Distance\s+([\d.]+)/.exec(await page.locator(".readout").innerText())[1];
  const hitOf = (link) => run(link).runs[0].answers.find(({ key }) => key === "hit").value;
  expect(hitOf(`${level},jump@${shown}`)).not.toBe(null);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText(`tick ${first - 1}`);
  await button(page, "Jump").click();
  await expect(page.locator(".list")).toContainText(`tick ${first - 1}`);
  for (let tick = first - 1; tick <= last + 1; tick++) {
    await expect(handle(page, /^jump/)).toHaveAccessibleName(new RegExp(`, tick ${tick}$`));
    const clears = tick >= first && tick <= last;
    await expect(answer(page, "First spike hit")).toHaveText(clears ? "all clear" : /^\d+$/);
    await handle(page, /^jump/).press("ArrowRight");
  }
});

test("a paused replay keeps its tick under the mouse, and its cube in the picture", async ({
  page,
  open,
}) => {
  await open("gd/jump?events=red-pad@0&zoom=2:5");
  await button(page, "Replay").click();
  await button(page, "Pause").click();
  await slider(page, "Replay position").press("Home");
  await page.locator("canvas").hover();
  await expect(page.locator(".when")).toHaveText("Tick 0 (0 s)");
  const before = await pixels(page);
  await page.locator("canvas").hover({ position: { x: 100, y: 100 } });
  expect(await pixels(page)).toBe(before);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Add here and Zoom in use the place that was tapped, which the readout leaves in view", async ({
    page,
    open,
  }) => {
    await open("gd/jump?events=jump@0,spike@2,jump@6");
    const [[zero, floor], [six]] = [
      await middleOf(handle(page, /tick 0$/)),
      await middleOf(handle(page, /jump at 6/)),
    ];
    await page.touchscreen.tap(zero + ((six - zero) * 8) / 6, floor - 60);
    const [picture, readout] = await Promise.all(
      ["canvas", ".readout"].map((it) => page.locator(it).boundingBox()),
    );
    expect(readout.y).toBeGreaterThanOrEqual(picture.y + picture.height);
    await button(page, "Add here").tap();
    await button(page, "Pink orb").tap();
    await address(page).toContain("pink-orb@");
    expect(Math.abs(events(page)[3].split("@")[1] - 8)).toBeLessThan(BLOCKS_PER_TICK * 2);
    await button(page, "Zoom in").tap();
    await address(page).toMatch(/zoom=3\.\d+:/);
  });

  test("a finger takes the press beside a spike, and the spike by its triangle", async ({
    page,
    open,
  }) => {
    await open("gd/jump?events=jump@2,spike@2,spike@9");
    const [x, y] = await middleOf(handle(page, /^jump/));
    await slide(page, [x, y], [x - 30, y]);
    await address(page).toMatch(/events=jump@[01]\.\d+,spike@2,spike@9$/);
    const spike = await middleOf(handle(page, "spike at 2"));
    await slide(page, spike, [spike[0] + 40, spike[1]]);
    await address(page).toMatch(/,spike@3[.\d]*,spike@9$/);
  });
});
