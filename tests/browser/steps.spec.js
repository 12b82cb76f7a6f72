// The room of the picture and the texts, and what a slider's steps must leave still.
import { expect, slider, test } from "./fixtures.js";

const embed = (site, link, width = 830) =>
  `<script type="module" src="${site}tickplot.js"></script>
  <tickplot-chart style="width:${width}px" link="${link}"></tickplot-chart>`;

/** Keeps the heights of the picture and of its room at each draw. */
function watchHeights(page) {
  return page
    .locator("tickplot-chart")
    .first()
    .evaluate((chart) => {
      const heightOf = (selector) => chart.shadowRoot.querySelector(selector).clientHeight;
      window.heights = [];
      chart.addEventListener("draw", () =>
        window.heights.push([heightOf("canvas"), heightOf(".stage")]),
      );
    });
}

for (const where of ["the explorer", "an embed"]) {
  test(`a note that comes and goes under a thumb resizes the picture once, in ${where}`, async ({
    page,
    open,
    host,
    site,
  }) => {
    await (where === "an embed" ? host(embed(site, "diep/speed")) : open("diep/speed"));
    const [canvas, note] = [page.locator("canvas"), page.getByText("This build is illegal")];
    const { x, y, width, height } = await slider(page, "Level").boundingBox();
    const whole = (await canvas.boundingBox()).height;
    const thumbAt = (share) =>
      page.mouse.move(x + (width - 4) * share, y + height / 2, { steps: 4 });
    await watchHeights(page);

    await thumbAt(1);
    await page.mouse.down();
    await thumbAt(0.8);
    await expect(note).toBeVisible();
    const less = (await canvas.boundingBox()).height;
    expect(less).toBeLessThan(whole);
    for (let time = 0; time < 2; time++) {
      await thumbAt(0.8);
      await expect(note).toBeVisible();
      await thumbAt(1);
      await expect(note).toBeHidden();
      // Longer than a slider takes to come to rest.
      await page.waitForTimeout(600);
    }
    const heights = await page.evaluate(() => window.heights);
    expect(heights.filter(([own, room]) => own !== room)).toEqual([]);
    const sizes = heights.map(([own]) => own);
    expect(new Set(sizes.slice(sizes.indexOf(less)))).toEqual(new Set([less]));

    await page.mouse.up();
    await expect.poll(async () => (await canvas.boundingBox()).height).toBe(whole);
    await expect(page.locator(".notes")).toHaveCount(0);
  });
}

test("after quick key presses, the picture takes back the room of a note that has gone", async ({
  page,
  host,
  site,
}) => {
  await host(embed(site, "diep/speed"));
  const canvas = page.locator("canvas");
  await slider(page, "Level").focus();
  const whole = (await canvas.boundingBox()).height;
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowRight", "ArrowRight"])
    await page.keyboard.press(key);
  await expect(page.locator(".notes")).toHaveCount(0);
  await expect.poll(async () => (await canvas.boundingBox()).height).toBe(whole);
});

for (const width of [830, 300]) {
  test(`a caption and compared answers fit the room that they hold, at ${width} px`, async ({
    page,
    host,
    site,
  }) => {
    const link =
      "diep/speed?level=41&move=1&ticks=111&tank.2=sniper&drive.2=off&fire.2=off&controls=none";
    await host(embed(site, link, width));
    await expect(page.getByText("Level 41")).toBeVisible();
    const overhangs = await page.locator(".steady > span").evaluateAll((all) =>
      all.map((text) => {
        const range = document.createRange();
        range.selectNodeContents(text);
        const [own, room] = [range, text.parentElement].map((it) => it.getBoundingClientRect());
        return Math.max(own.right - room.right, own.bottom - room.bottom);
      }),
    );
    expect(overhangs.length).toBeGreaterThan(8);
    expect(Math.max(...overhangs)).toBeLessThan(1);
  });
}

for (const link of [
  "gd/jump?events=yellow-pad@0,pink-orb@4.5,spike@9,spike@10,yellow-orb@12&size=mini&height=3&model=post",
  "diep/speed?level=44&tank.2=sniper&tank.3=twin&tank.4=annihilator&tank.5=fighter&level.6=3&level.7=5&level.8=9&parts=picture,notes",
]) {
  test(`a legend and notes leave a phone's picture whole in ${link}`, async ({
    page,
    host,
    site,
  }) => {
    await host(embed(site, `${link}&controls=none`, 300));
    await expect(page.locator(".notes")).toBeVisible();
    const heightOf = async (selector) => (await page.locator(selector).boundingBox()).height;
    await expect
      .poll(async () => (await heightOf("canvas")) - (await heightOf(".stage")))
      .toBeLessThan(1);
  });
}
