// An embed as a figure in someone else's page.
import { answer, button, expect, offered, slider, test, type } from "./fixtures.js";

const script = (site) => `<script type="module" src="${site}tickplot.js"></script>`;
const chart = (link, more = "") => `<tickplot-chart link="${link}" ${more}></tickplot-chart>`;
const heightOf = async (element) => (await element.boundingBox()).height;

test("it is readable in a table's cell, a float, a flex row and a centred grid", async ({
  page,
  site,
  host,
}) => {
  const one = chart("gd/jump?parts=picture");
  const boxes = [
    `<table><tr><td>Some words<td>${one}</table>`,
    `<div style="float:right">${one}</div>`,
    `<div style="display:flex;clear:both"><p>Some words</p>${one}</div>`,
    `<div style="display:grid;place-items:center">${one}</div>`,
  ];
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 1600 });
    await host(script(site) + boxes.join(""));
    await expect(page.locator("canvas")).toHaveCount(4);
    for (const canvas of await page.locator("canvas").all())
      expect((await canvas.boundingBox()).width).toBeGreaterThan(width > 400 ? 500 : 215);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

test("the Iframe snippet is as tall as its chart, and embed.js fits a frame once, early or late", async ({
  page,
  open,
  site,
  host,
}) => {
  for (const link of ["diep/speed", "diep/recoil", "uh/table"]) {
    await open(link);
    const snippet = await offered(page, "Share", "Iframe");
    await host(`<div style="width:700px">${snippet}</div>`);
    const [frame, inner] = [page.locator("iframe"), page.frameLocator("iframe").locator(".chart")];
    await expect.poll(async () => (await heightOf(inner)) - (await heightOf(frame))).toBe(0);
    await page.evaluate(() => {
      document.querySelector("iframe").height = 2000;
      window.resizes = 0;
      new MutationObserver(() => window.resizes++).observe(document.querySelector("iframe"), {
        attributes: true,
      });
    });
    await page.addScriptTag({ url: `${site}embed.js` });
    await expect.poll(() => heightOf(frame)).toBeLessThan(1999);
    await page.waitForTimeout(400);
    expect([
      await page.evaluate(() => window.resizes),
      (await heightOf(inner)) - (await heightOf(frame)),
    ]).toEqual([1, 0]);
  }
});

test("a contents link lands on its heading, past charts that have yet to load", async ({
  page,
  site,
  host,
}) => {
  const box = `<div class="tickplot" data-link="diep/speed"></div>`;
  await host(
    `<script src="${site}embed.js"></script><a href="#end">End</a>${box.repeat(8)}<h2 id="end">The end</h2>${box.repeat(3)}`,
  );
  await page.getByRole("link", { name: "End", exact: true }).click();
  await expect(page.locator("tickplot-chart").nth(8).locator("canvas")).toBeVisible();
  await page.waitForTimeout(300);
  expect(Math.abs((await page.locator("#end").boundingBox()).y)).toBeLessThan(30);
});

test("a printed chart is whole, and none sticks under a host's header", async ({
  page,
  site,
  host,
}) => {
  await host(script(site) + chart("diep/speed", 'style="width:800px"'));
  await expect(page.locator(".figure")).toHaveCSS("position", "relative");
  const fits = await page.emulateMedia({ media: "print" }).then(() =>
    page.locator("canvas").evaluate((canvas) => {
      canvas.getRootNode().host.style.width = "400px";
      return canvas.getBoundingClientRect().right <= 408;
    }),
  );
  expect(fits).toBe(true);
});

test("parts are chosen, a figure without controls names its tank, and a table sorts", async ({
  page,
  site,
  host,
}) => {
  await host(script(site) + chart("diep/speed?tank=annihilator&parts=picture"));
  await expect(page.getByText("Annihilator · Level 45")).toBeVisible();
  await expect(page.locator("[role=heading], .answers, .control")).toHaveCount(0);

  await host(script(site) + chart("diep/ranking?parts=table&columns=tank,speed"));
  const first = page.getByRole("row").nth(1).getByRole("cell").first();
  await expect(page.getByRole("row")).toHaveCount(51);
  await button(page, "Tank").click();
  await expect(first).toHaveText("Annihilator");
  await page.getByRole("button", { name: "End speed" }).dblclick();
  await expect(first).toHaveText("Booster");
  expect(await page.locator(".table").evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
  await expect(page.locator("canvas")).toBeHidden();
});

test("one slider drives its group: a number in a sentence, and a chart that is not loaded yet", async ({
  page,
  site,
  host,
}) => {
  const group = 'group="g"';
  await host(
    `${script(site)}<p>It reaches ${chart("diep/speed?parts=value&answers=top", group)}, not ${chart("diep/speed?parts=value")}.</p>` +
      `${chart("diep/levels?controls=move", group)}${chart("gd/jump", group)}<p style="height:3000px"></p>${chart("diep/chase", group)}`,
  );
  await expect(page.locator(".inline")).toHaveText(["10.63 gu/s", "16.15 gu/s"]);
  expect(await heightOf(page.locator("p").first())).toBeLessThan(25);
  await slider(page, "Movement").first().press("Home");
  // 12.75 / 1.015^44.
  await expect(page.locator(".inline")).toHaveText(["6.62 gu/s", "16.15 gu/s"]);
  await expect(page.locator("tickplot-chart").nth(3)).toHaveAttribute("link", "gd/jump");
  await expect(page.locator("tickplot-chart").last()).toHaveAttribute("link", "diep/chase?move=0");
});

test("Share's preview follows its choices, and offers only the controls that apply", async ({
  page,
  open,
}) => {
  await open("ns/jump");
  await button(page, "Share").click();
  await button(page, "MediaWiki").click();
  const [dialog, text] = [page.getByRole("dialog"), page.getByRole("textbox", { name: "Preview" })];
  await expect(dialog.getByRole("checkbox", { name: "Celerity" })).toHaveCount(0);
  await dialog.getByRole("checkbox", { name: "Table" }).check();
  await expect(dialog.getByRole("region", { name: "Table" })).toBeVisible();
  await dialog.getByRole("checkbox", { name: "Just one number" }).check();
  await type(dialog.getByLabel("Moves with the group"), "fps");
  await expect(text).toHaveValue(/parts=value\|group=fps\|text=[\d.]+ units}}$/);
});

test("a two-way table is made in Sweep, and every table in the explorer sorts", async ({
  page,
  open,
}) => {
  await open("diep/speed?sweep=move:0:7&across=reload:0:7");
  await expect(page.locator(".grid td").last()).toHaveText("16.15");
  await button(page.locator(".grid"), "Reload 7").dblclick();
  await expect(page.locator(".grid [scope=row]").first()).toHaveText("7");
  await button(page, "Sweep").click();
  await type(page.getByLabel("Across to"), "2");
  await expect(page.locator(".grid [scope=col]")).toHaveCount(4);

  await open("diep/speed?fire=off&tank=basic");
  await button(page, "Table").click();
  await page.locator(".rows").getByRole("button", { name: "Distance" }).dblclick();
  await expect(page.locator(".rows td").first()).toHaveText("100");
  await expect(answer(page, "End speed")).toBeVisible();
});
