import { createRequire } from "node:module";
import { button, expect, PHONE, slider, test } from "./fixtures.js";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const LINKS = [
  "diep/speed?tank.2=annihilator&level=30",
  "diep/ranking?tank=booster,spike",
  "gd/jump?events=jump@0,pink-orb@2.5,spike@4",
  "ns/leap",
  "ns/weapons",
  "uh/table?set=cart.road:9@12",
  "uh/route",
  "wheelless/sprint?events=pad@2",
  "diep/speed?level=99",
];

async function expectNoViolation(page, where) {
  await page.addScriptTag({ path: AXE });
  const { violations } = await page.evaluate(
    () => (
      scrollTo(0, 0),
      window.axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] })
    ),
  );
  expect
    .soft(
      violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${where}: ${id} ${html} ${failureSummary}`),
      ),
    )
    .toEqual([]);
}

for (const colorScheme of ["light", "dark"]) {
  for (const [size, options] of Object.entries({ wide: {}, phone: PHONE })) {
    test.describe(`${size} and ${colorScheme}`, () => {
      test.use({ ...options, colorScheme });

      test("every game's page meets WCAG 2.2 AA", async ({ page, open }) => {
        for (const link of LINKS) {
          await open(link);
          if (await page.locator("summary").count()) await page.locator("summary").click();
          await expectNoViolation(page, link);
        }
      });

      test("so does every tool", async ({ page, open }) => {
        await open("custom/motion?measured=1:1,2:3,3:5");
        await button(page, "Replay").click();
        for (const tool of [
          "Compare",
          "Table",
          "Sweep",
          "Solve",
          "Measurements",
          "How it works",
          "Export",
        ]) {
          await button(page, tool).click();
          await page
            .locator(tool === "Export" ? "dialog img" : ".panel :is(.hint, textarea, h2)")
            .first()
            .waitFor();
          await expectNoViolation(page, tool);
        }
      });
    });
  }
}

test("the chart has a text summary, and new answers are announced", async ({ page, open }) => {
  await open("gd/jump");
  await expect(
    page.getByRole("img", {
      name: /Height against Distance, between 0 and 2.12\d+ blocks. Marked: peak 2.13/,
    }),
  ).toBeVisible();
  await slider(page, "Start height").press("End");
  await expect(page.getByRole("status")).toContainText("Peak 40.00 blocks");
});
