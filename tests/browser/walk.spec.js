// A seeded random walk over every chart, as a reader would take it. WALK_SEED picks another.
import * as tickplot from "../../dist/tickplot.js";
import { drag, dragBy, expect, focusFault, test, type } from "./fixtures.js";

await tickplot.init();
const STEPS = Number(process.env.WALK_STEPS ?? 12);
/** What an edit of a parameter may change besides itself. */
const FOLLOWERS = {
  build: ["move", "reload"],
  "runner-build": ["runner-move", "runner-reload"],
  units: ["set"],
  grounds: ["set", "path"],
};

/** Park and Miller's generator. */
function chance(seed) {
  const next = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  next();
  return Object.assign(next, { of: (all) => all[Math.floor(next() * all.length)] });
}

const entries = (link) => new URLSearchParams(link.split("?")[1]);
const linkOf = (page) => page.locator("[explorer]").getAttribute("link");
const visible = (page, selector) => page.locator(selector).filter({ visible: true }).all();
const paramOf = (element) =>
  element.evaluate(
    (it) =>
      it.closest(".control")?.querySelector(".name label").htmlFor ?? it.id.split("-handle")[0],
  );
const pickedRun = (page) =>
  page.locator(".runs button").evaluateAll((all) =>
    Math.max(
      0,
      all.findIndex((it) => it.ariaPressed === "true"),
    ),
  );

/** Each acts on one of the elements that its selector finds. Those under `.control` are edits. */
const ACTS = [
  [".control [type=range]", (it, random) => drag(it, random(), random(), 3)],
  [
    ".control [type=range]",
    (it, random) => it.press(random.of(["ArrowLeft", "ArrowRight", "PageUp"])),
  ],
  [
    ".control .number",
    (it, random) => type(it, random.of(["1", "2", "3,5", "7", "40", "-3", "x"])),
  ],
  [".control [list]", (it, random) => type(it, random.of(["mud", "Ox", "road", "!"]))],
  [
    ".control :is(select, [role=combobox])",
    async (it, random) => {
      await it.click();
      await it.page().keyboard.press(random.of(["ArrowDown", "ArrowUp"]));
      await it.page().keyboard.press("Enter");
    },
  ],
  [".control :is([type=radio], [type=checkbox], button)", (it) => it.click()],
  [".control :is(.add, .once)", (it) => it.dblclick()],
  [
    ".handle",
    (it, random) => it.scrollIntoViewIfNeeded().then(() => dragBy(it, 160 * random() - 80)),
  ],
  [".runs button, .side summary", (it) => it.click()],
  ["nav.charts a, .presets a", (it) => it.click()],
  ["h1, [role=heading]", (it) => it.page().reload()],
  ["h1, [role=heading]", (it) => it.page().goBack()],
];

async function expectAgreement(page) {
  await page.locator(".chart").waitFor();
  await expect
    .poll(async () => new URL(page.url()).hash.slice(1) === (await linkOf(page)))
    .toBe(true);
  const link = await linkOf(page);
  await expect.poll(() => page.evaluate(() => window.drawnLink)).toBe(link);
  let result;
  try {
    result = tickplot.run(link);
  } catch {
    return expect(page.getByRole("alert").first()).toBeVisible();
  }
  const chosen = entries(result.link).get("answers")?.split(",");
  const isShown = (it) => chosen?.includes(it.key) ?? it.headline;
  const texts = result.runs.flatMap(({ answers }) => answers.filter(isShown).map((it) => it.text));
  await expect
    .poll(() => page.locator(".summary b").allTextContents())
    .toEqual(expect.arrayContaining(texts));

  const [given, run] = [entries(result.link), await pickedRun(page)];
  const shown = await page
    .locator(".control")
    .evaluateAll((all) =>
      all.map((it) => [
        it.querySelector(".name label").htmlFor,
        it.querySelector(".value .number, :scope > select, :checked[type=radio]")?.value,
        it.querySelector(".list") && it.querySelectorAll(".rows .once").length,
      ]),
    );
  for (const [name, value, rows] of shown) {
    const text = given.get(run ? `${name}.${run + 1}` : name);
    if (text && value) expect(value, name).toBe(text);
    if (text && rows) expect(rows, name).toBe(text.split(",").length);
  }
}

function expectOnlyTouched(before, after, param, run) {
  const [was, now] = [entries(before), entries(after)];
  for (const key of new Set([...was.keys(), ...now.keys()])) {
    const [name, number = 1] = key.split(".");
    if (was.get(key) === now.get(key) || name === "hide") continue;
    expect([param, ...(FOLLOWERS[param] ?? [])], `${before} became ${after}`).toContain(name);
    // A later run may be given its old value, so as not to follow the first.
    if (run > 0) expect(number - 1, `${before} became ${after}`).toBe(run);
  }
}

for (const [index, { id, presets }] of tickplot.charts().entries()) {
  test(`a random walk from ${id}`, async ({ page, open }) => {
    const random = chance(Number(process.env.WALK_SEED ?? 1) * 1000 + index);
    await page.addInitScript(() =>
      addEventListener("draw", ({ target }) => (window.drawnLink = target.scene.link), true),
    );
    await open(random.of(presets).link);
    const start = await page.evaluate(() => window.navigation.currentEntry.index);
    for (let step = 0; step < STEPS;) {
      const [selector, act] = random.of(ACTS);
      const target = random.of(await visible(page, selector));
      const isAtStart = start === (await page.evaluate(() => window.navigation.currentEntry.index));
      if (!target || (act === ACTS.at(-1)[1] && isAtStart)) continue;
      const isEdit = /^\.(control|handle)/.test(selector);
      const [before, run, param] = [
        await linkOf(page),
        await pickedRun(page),
        isEdit && (await paramOf(target)),
      ];
      await test.step(`${step++}: ${selector} ${param} in ${before}`, async () => {
        await act(target, random);
        await expectAgreement(page);
        if (!isEdit) return;
        expectOnlyTouched(before, await linkOf(page), param, run);
        expect(await focusFault(page)).toBe("");
      });
    }
  });
}
