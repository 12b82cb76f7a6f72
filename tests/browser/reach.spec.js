// The keyboard's place and a thumb's stay where the reader left them.
import { button, expect, focusFault, middleOf, PHONE, slide, slider, test } from "./fixtures.js";

for (const [link, ...names] of [
  ["diep/speed?zoom=10:20", "Reset zoom"],
  ["ns/jump", "Overlay both models"],
  ["diep/speed", "Replay", "Close replay"],
  ["uh/table?set=cart.road:9@12", "Keep"],
  ["uh/table?set=cart.road:9@12", "Drop"],
  ["diep/speed?lvl=3", "Leave lvl out"],
  ["gd/jump", "Remove event 1"],
  ["custom/motion?measured=1:1,2:3", "Measurements", "Clear"],
]) {
  test(`the focus stays in view after ${names.at(-1)}`, async ({ page, open }) => {
    await open(link);
    for (const name of names) await button(page, name).press("Enter");
    await expect(button(page, names.at(-1))).toBeHidden();
    await expect.poll(() => focusFault(page)).toBe("");
  });
}

test("Tab leads on from a title that was just typed", async ({ page, open }) => {
  await open("gd/jump");
  await button(page, "Export").click();
  await page.getByLabel("Title").first().click();
  await page.keyboard.type("Hop");
  await page.keyboard.press("Tab");
  await page.waitForTimeout(300);
  expect(await focusFault(page)).toBe("");
});

test("no focus stop hides under the pinned picture, either way", async ({ page, open }) => {
  await page.setViewportSize({ width: 800, height: 700 });
  await open("diep/speed");
  await page.getByText("More settings").click();
  await button(page, "Solve").click();
  await button(page, "Find it").focus();
  for (const key of ["Shift+Tab", "Tab"]) {
    for (let stop = 0; stop < 42; stop++) {
      await page.keyboard.press(key);
      expect(await focusFault(page), `${key} ${stop}`).toBe("");
    }
  }
});

test("with forced colours, a switch and the chosen segment stand out", async ({ page, open }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open("diep/levels");
  await expect(page.getByRole("switch").first()).toHaveCSS("appearance", "auto");
  const backgrounds = await page
    .locator(".segments span")
    .evaluateAll((all) => all.map((it) => getComputedStyle(it).backgroundColor));
  expect(backgrounds[0]).not.toBe(backgrounds[1]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [link, name, note] of [
    ["diep/speed", "Level", "This build is illegal"],
    ["diep/ranking", "Level"],
    ["gd/timing?spikes=8", "Spikes"],
  ]) {
    test(`nothing moves ${name} under the finger in ${link}`, async ({ page, open }) => {
      await open(link);
      await slider(page, name).scrollIntoViewIfNeeded();
      const { x, y, width } = await slider(page, name).boundingBox();
      const [, middle] = await middleOf(slider(page, name));
      const stays = async () => expect((await slider(page, name).boundingBox()).y).toBe(y);
      await slide(page, [x + width - 8, middle], [x + 30, middle], stays);
      await stays();
      if (note) await expect(page.getByText(note)).toBeInViewport({ ratio: 0.99 });
    });
  }

  test("compared runs keep their whole names, and their answers fit", async ({ page, open }) => {
    await open("ns/jetpack?fps=100&fps.2=125&loadout.2=hmg&fps.3=60");
    const cut = await page
      .locator(".versus, .versus th, .runs button")
      .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).length);
    expect(cut).toBe(0);
  });
});
