// A real MediaWiki: Debian's package, unpacked, with SQLite, on PHP's own server.
import { execFileSync, spawn } from "node:child_process";
import { appendFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { listen } from "../../scripts/static-server.js";
import { answer, drag, expect, offered, saved, slider, test as base } from "./fixtures.js";

const { MEDIAWIKI, PHP = "php" } = process.env;
const PASSWORD = "tickplot-test-pass";
const SETTINGS = `
$wgPingback = false; $wgUseInstantCommons = false; $wgEnableEmail = false;
$wgCacheDirectory = __DIR__ . '/cache'; $wgDBerrorLog = false; $wgDebugLogGroups = [];
$wgEnableUploads = true; $wgFileExtensions[] = 'svg';
$wgUploadDirectory = __DIR__ . '/images'; $wgUploadPath = '/img_auth.php';
wfLoadExtension( 'ParserFunctions' );
`;

const test = base.extend({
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
  await expect(rows.nth(4).locator("td")).toHaveText([labels[1], "1", "2", "2"]);
  await expect(page.locator(".wikitable :is(a, b, i)")).toHaveCount(0);
});
