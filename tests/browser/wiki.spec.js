// A real MediaWiki: Debian's package, unpacked, with SQLite, on PHP's own server.
import { execFileSync, spawn } from "node:child_process";
import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { unzipSync } from "fflate";
import { tmpdir } from "node:os";
import { listen, staticFiles } from "../../scripts/static-server.js";
import {
  answer,
  button,
  drag,
  expect,
  offered,
  paste,
  pick,
  saved,
  slider,
  test as base,
  type,
} from "./fixtures.js";

const { MEDIAWIKI, PHP = "php" } = process.env;
const PASSWORD = "tickplot-test-pass";
const SETTINGS = `
$wgPingback = false; $wgUseInstantCommons = false; $wgEnableEmail = false;
$wgCacheDirectory = __DIR__ . '/cache'; $wgDBerrorLog = false; $wgDebugLogGroups = [];
$wgEnableUploads = true; $wgFileExtensions[] = 'svg';
$wgUploadDirectory = __DIR__ . '/images'; $wgUploadPath = '/img_auth.php';
wfLoadExtension( 'ParserFunctions' );
wfLoadSkin( 'MinervaNeue' );
`;

const test = base.extend({
  /** The release's zip, unpacked on a host. */
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    async ({}, use) => {
      const folder = mkdtempSync(`${tmpdir()}/tickplot-site-`);
      const zip = readdirSync("release").find((name) => name.endsWith(".zip"));
      for (const [name, bytes] of Object.entries(unzipSync(readFileSync(`release/${zip}`)))) {
        mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
        writeFileSync(`${folder}/${name}`, bytes);
      }
      const server = await listen(staticFiles(folder));
      await use(`${server.origin}/`);
      server.close();
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],

  wiki: async ({ request }, use) => {
    const folder = mkdtempSync(`${tmpdir()}/tickplot-wiki-`);
    for (const name of ["cache", "images"]) mkdirSync(`${folder}/${name}`);
    const { origin, close } = await listen(() => {});
    close();
    const options = `--dbtype sqlite --dbpath ${folder}/db --confpath ${folder} --server ${origin} --scriptpath= --pass ${PASSWORD}`;
    execFileSync(PHP, [
      `${MEDIAWIKI}/maintenance/install.php`,
      ...options.split(" "),
      "TestWiki",
      "Admin",
    ]);
    appendFileSync(`${folder}/LocalSettings.php`, SETTINGS);
    const env = { ...process.env, MW_CONFIG_FILE: `${folder}/LocalSettings.php` };
    const server = spawn(PHP, ["-S", new URL(origin).host, "-t", MEDIAWIKI], {
      env,
      stdio: "ignore",
    });
    const api = async (fields) =>
      (
        await request.post(`${origin}/api.php`, { multipart: { format: "json", ...fields } })
      ).json();
    await expect(() => api({ action: "query" })).toPass();
    await use({
      api,
      origin,
      configure: (line) => appendFileSync(`${folder}/LocalSettings.php`, `${line}\n`),
      save: (title, input) =>
        execFileSync(PHP, [`${MEDIAWIKI}/maintenance/edit.php`, "-u", "Admin", title], {
          env,
          input,
        }),
    });
    server.kill();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
});

if (!MEDIAWIKI)
  console.warn("\nSKIPPING THE WIKI TESTS: MediaWiki was not found. scripts/test says how.\n");
test.skip(!MEDIAWIKI && !process.env.CI, "MediaWiki was not found");

test("an article has a live chart, from the loader, template and call as Share gives them", async ({
  page,
  open,
  wiki,
  site,
}) => {
  await open('diep/speed?title=A %7C "B" %3Cb%3E ~~~ __NOTOC__');
  wiki.save("MediaWiki:Common.js", await offered(page, "Share", "Wiki loader"));
  wiki.save("Template:Tickplot", await offered(page, "Share", "Wiki template"));
  const byHand =
    "{{Tickplot|link=gd/jump?size=Mini &events=Pink Orb@0&controls=none}}\n{{Tickplot|gd/jump?size=mini}}";
  wiki.save("Booster", `${await offered(page, "Share", "MediaWiki")}\n${byHand}`);

  await page.goto(`${wiki.origin}/index.php?title=Booster`);
  await expect(page.getByRole("heading", { name: 'A | "B" <b> ~~~ __NOTOC__' })).toBeVisible();
  await expect(answer(page, "End speed")).toHaveText("16.15");
  await drag(slider(page, "Movement"), 0.7, 0.01);
  await expect(answer(page, "End speed")).toHaveText("12.14");
  await page.getByText("Tickplot needs a link").scrollIntoViewIfNeeded();
  await expect(answer(page, "Peak")).toHaveText("0.70");
  expect(page.url()).toBe(`${wiki.origin}/index.php?title=Booster`);

  const fallback = await page
    .locator("a.external", { hasText: "Open the interactive chart" })
    .nth(1)
    .getAttribute("href");
  expect(fallback.startsWith(site)).toBe(true);
  await page.goto(fallback);
  await expect(answer(page, "Peak")).toHaveText("0.70");
});

test("the wiki accepts the PNG and the SVG as uploads", async ({ page, open, wiki }) => {
  await open("gd/jump?events=jump@0,pink-orb@2.5&model.2=post&title=%3Cscript%3E %26 more");
  const token = async (type) =>
    (await wiki.api({ action: "query", meta: "tokens", type })).query.tokens[`${type}token`];
  await wiki.api({
    action: "clientlogin",
    username: "Admin",
    password: PASSWORD,
    loginreturnurl: wiki.origin,
    logintoken: await token("login"),
  });
  for (const [format, mimeType] of [
    ["PNG", "image/png"],
    ["SVG", "image/svg+xml"],
  ]) {
    const file = {
      name: `Jump.${format.toLowerCase()}`,
      mimeType,
      buffer: readFileSync(await saved(page, format)),
    };
    const reply = await wiki.api({
      action: "upload",
      filename: file.name,
      file,
      ignorewarnings: "1",
      token: await token("csrf"),
    });
    expect(reply).toMatchObject({
      upload: {
        result: "Success",
        imageinfo: { mime: mimeType, width: format === "PNG" ? 1672 : 836 },
      },
    });
  }
});

test("the wikitable keeps negative numbers and awkward labels", async ({ page, open, wiki }) => {
  const labels = ["-1 | {{x}} [[y]] ''b'' ~~~", "<b>&amp;</b> __TOC__ !! http://a.b ==c=="];
  await open(
    `custom/motion?accel=-1.5&keep=1&ticks=1&accel.2=2&label=${encodeURIComponent(labels[0])}&label.2=${encodeURIComponent(labels[1])}`,
  );
  wiki.save("Table", await offered(page, "Export", "Wikitable"));
  await page.goto(`${wiki.origin}/index.php?title=Table`);
  const rows = page.locator(".wikitable tr");
  await expect(rows).toHaveCount(5);
  await expect(rows.nth(2).locator("td")).toHaveText([labels[0], "1", "-1.5", "-1.5"]);
  await expect(rows.nth(4).locator("td")).toHaveText([labels[1], "1", "2.0", "2.0"]);
  await expect(page.locator(".wikitable :is(a, b, i)")).toHaveCount(0);
});

/** What Share or Export offers in a format, after `choose` has set the dialog's options. */
async function chosen(page, dialog, format, choose) {
  await button(page, dialog).click();
  await button(page, format).click();
  await choose(page.getByRole("dialog"));
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  await button(page, "Close").click();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function setUp(page, open, wiki) {
  await open("gd/jump");
  wiki.save("MediaWiki:Common.js", await offered(page, "Share", "Wiki loader"));
  wiki.save("Template:Tickplot", await offered(page, "Share", "Wiki template"));
}

/** Opens an article, after leaving a wide and a phone's picture of it among the test's results. */
async function look(page, wiki, title, info) {
  for (const [width, skin] of [
    [375, "minerva"],
    [1280, "vector"],
  ]) {
    await page.setViewportSize({ width, height: 2400 });
    await page.goto(`${wiki.origin}/index.php?title=${title}&useskin=${skin}`);
    await expect(page.locator("canvas").last()).toBeVisible();
    await page.screenshot({ path: info.outputPath(`${width}.png`) });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
}

const box = (dialog, name) => dialog.getByRole("checkbox", { name, exact: true });

test("an article on orbs and pads has a table and a figure", async ({ page, open, wiki }, info) => {
  await setUp(page, open, wiki);
  await open("gd/boosts?label=Normal&size.2=mini&label.2=Mini");
  const table = await chosen(page, "Export", "Wikitable", (dialog) =>
    type(dialog.getByLabel("Title"), "A cube's jump, pads and orbs"),
  );
  await open(
    "gd/jump?events=yellow-pad&label=Yellow pad&events.2=pink-pad&label.2=Pink pad&events.3=red-pad&label.3=Red pad",
  );
  const figure = await chosen(page, "Share", "MediaWiki", async (dialog) => {
    for (const part of ["Answers", "Controls"]) await box(dialog, part).uncheck();
    await type(dialog.getByLabel("Title"), "The three pads");
  });
  wiki.save(
    "Pads",
    `Pads launch the player at a touch, and orbs at a click.\n${figure}\n== Heights ==\n${table}`,
  );
  await look(page, wiki, "Pads", info);
  await expect(page.getByRole("row", { name: "Red pad" }).getByRole("cell")).toHaveText([
    "Red pad",
    "36.00",
    "28.80",
    "6.87",
    "4.38",
  ]);
});

test("a tank's article has an infobox, a chart and a table that sorts, in German too", async ({
  page,
  open,
  wiki,
}, info) => {
  await setUp(page, open, wiki);
  await open("diep/speed");
  wiki.save("Template:Speed", await offered(page, "Export", "Data template"));
  await open("diep/speed?tank=annihilator");
  const chart = await chosen(page, "Share", "MediaWiki", async (dialog) => {
    for (const control of ["Tank", "Level", "Build", "Fire"]) await box(dialog, control).uncheck();
  });
  await open("diep/ranking");
  const table = await chosen(page, "Export", "Wikitable", async (dialog) => {
    for (const column of ["Next movement point", "Next reload point"])
      await box(dialog, column).uncheck();
    await box(dialog, "Link names to their articles").check();
  });
  const infobox = `{| class="wikitable infobox" style="float:right;margin-left:1em"\n! End speed\n| {{Speed|{{PAGENAME}}|end}} gu/s\n|-\n! Booster's\n| {{Speed|booster|end}} gu/s\n|}`;
  wiki.save(
    "Annihilator",
    `${infobox}\nThe Annihilator is quickest when it fires backwards.\n${chart}\n== All tanks ==\n${table}`,
  );
  await look(page, wiki, "Annihilator", info);
  await expect(page.locator(".infobox td")).toHaveText(["15.95 gu/s", "16.15 gu/s"]);
  await expect(page.getByRole("link", { name: "Penta Shot" })).toBeVisible();

  wiki.configure("$wgLanguageCode = 'de';");
  await page.reload();
  await page.locator(".jquery-tablesorter th", { hasText: "Recoil" }).click();
  const recoils = (await page.locator(".sortable td:nth-child(7)").allTextContents()).map(Number);
  expect([recoils.length, recoils]).toEqual([50, recoils.toSorted((a, b) => a - b)]);
});

test("an article's figures and numbers follow one frame-rate slider", async ({
  page,
  open,
  wiki,
}, info) => {
  await setUp(page, open, wiki);
  const grouped = async (link, choose) => {
    await open(link);
    return chosen(page, "Share", "MediaWiki", async (dialog) => {
      await choose(dialog);
      await type(dialog.getByLabel("Moves with the group"), "fps");
    });
  };
  const number = (label) => async (dialog) => {
    await dialog.getByRole("checkbox", { name: "Just one number" }).check();
    await pick(dialog.getByLabel("The number"), label);
  };
  const [reach, empty] = [
    await grouped("ns/jump", number("Gap")),
    await grouped("ns/magazine", number("Empty")),
  ];
  const jetpack = await grouped("ns/jetpack", async (dialog) => {
    await button(dialog, "None").click();
    await box(dialog, "Frame rate").check();
  });
  const magazine = await grouped("ns/magazine", async (dialog) => {
    await box(dialog, "Controls").uncheck();
    await box(dialog, "Float right of the text").check();
  });
  wiki.save(
    "Rates",
    `A running marine jumps ${reach}.\n${jetpack}\n== Weapons ==\n${magazine}\nThe light machinegun is empty after ${empty}.`,
  );
  await look(page, wiki, "Rates", info);
  const shown = () => page.locator(".inline, .answers").allTextContents();
  const before = await shown();
  await type(page.getByLabel("Frame rate value"), "30");
  await expect
    .poll(async () => (await shown()).filter((text, index) => text !== before[index]).length)
    .toBe(4);
  await expect(page.getByText("Frame rate 30 fps")).toBeVisible();
});

test("an author writes a game, fits its friction, and puts it in an article", async ({
  page,
  open,
  wiki,
}, info) => {
  await setUp(page, open, wiki);
  await page.getByRole("link", { name: "Your game" }).click();
  await paste(
    page.getByRole("textbox", { name: "Rules" }),
    `title "How fast does Doom's marine run?"
credit "Figures from the Doom Wiki"
rate 35
ticks 70
slider thrust = 1.5625 from 0.5 to 2.5 "Thrust (units/tic²)"
slider friction = 0.8 from 0.5 to 0.99 "Friction"
key forward = 1..45 "Forward"
state x = 0 "Distance (units)"
state momentum = 0 "Momentum (units/tic)"
each tick {
  if (forward) momentum += thrust
  x += momentum
  momentum *= friction
}
plot x, momentum
answer top = thrust / (1 - friction) * rate "Top speed (units/s)"`,
  );
  await expect(answer(page, "Top speed")).toHaveText("273.44");

  // The closed form of that tick, with the game's friction of 29/32.
  const f = 29 / 32;
  const distance = (n) => (1.5625 / (1 - f)) * (n - (f * (1 - f ** n)) / (1 - f));
  const rows = [0, 4, 8, 12, 16, 20, 24, 28].map((n) => `${n}\t${distance(n).toFixed(4)}`);
  await button(page, "Measurements").click();
  await paste(page.locator("textarea"), rows.join("\n"));
  await box(page, "Thrust").click();
  await button(page, "Fit").click();
  await expect(page.getByRole("spinbutton", { name: "Friction value" })).toHaveValue("0.90625");
  wiki.save("Running", `The marine speeds up.\n\n${await offered(page, "Share", "MediaWiki")}`);

  await look(page, wiki, "Running", info);
  await expect(answer(page, "Top speed")).toHaveText("583.33");
  await type(page.getByRole("spinbutton", { name: "Thrust value" }), "0.78125");
  await expect(answer(page, "Top speed")).toHaveText("291.67");
  await button(page, "Show the rules").click();
  await expect(page.getByRole("region", { name: "The rules" })).toContainText("*= friction");
});
