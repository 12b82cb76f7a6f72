import { readFileSync } from "node:fs";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import AxeSource from "axe-core";
import {
  address,
  answer,
  button,
  drag,
  dragBy,
  expect,
  middleOf,
  paste,
  PHONE,
  slide,
  slider,
  test,
  type,
} from "./fixtures.js";

/** x is `pace` times the ticks on which `go` has been down. */
const WALK = `ticks 40
slider pace = 2 from 0 to 9 step 1 "Pace"
key go = 11..20 "Go"
state x = 0 "Distance (m)"
each tick {
  if (go) x += pace
  else x += 0
}
answer far = x "Far"`;

const link = (text, query = "") =>
  `custom/rules?${query}&rules=z.${deflateRawSync(text).toString("base64url")}`;
const inAddress = (page, name) => new URLSearchParams(page.url().split(/#.*?\?/)[1]).get(name);
const entry = (page, name) => expect.poll(() => inAddress(page, name));
const textInAddress = (page) =>
  expect.poll(() => {
    const packed = inAddress(page, "rules");
    return packed && inflateRawSync(Buffer.from(packed.slice(2), "base64url")).toString();
  });
const editor = (page) => page.getByRole("textbox", { name: "Rules" });
const line = (page, text) => page.locator(".cm-line", { hasText: text });

async function edit(page, open, ...given) {
  await open(link(...given));
  await button(page, "Edit rules").click();
  await editor(page).waitFor();
}

async function typeAtEndOf(page, text, typed) {
  await line(page, text).click();
  await page.keyboard.press("End");
  await page.keyboard.type(typed);
}

test("Your game opens on the editor, and the guide's text can be typed as it stands", async ({
  page,
  open,
}) => {
  const guide = readFileSync("docs/rules.md", "utf8").split("```")[1].trim();
  await open("diep/speed");
  await page.getByRole("link", { name: "Your game" }).click();
  await expect(answer(page, "Peak")).toHaveText("1.2522");
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type(guide.replace(/^ +/gm, ""));
  // 15 ticks at 4.61, and then 4.21, 3.81 and so on down to 0.21.
  await expect(answer(page, "Peak")).toHaveText(String(Number((15 * 4.61 + 11 * 2.21).toFixed(3))));
  await textInAddress(page).toBe(guide);
});

test("CodeMirror comes only when it is asked for", async ({ page, open }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open(link(WALK));
  await button(page, "Table").click();
  await page.getByRole("region", { name: "Table" }).waitFor();
  expect(fetched.filter((url) => url.includes("editor"))).toEqual([]);
  await button(page, "Edit rules").dblclick();
  await expect(editor(page)).toContainText("each tick");
  await button(page, "Done").click();
  await expect(button(page, "Edit rules")).toBeFocused();
  await page.reload();
  await expect(button(page, "Edit rules")).toBeVisible();
});

test("a mistake is underlined, the chart stays, and a reload at once loses nothing", async ({
  page,
  open,
}) => {
  await edit(page, open, WALK, "pace=3");
  await typeAtEndOf(page, "x += pace", " * pcae");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("pcae");
  await expect(page.locator(".mistake")).toContainText(/Line 6.*Did you mean pace/s);
  await expect(answer(page, "Far")).toHaveText("30");
  await type(page.getByRole("spinbutton", { name: "Pace value" }), "4");
  await expect(answer(page, "Far")).toHaveText("40");

  await typeAtEndOf(page, "x += pace", " # a long comment, typed quicker than the address follows");
  await page.reload();
  await expect(line(page, "pcae")).toContainText("than the address follows");
  await page.locator(".mistake button").click();
  await page.keyboard.type("2");
  await expect(answer(page, "Far")).toHaveText("80");
  await expect(editor(page)).toBeFocused();
});

test("a slider keeps its place while its line is cut and put back, and yields to a new number", async ({
  page,
  open,
}) => {
  await edit(page, open, WALK.replace("key go", "slider spare = 1\nkey go"), "pace=3&spare=7");
  await line(page, "slider spare").click();
  await page.keyboard.press("Home");
  await page.keyboard.type("#");
  await entry(page, "spare").toBe(null);
  await page.keyboard.press("Backspace");
  await entry(page, "spare").toBe("7");
  await typeAtEndOf(page, "slider spare", "5");
  await expect(page.getByRole("spinbutton", { name: "spare value" })).toHaveValue("15");
  await expect(answer(page, "Far")).toHaveText("30");
});

test("names complete by Tab, and Enter still ends a line", async ({ page, open }) => {
  await edit(page, open, WALK);
  await typeAtEndOf(page, "x += pace", " * pac");
  await page.getByRole("option", { name: /^pace/ }).waitFor();
  await page.keyboard.press("Tab");
  await expect(answer(page, "Far")).toHaveText("40");
  await typeAtEndOf(page, "x += 0", " * p");
  await page.getByRole("option", { name: /^pace/ }).waitFor();
  await page.keyboard.press("Enter");
  await textInAddress(page).toContain("x += 0 * p\n  \n}");
});

test("Back undoes a spell of typing, and the editor's undo a preset", async ({ page, open }) => {
  await edit(page, open, WALK);
  await typeAtEndOf(page, "x += pace", " * 10");
  await page.getByRole("link", { name: "Mario" }).click();
  await expect(editor(page)).toContainText("doppelganger");
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(answer(page, "Far")).toHaveText("200");
  await textInAddress(page).toContain("* 10");
  for (const text of ["doppelganger", "pace * 10", "x += pace  else"]) {
    await page.goBack();
    await expect(editor(page)).toContainText(text);
  }
});

test("the crosshair shows each state's value and the branch that ran", async ({ page, open }) => {
  await edit(page, open, WALK);
  await page.locator("canvas").focus();
  for (const key of ["Home", "Shift+ArrowRight", "ArrowRight", "ArrowRight"])
    await page.keyboard.press(key);
  await expect(line(page, "state x").locator(".value")).toHaveText("4");
  await expect(editor(page).locator(".ran")).toHaveText("x += pace");
  await page.keyboard.press("End");
  await expect(editor(page).locator(".ran")).toHaveText("x += 0");
});

test("a key's bar is moved, stretched, drawn and removed", async ({ page, open }) => {
  await open(link(WALK));
  const [lane, bar] = [page.locator(".lane"), slider(page, "Go, press 1")];
  await lane.scrollIntoViewIfNeeded();
  await dragBy(bar, (await lane.boundingBox()).width / 8);
  await entry(page, "go").toBe("16..25");
  await drag(lane, 25 / 40, 30 / 40);
  await entry(page, "go").toBe("16..30");
  await drag(lane, 2.5 / 40, 5.5 / 40);
  await entry(page, "go").toBe("3..6,16..30");
  await expect(answer(page, "Far")).toHaveText("38");
  await expect(bar).toBeFocused();
  await page.keyboard.press("Shift+ArrowUp");
  await entry(page, "go").toBe("3..30");
  await button(page, "Remove Go, press 1").click();
  await entry(page, "go").toBe("none");
  await page.goBack();
  await expect(page.getByRole("textbox", { name: "Go" })).toHaveValue("3..30");
  await type(page.getByRole("textbox", { name: "Go" }), "39..");
  await expect(answer(page, "Far")).toHaveText("4");
});

test("an embed shows its rules as text, and opens them to edit", async ({ page, site, host }) => {
  const text = `title "<img src=x> & more"\ncredit "<b>Me</b>"\n${WALK}`;
  await host(
    `<script src="${site}embed.js"></script><div class="tickplot" data-link="${link(text)}"></div>`,
    {
      "Content-Security-Policy": `default-src 'none'; script-src ${site} 'wasm-unsafe-eval'; connect-src ${site}`,
    },
  );
  await expect(page.getByRole("heading")).toHaveText("<img src=x> & more");
  await expect(page.getByText("<b>Me</b>", { exact: true })).toBeVisible();
  await drag(slider(page, "Pace"), 0.25, 1);
  await button(page, "Show the rules").click();
  expect(await page.getByRole("region", { name: "The rules" }).textContent()).toBe(text);
  const opened = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Edit these rules" }).click();
  await expect(editor(await opened)).toContainText("<img src=x>");
  await expect(answer(await opened, "Far")).toHaveText("90");
});

test("an embed with a mistake names its line, and keeps the text", async ({ page, site, host }) => {
  await host(
    `<script src="${site}embed.js"></script><div class="tickplot" data-link="${link("state x = 0,5")}"></div>`,
  );
  await expect(page.getByRole("alert")).toContainText(/^Line 1 of the rules: .*decimal comma/);
  await expect(page.getByRole("region", { name: "The rules" })).toHaveText("state x = 0,5");
  await expect(page.getByRole("slider")).toHaveCount(0);
});

test("a built-in chart and a fitted motion become rules in one click", async ({ page, open }) => {
  await open("gd/jump");
  await button(page, "How it works").click();
  await expect(page.locator("math mfrac").first()).toBeVisible();
  await page.getByRole("link", { name: "Edit these rules" }).click();
  await expect(editor(page)).toContainText("slider launch = 11.18");
  expect(Number(await answer(page, "Peak").textContent())).toBeCloseTo(2.13, 2);
  await page.goBack();
  await address(page).toBe("gd/jump");

  await open("custom/motion");
  await button(page, "Measurements").click();
  await paste(page.locator("textarea"), "0\t0\n1\t9\n2\t17\n3\t24\n4\t30");
  await button(page, "Fit").click();
  await entry(page, "accel").toBe("-1");
  await page.getByRole("link", { name: "Turn into rules" }).click();
  await expect(editor(page)).toContainText("slider accel = -1");
  await entry(page, "measured").toBe("0:0,1:9,2:17,3:24,4:30");
});

for (const colorScheme of ["light", "dark"])
  test(`the editor and the time line are accessible, ${colorScheme}`, async ({ page, open }) => {
    await page.emulateMedia({ colorScheme });
    await edit(page, open, `# A walk\n${WALK.replace("pace\n", "abs(pace)\n")}`);
    await page.locator("canvas").hover();
    await page.locator(".skipped").first().waitFor();
    await page.evaluate(AxeSource.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the text is edited with the picture in view, and a bar follows a finger", async ({
    page,
    open,
  }) => {
    await open(link(WALK));
    await button(page, "Edit rules").tap();
    await line(page, "x += pace").tap();
    await page.keyboard.press("End");
    await page.keyboard.type(" * 2");
    await expect(answer(page, "Far")).toHaveText("40");
    await expect(page.locator("canvas")).toBeInViewport({ ratio: 0.95 });
    await expect(line(page, "x += pace")).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    const [x, y] = await middleOf(slider(page, "Go, press 1"));
    await slide(page, [x, y], [x + (await page.locator(".lane").boundingBox()).width / 4, y]);
    await entry(page, "go").toBe("21..30");
  });
});

test("Back crosses between the editor's address and another chart's", async ({ page, open }) => {
  await open("gd/jump");
  await button(page, "How it works").click();
  await page.getByRole("link", { name: "Edit these rules" }).click();
  await expect(page.getByRole("textbox", { name: "Rules" })).toBeVisible();
  await expect(page.getByRole("heading", { level: 1 })).toBeInViewport();
  await page.goBack();
  await expect(page.getByRole("link", { name: "Jump", exact: true })).toHaveAttribute(
    "aria-current",
    "page",
  );
  await page.goForward();
  await expect(page.getByRole("textbox", { name: "Rules" })).toContainText("cube's jump");
});
