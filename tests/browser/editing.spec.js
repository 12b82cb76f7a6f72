// No edit loses work, changes another value, or leaves the screen at odds with the link.
import {
  address,
  answer,
  button,
  drag,
  expect,
  paste,
  pick,
  slider,
  test,
  type,
} from "./fixtures.js";

const tab = (page, name) =>
  page.getByRole("navigation", { name: "Charts" }).getByRole("link", { name, exact: true });
const picked = (page) =>
  page.getByRole("group", { name: "The run to edit" }).locator("[aria-pressed=true]");

test("Export's fields take typing, and Back closes it", async ({ page, open }) => {
  await open("custom/motion?keep=1");
  await type(page.getByLabel("Start speed value"), "2");
  await button(page, "Export").dblclick();
  await button(page, "CSV").click();
  await page.getByLabel("Every nth row").click();
  await page.keyboard.type("5");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("10");
  await expect(page.getByLabel("Every nth row")).toHaveValue("10");
  await expect(page.getByRole("textbox", { name: "Preview" })).toHaveValue(/\n10,12,/);
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a title that was just typed is in what Copy gives", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("gd/jump");
  await button(page, "Share").click();
  await button(page, "MediaWiki").click();
  await page.getByLabel("Title").first().click();
  await page.keyboard.type("Hop");
  await button(page, "Copy").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("title=Hop");
});

test("shared values follow among a game's charts, and each chart keeps its own", async ({
  page,
  open,
}) => {
  await open("uh/table?units=ox:20&grounds=mud:2&set=ox.mud:33@40&warn=0.1");
  await tab(page, "Speed table").click();
  await address(page).toContain("units=ox:20");
  await tab(page, "Route").click();
  await address(page).toBe("uh/route?units=ox:20&grounds=mud:2&set=ox.mud:33@40");
  await type(page.getByLabel("unit 1 base"), "21");
  await tab(page, "Speed table").click();
  await address(page).toBe("uh/table?units=ox:21&grounds=mud:2&set=ox.mud:33@40&warn=0.1");

  await open("wheelless/sprint?top=80&handle=4&time=3");
  await tab(page, "Turn").click();
  await address(page).toBe("wheelless/turn?top=80&handle=4&time=1.6&model.2=post");
  await type(page.getByLabel("Top Speed value"), "45");
  await page.getByRole("link", { name: "diep.io" }).click();
  await page.getByRole("link", { name: "Wheelless" }).click();
  await tab(page, "Sprint").click();
  await address(page).toMatch(/^wheelless\/sprint\?handle=4&time=3/);
});

test("a rename takes overrides and legs along, and a new override takes a free cell", async ({
  page,
  open,
}) => {
  await open("uh/route?set=swordsman.grass:20@12&path=grass:2,road&set.2=cart.grass:9@15");
  await type(page.getByLabel("unit 1 name"), "knight");
  await page.getByText("More").click();
  await type(page.getByLabel("ground 1 name"), "meadow");
  await address(page).toMatch(
    /&set=knight.meadow:20@12&path=meadow:2,road&set.2=cart.meadow:9@15$/,
  );
  await button(page, "Add override").click();
  // 12 ticks times the road's 0.75.
  await address(page).toContain("set=knight.meadow:20@12,knight.road:9@9&");
});

test("a double click removes one, and adds one", async ({ page, open }) => {
  await open("gd/jump?events=jump@0,spike@2,spike@3&size.2=mini&speed.3=2");
  await button(page, "Remove event 2").dblclick();
  await address(page).toContain("events=jump@0,spike@3&");
  await button(page, "Add event").dblclick();
  await address(page).toContain("events=jump@0,spike@3,jump@5&");
  await button(page, "Compare").click();
  await button(page.getByRole("group", { name: "Run 2" }), "Remove").dblclick();
  await address(page).toMatch(/jump@5&speed.2=2$/);
});

test("a held key and a burst of presses are each one step back", async ({ page, open }) => {
  await open("diep/speed");
  await slider(page, "Level").focus();
  for (let repeat = 0; repeat < 25; repeat++) await page.keyboard.down("ArrowLeft");
  await page.keyboard.up("ArrowLeft");
  await address(page).toBe("diep/speed?level=20");
  await slider(page, "Reload").focus();
  for (let press = 0; press < 3; press++) await page.keyboard.press("ArrowLeft");
  await address(page).toBe("diep/speed?level=20&reload=4");
  await page.goBack();
  await address(page).toBe("diep/speed?level=20");
  await page.goBack();
  await address(page).toBe("diep/speed");
});

test("Back and reload keep the picked run, and another chart starts on its first", async ({
  page,
  open,
}) => {
  await open("wheelless/sprint?model.2=post");
  await page.getByRole("group", { name: "The run to edit" }).getByRole("button").nth(1).click();
  const second = await picked(page).innerText();
  await type(page.getByLabel("Mass value"), "20");
  await address(page).toContain("mass.2=20");
  await page.goBack();
  await expect(picked(page)).toHaveText(second);
  await page.reload();
  await expect(picked(page)).toHaveText(second);
  await tab(page, "Turn").click();
  await type(page.getByLabel("Handle value"), "3");
  await address(page).toMatch(/turn\?handle=3&/);
});

test("a field shows the link's value once its refusal or its typing is over", async ({
  page,
  open,
}) => {
  await open("gd/jump?events=jump@0,spike@3");
  await type(page.getByLabel("event 2 x"), "-3");
  await expect(page.locator(".is-list").getByRole("alert")).toHaveText(
    /^This event's x must be a number from 0/,
  );
  await page.getByRole("radio", { name: "Mini" }).check();
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(page.getByLabel("event 2 x")).toHaveValue("3");

  await open("diep/speed");
  await type(page.getByLabel("Reload value"), "3");
  await page.getByLabel("Level value").click({ clickCount: 3 });
  await page.keyboard.type("12");
  await page.goBack();
  await expect(page.getByLabel("Level value")).toHaveValue("45");
  await page.keyboard.press("Tab");
  await address(page).toBe("diep/speed");
});

test("a pasted build acts at once, and again", async ({ page, open }) => {
  await open("diep/speed");
  for (let time = 0; time < 2; time++) {
    await paste(page.getByLabel("Build"), "2/2/3/5/7/7/5/2");
    await expect(page.getByLabel("Movement value")).toHaveValue("2");
    await drag(slider(page, "Movement"), 0.2, 0.01);
    await expect(page.getByLabel("Movement value")).toHaveValue("0");
  }
});

test("a sweep's range is refused in the page's words, and keeps what was typed", async ({
  page,
  open,
}) => {
  await open("ns/leap?sweep=pitch:10:50");
  await button(page, "Sweep").click();
  await type(page.getByLabel("From", { exact: true }), "60");
  await expect(page.locator(".panel").getByRole("alert")).toHaveText(
    "From must be below To, which is 50.",
  );
  await type(page.getByLabel("To", { exact: true }), "80");
  await address(page).toBe("ns/leap?sweep=pitch:60:80");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a choice leads to a chart, or to a message beside it", async ({ page, open }) => {
  await open("gd/jump");
  await page.getByRole("link", { name: "Pad, then pink orb" }).click();
  await pick(page.getByLabel("Mode", { exact: true }), "Ship");
  await address(page).toMatch(/mode=ship.*model.2=post&mode.2=cube$/);
  await expect(page.getByRole("alert")).toBeHidden();

  await open("gd/jump?height=20");
  await pick(page.getByLabel("Mode", { exact: true }), "Ball");
  const mode = page.locator(".control", { has: page.getByLabel("Mode", { exact: true }) });
  await expect(mode.getByRole("alert")).toHaveText(
    "Start height must be from 0 to 7 under this ceiling.",
  );
  await type(page.getByLabel("Start height value"), "3");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a ship's first event shows", async ({ page, open }) => {
  await open("wheelless/sprint");
  await expect(answer(page, "Highest speed")).toHaveText("45.0");
  await button(page, "Add event").click();
  await expect(answer(page, "Highest speed")).toHaveText(/^5\d/);
});

for (const [what, files, words] of [
  ["the chart", /\.wasm$/, "The chart could not be loaded"],
  ["the tools", /-all-.*\.wasm$/, "Share and Export, could not be loaded"],
]) {
  test(`when ${what} cannot be loaded, the page says so and tries again`, async ({
    page,
    site,
  }) => {
    await page.route(files, (route) => route.abort());
    await page.goto(`${site}#gd/jump?size=mini`);
    await expect(page.getByRole("alert").filter({ hasText: words })).toBeInViewport();
    await expect(page.getByText("on its way")).toBeHidden();
    await page.unroute(files);
    await button(page, "Try again").click();
    await button(page, "Export").click();
    await expect(page.getByRole("dialog").getByRole("img")).toBeVisible();
    await address(page).toBe("gd/jump?size=mini");
  });
}

test("runs, renames and resets all follow between tabs, and outlive a reload", async ({
  page,
  open,
}) => {
  await open("diep/speed?tank.2=annihilator&label.2=Anni&tank.3=sniper");
  await tab(page, "Chase").click();
  await address(page).toContain("label.2=Anni");
  await button(page, "Compare").click();
  await button(page.getByRole("group", { name: "Run 2" }), "Remove").click();
  await tab(page, "Speed").click();
  await address(page).toBe("diep/speed?tank.2=sniper");

  await open("uh/route?path=grass:2,road");
  await tab(page, "Speed table").click();
  await page.reload();
  await type(page.getByLabel("ground 2 name"), "lane");
  await tab(page, "Route").click();
  await address(page).toContain("path=grass:2,lane");
});

test("Back drops a half-typed title, and a second mistake in a link can still be left out", async ({
  page,
  open,
}) => {
  await open("diep/speed?level=999&foo=1");
  await type(page.getByLabel("Level value"), "9");
  await button(page, "Leave foo out").click();
  await type(page.getByLabel("Level value"), "10");
  await button(page, "Export").click();
  await page.getByLabel("Title").first().click();
  await page.keyboard.type("Half");
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await address(page).toBe("diep/speed?level=9");
});
