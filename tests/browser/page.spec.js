import {
  address,
  answer,
  button,
  drag,
  expect,
  PHONE,
  pick,
  pixels,
  slider,
  test,
  type,
} from "./fixtures.js";

test("the first screen is a live chart, which does not wait for the tools", async ({
  page,
  site,
}) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/tickplot-all|panels/, (route) => held.then(() => route.continue()));
  await page.goto(`${site}#diep/speed`);
  await expect(answer(page, "End speed")).toHaveText("16.15");
  await expect(slider(page, "Level")).toBeInViewport();
  await type(page.getByLabel("Level value"), "44");
  await button(page, "Table").click();
  await expect(page.getByText("Loading…")).toBeVisible();
  release();
  await expect(page.getByText("101 rows")).toBeVisible();
  await expect(page.getByLabel("Level value")).toHaveValue("44");
});

test("a slider redraws the curve and writes an address that gives the same chart", async ({
  page,
  open,
}) => {
  await open("diep/speed?tank=booster&level=45&move=7&reload=7");
  const before = await pixels(page);
  await drag(slider(page, "Movement"), 0.7, 0.01);
  await address(page).toBe("diep/speed?move=0&reload=7");
  // 12.75 / 1.015^44 from the keys, and 5.516 from recoil.
  await expect(answer(page, "End speed")).toHaveText("12.14");
  expect(await pixels(page)).not.toBe(before);
  await page.reload();
  await expect(answer(page, "End speed")).toHaveText("12.14");
  await page.goBack();
  await expect(answer(page, "End speed")).toHaveText("16.15");
});

test("a jump peaks at 2.13 blocks, at 2.15 in the post, and follows its slider", async ({
  page,
  open,
}) => {
  await open("gd/jump");
  await expect(answer(page, "Peak")).toHaveText("2.13");
  await page.getByRole("radio", { name: "Post" }).check();
  await expect(answer(page, "Peak")).toHaveText("2.15");
  await expect(page.getByLabel("Mode", { exact: true })).toBeHidden();
  const before = await pixels(page);
  await drag(slider(page, "Start height"), 0.02, 1.1);
  await expect(answer(page, "Peak")).toHaveText("40.00");
  expect(await pixels(page)).not.toBe(before);
});

test("a bad link says what is wrong, keeps the rest, and can be corrected", async ({
  page,
  open,
}) => {
  await open("diep/speed?tank=sniper&level=99&move=3");
  await expect(page.getByRole("alert")).toHaveText(
    'level must be a whole number from 1 to 45, not "99".',
  );
  await expect(page.getByRole("combobox", { name: "Tank" })).toHaveValue("Sniper");
  await expect(page.getByLabel("Level value")).toHaveValue("99");
  await type(page.getByLabel("Level value"), "30");
  await address(page).toBe("diep/speed?tank=sniper&level=30&move=3");
  await expect(page.getByRole("alert")).toBeHidden();

  await open("diep/speed?lvl=3&tank=twin");
  await button(page, "Leave lvl out").click();
  await address(page).toBe("diep/speed?tank=twin");
  await open("gd/jmup?size=mini");
  await expect(page.getByRole("alert")).toContainText("Did you mean gd/jump?");
  await type(page.getByLabel("Link"), "gd/jump?size=mini");
  await expect(answer(page, "Peak")).toHaveText("1.36");
});

test("the menus reach every chart, and each draws and explains itself", async ({ page, open }) => {
  await open("diep/speed");
  await button(page, "How it works").click();
  const titles = new Set();
  for (const game of await page
    .getByRole("navigation", { name: "Games" })
    .getByRole("link")
    .all()) {
    await game.click();
    await expect(game).toHaveAttribute("aria-current", "true");
    for (const chart of await page
      .getByRole("navigation", { name: "Charts" })
      .getByRole("link")
      .all()) {
      await chart.click();
      await expect(chart).toHaveAttribute("aria-current", "page");
      await expect(page.locator(".presets [aria-current]")).toHaveCount(1);
      await expect(page.locator(".stage :is(canvas, table):visible")).toHaveCount(1);
      await expect(page.getByRole("heading", { name: "Sources" })).toBeVisible();
      titles.add(await page.getByRole("heading", { level: 1 }).textContent());
    }
  }
  expect(titles.size).toBe(29);
});

test("a tank is searched for, and a pasted build names the rule that it breaks", async ({
  page,
  open,
}) => {
  await open("diep/speed?move=1");
  await page.getByRole("combobox", { name: "Tank" }).click();
  await page.keyboard.type("anni");
  await page.getByRole("option", { name: "Annihilator" }).click();
  await type(page.getByLabel("Build"), "7/7/3/5/7/7/5/2");
  await address(page).toBe("diep/speed?tank=annihilator&build=7/7/3/5/7/7/5/2");
  await expect(page.getByLabel("Movement value")).toHaveValue("2");
  await expect(page.getByText("it spends 43 points, and level 45 gives 33")).toBeVisible();
});

test("rows are added, edited and removed, with a decimal comma in any locale", async ({
  page,
  open,
}) => {
  await open("gd/jump");
  await button(page, "Add event").click();
  await pick(page.getByLabel("event 2", { exact: true }), "Pink orb");
  await type(page.getByLabel("event 2 x"), "2,5");
  await address(page).toBe("gd/jump?events=jump@0,pink-orb@2.5");
  await type(page.getByLabel("event 2 x"), "far");
  await expect(page.getByRole("alert")).toContainText(
    'x must be a number from 0 to 1000000, not "far"',
  );
  await expect(page.getByLabel("event 2 x")).toHaveValue("far");
  await button(page, "Remove event 1").click();
  await address(page).toBe("gd/jump?events=pink-orb@2.5");
});

test("a control that does not apply is hidden, and one click overlays two models", async ({
  page,
  open,
}) => {
  await open("ns/jump");
  await expect(slider(page, "Celerity")).toBeHidden();
  await pick(page.getByLabel("Class"), "Skulk");
  await expect(slider(page, "Celerity")).toBeVisible();
  await expect(page.getByLabel("Loadout")).toBeHidden();
  await button(page, "Overlay both models").click();
  await address(page).toBe("ns/jump?class=skulk&model.2=post");
});

test("a grid's cell is typed over, goes stale, and is kept or dropped", async ({ page, open }) => {
  await open("uh/table");
  await page.getByRole("button", { name: /Edit swordsman on woods/ }).click();
  await type(page.getByLabel("straight (ticks)"), "20");
  await address(page).toBe("uh/table?set=swordsman.woods:20@18");
  await type(page.getByLabel("unit 1 base"), "14");
  await expect(page.getByText("is stale: typed for 18 ticks, now 21")).toBeVisible();
  await button(page, "Keep").click();
  await address(page).toContain("set=swordsman.woods:20@21");
  await page.getByRole("button", { name: "Edit swordsman on woods: 20 / 28" }).click();
  await button(page, "Drop override").click();
  await address(page).not.toContain("set=");
});

test("a held key and many presses stay under Safari's 100 history updates in 30 s", async ({
  page,
  open,
}) => {
  await page.clock.install();
  await page.addInitScript(() => {
    window.updates = [];
    for (const name of ["pushState", "replaceState"]) {
      const update = history[name].bind(history);
      history[name] = (...given) => (window.updates.push(Date.now()), update(...given));
    }
  });
  await open("ns/leap");
  await slider(page, "Ledge").focus();
  for (let step = 0; step < 200; step++) {
    await page.keyboard.down("ArrowLeft");
    if (step >= 20) await page.keyboard.up("ArrowLeft");
    await page.clock.fastForward(200);
  }
  await page.clock.runFor(1000);
  await address(page).toBe("ns/leap?ledge=-200");
  const times = await page.evaluate(() => window.updates);
  expect(
    Math.max(
      ...times.map(
        (start) => times.filter((time) => time >= start && time < start + 30_000).length,
      ),
    ),
  ).toBeLessThan(100);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the chart is sharp, fits, and stays in view beside the last slider", async ({
    page,
    open,
  }) => {
    await open("diep/speed");
    await expect(slider(page, "Level")).toBeInViewport();
    expect(
      await page.locator("canvas").evaluate((canvas) => canvas.width / canvas.clientWidth),
    ).toBe(2);
    await page.getByText("More settings").tap();
    await slider(page, "Ticks").tap();
    await address(page).toContain("ticks=");
    await expect(page.locator("canvas")).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("the longest menu scrolls to its current entry, and no entry covers another", async ({
    page,
    open,
  }) => {
    await open("ns/weapons");
    const menu = page.getByRole("navigation", { name: "Charts" });
    await expect(menu.locator("[aria-current]")).toBeInViewport({ ratio: 0.99 });
    const overflows = await menu
      .getByRole("link")
      .evaluateAll((links) => links.filter((it) => it.scrollWidth > it.clientWidth).length);
    expect(overflows).toBe(0);
  });

  test("a tap reads the chart, and a swipe over it scrolls the page", async ({ page, open }) => {
    await open("diep/speed");
    await page.locator("canvas").tap();
    await expect(page.locator(".readout")).toContainText("Tick 4");
    const { x, y } = await page.locator("canvas").boundingBox();
    const session = await page.context().newCDPSession(page);
    const touch = (type, down) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: down ? [{ x: x + 150, y: y + down }] : [],
      });
    await touch("touchStart", 220);
    for (let down = 200; down > 20; down -= 20) await touch("touchMove", down);
    await touch("touchEnd");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  });
});
