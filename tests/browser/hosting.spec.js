// The site on other people's hosts.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import sirv from "sirv";
import { listen, staticFiles } from "../../scripts/static-server.js";
import { answer, button, expect, offered, test, type } from "./fixtures.js";

const { version } = JSON.parse(readFileSync("www/generated/build.json"));

/** Gives a copy of the site the file names of another release. */
function upgrade(folder) {
  const renamed = (text) => text.replaceAll(version, "0123abcd");
  for (const name of readdirSync(folder).filter((it) => /\.(js|html|wasm)$/.test(it))) {
    const bytes = readFileSync(`${folder}/${name}`);
    rmSync(`${folder}/${name}`);
    writeFileSync(
      `${folder}/${renamed(name)}`,
      name.endsWith(".wasm") ? bytes : renamed(bytes.toString()),
    );
  }
}

test("an upgrade in place breaks no reader whose browser has the old entry files", async ({
  page,
  host,
}, info) => {
  const folder = info.outputPath("site");
  cpSync("dist", folder, { recursive: true });
  const [files, asked] = [staticFiles(folder), []];
  const { origin, close } = await listen((request, response) => {
    const writeHead = response.writeHead.bind(response);
    response.writeHead = (status, headers) =>
      writeHead(status, status === 200 ? { ...headers, "Cache-Control": "max-age=600" } : headers);
    asked.push(request.url);
    files(request, response);
  });
  const article = (link) =>
    `<script src="${origin}/embed.js"></script><div class="tickplot" data-link="${link}"></div>`;
  await host(article("gd/jump"));
  await expect(answer(page, "Peak")).toHaveText("2.13");
  upgrade(folder);
  // First in the page that is open, then in another.
  await page.locator("tickplot-chart").evaluate((chart) => (chart.link = "ns/leap"));
  await expect(page.getByRole("slider", { name: "Aim" })).toBeVisible();
  await host(article("diep/speed"));
  await expect(answer(page, "End speed")).toHaveText("16.15");
  expect(asked.join()).toContain(`tickplot-diep-${version}`);
  close();
});

test("the files may come from another host than the explorer", async ({
  page,
  open,
  host,
  site,
}) => {
  const { origin, close } = await listen(staticFiles("dist"));
  await open("gd/jump");
  await button(page, "Share").click();
  await button(page, "HTML").click();
  await type(page.getByLabel("The files' address"), origin);
  await button(page, "Close").click();
  expect(await offered(page, "Share", "Wiki loader")).toContain(`"${origin}/embed.js"`);
  await host(await offered(page, "Share", "HTML"));
  await expect(page.getByRole("link", { name: "Open in Tickplot" })).toHaveAttribute(
    "href",
    `${site}#gd/jump`,
  );
  close();
});

test("check.html says what its host must change", async ({ page, site }) => {
  await page.goto(`${site}check.html`);
  await expect(page.locator(".amiss")).toHaveText([
    /^Turn on gzip.* \.js/,
    /^Turn on gzip.* \.wasm/,
  ]);
  const plain = (response, path) =>
    path.endsWith(".wasm") && response.setHeader("Content-Type", "text/plain");
  const { origin, close } = await listen(sirv("dist", { dev: true, setHeaders: plain }));
  await page.goto(`${origin}/check.html`);
  await expect(page.getByText("Send Access-Control-Allow-Origin")).toHaveCount(2);
  await expect(page.getByText("application/wasm, not text/plain")).toBeVisible();
  close();

  const setHeaders = (response) =>
    response.setHeader("Access-Control-Allow-Origin", "*").setHeader("X-Frame-Options", "DENY");
  const unframed = await listen(sirv("dist", { dev: true, setHeaders }));
  await page.goto(`${unframed.origin}/check.html`);
  await expect(page.getByText("This host forbids frames.")).toBeVisible();
  await expect(page.getByText("Send Access-Control-Allow-Origin")).toHaveCount(0);
  unframed.close();
});
