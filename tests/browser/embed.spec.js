import { answer, button, drag, expect, offered, pixels, slider, test, type } from "./fixtures.js";

const script = (site) => `<script type="module" src="${site}tickplot.js"></script>`;
const chart = (link) => `<tickplot-chart link="${link}">The fallback</tickplot-chart>`;
const paper = (page) =>
  expect.poll(() =>
    page
      .locator("canvas")
      .evaluate((canvas) => canvas.getContext("2d").getImageData(0, 0, 1, 1).data[0]),
  );

test("the HTML snippet works under a strict content policy, and leaves its host alone", async ({
  page,
  site,
  open,
  host,
}) => {
  await open("gd/jump?size=mini&height=1&events=jump@2,pink-orb@3");
  const snippet = await offered(page, "Share", "HTML");
  const complaints = [];
  page.on(
    "console",
    (message) =>
      message.type() === "error" &&
      !message.text().includes("favicon") &&
      complaints.push(message.text()),
  );
  const { origin } = new URL(site);
  await host(snippet, {
    "Content-Security-Policy": `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}`,
  });
  const [before, length] = [page.url(), await page.evaluate(() => history.length)];
  await drag(slider(page, "Start height"), 0.05, 1.1);
  await expect(answer(page, "Peak")).not.toHaveText(/^[12]\./);
  await page.locator("canvas").hover();
  await expect(page.locator(".readout")).toHaveCSS("position", "absolute");
  await expect(page.getByRole("link", { name: "Open in Tickplot" })).toHaveAttribute(
    "href",
    `${site}#gd/jump?size=mini&height=40&events=jump@2,pink-orb@3`,
  );
  expect([page.url(), complaints]).toEqual([before, []]);
  expect(
    await page.evaluate(() => [
      history.length,
      document.styleSheets.length,
      document.adoptedStyleSheets.length,
    ]),
  ).toEqual([length, 0, 0]);
});

for (const link of [
  "diep/speed",
  "gd/jump?controls=none",
  "ns/leap?pitch.2=20",
  "uh/table",
  "diep/ranking",
]) {
  test(`the HTML snippet of ${link} has a picture at once, and the page stays put`, async ({
    page,
    open,
    host,
  }) => {
    await open(link);
    const snippet = await offered(page, "Share", "HTML");
    for (const width of [340, 700, 1000]) {
      let release;
      const held = new Promise((resolve) => (release = resolve));
      await page.route("**/*.wasm", (route) => held.then(() => route.continue()), { times: 1 });
      await host(`<div style="width:${width}px">${snippet}</div><p>What follows</p>`);
      await expect(page.locator(".tickplot-placeholder text").first()).toBeVisible();
      const top = async () => (await page.getByText("What follows").boundingBox()).y;
      const before = await top();
      release();
      await expect(page.getByRole("link", { name: "Open in Tickplot" })).toBeVisible();
      await expect(page.locator(".tickplot-placeholder")).toBeHidden();
      expect(await top(), `at ${width} px`).toBe(before);
    }
  });
}

test("the fallback stays until the chart has drawn, and when loading fails", async ({
  page,
  site,
  host,
}) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await host(script(site) + chart("gd/jump"));
  const fallbackShows = () =>
    page.locator("tickplot-chart").evaluate((element) => !!element.firstChild.assignedSlot);
  await expect.poll(fallbackShows).toBe(true);
  release();
  await expect(answer(page, "Peak")).toHaveText("2.13");
  expect(await fallbackShows()).toBe(false);

  await page.route("**/*.wasm", (route) => route.abort());
  const failure = page.waitForEvent("console", (message) =>
    message.text().includes("Tickplot could not load"),
  );
  await host(script(site) + chart("gd/jump"));
  await failure;
  expect(await fallbackShows()).toBe(true);
});

test("setting the link redraws by the next frame, and only a reader's edit is a change", async ({
  page,
  site,
  host,
}) => {
  await host(script(site) + chart("gd/jump"));
  await page.locator("canvas").waitFor();
  const events = await page.locator("tickplot-chart").evaluate(async (element) => {
    await (await import(document.querySelector("script").src)).init();
    window.events = [];
    for (const name of ["draw", "change"])
      element.addEventListener(name, () => window.events.push(name));
    element.link = "ns/leap";
    element.link = "diep/speed?controls=level";
    await new Promise(requestAnimationFrame);
    return window.events.splice(0);
  });
  expect(events).toEqual(["draw"]);
  await expect(page.getByRole("slider")).toHaveCount(1);
  await type(page.getByLabel("Level value"), "40");
  expect(await page.evaluate(() => window.events)).toContain("change");
  await expect(page.locator("tickplot-chart")).toHaveJSProperty(
    "link",
    "diep/speed?level=40&controls=level",
  );
});

test("a chart follows its box: collapsed, opened and narrowed", async ({ page, site, host }) => {
  await host(
    `${script(site)}<details style="width:700px"><summary>Open</summary>${chart("diep/speed")}</details>`,
  );
  await page.getByText("Open", { exact: true }).click();
  await expect(page.locator("canvas")).toHaveCSS("width", "670px");
  await page
    .locator("details")
    .first()
    .evaluate((box) => (box.style.width = "330px"));
  await expect(page.locator("canvas")).toHaveCSS("width", "300px");
});

test("a chart follows a night skin while the system is light, unless its link has a theme", async ({
  page,
  site,
  host,
}) => {
  await host(
    `<style>.night{color:oklch(0.9 0 0);background:#111} td,b,button{color:red!important}</style>${script(site)}${chart("diep/speed")}`,
  );
  await paper(page).toBe(255);
  await page.evaluate(() => document.documentElement.classList.add("night"));
  await paper(page).toBeLessThan(40);
  await expect(answer(page, "End speed")).toHaveCSS("color", "rgb(231, 234, 240)");
  await page.locator("tickplot-chart").evaluate((element) => (element.link += "?theme=light"));
  await paper(page).toBe(255);
});

test("boxes are mounted now and later, with every script loaded twice", async ({
  page,
  site,
  host,
}) => {
  const box = (link) => `<div class="tickplot" data-link="${link}">The fallback</div>`;
  const scripts = `<script src="${site}embed.js"></script><script src="${site}embed.js?again"></script><script type="module" src="${site}tickplot.js?again"></script>`;
  await host(scripts + box("gd/jump?controls=none"));
  await expect(answer(page, "Peak")).toHaveText("2.13");
  await page.evaluate(
    (html) => document.body.insertAdjacentHTML("afterbegin", `<p></p><section>${html}</section>`),
    box("diep/speed?controls=none"),
  );
  await expect(answer(page, "End speed")).toHaveText("16.15");
  await expect(page.locator("tickplot-chart")).toHaveCount(2);
});

test("twenty charts share one wasm for each game, wait until they are near, and outlive a bad one", async ({
  page,
  site,
  host,
}) => {
  const fetched = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && fetched.push(request.url()));
  const links = Array.from({ length: 20 }, (_, index) =>
    index === 1 ? "diep/speed?level=0" : ["gd/jump", "ns/leap"][index % 2],
  );
  await host(
    `<style>tickplot-chart{min-height:500px}</style>${script(site)}<p style="height:3000px"></p>${links.map(chart).join("")}`,
  );
  await page.waitForFunction(() => customElements.get("tickplot-chart"));
  await page.waitForTimeout(200);
  expect(fetched).toEqual([]);
  for (const [index, element] of (await page.locator("tickplot-chart").all()).entries()) {
    await element.scrollIntoViewIfNeeded();
    await expect(
      index === 1 ? element.getByRole("alert") : element.locator("canvas"),
    ).toBeVisible();
    if (index === 0) expect(await page.locator("canvas").count()).toBeLessThan(5);
  }
  expect(fetched.map((url) => url.slice(site.length)).sort()).toEqual(
    ["diep", "gd", "ns"].map((game) => expect.stringMatching(`^tickplot-${game}-`)),
  );
});

const show = (page, link) =>
  page.locator("tickplot-chart").evaluate((element, link) => (element.link = link), link);

test("a link to another game, to a disguised one or to none gets its module", async ({
  page,
  site,
  host,
}) => {
  await host(script(site) + chart("gd/jump"));
  await expect(answer(page, "Peak")).toHaveText("2.13");
  await show(page, "https://example.org/gd/#DIEP/speed");
  await expect(answer(page, "End speed")).toHaveText("16.15");
  await show(page, "gd/jump");
  await expect(answer(page, "Peak")).toHaveText("2.13");
  await show(page, "gd/#diep/speed");
  await expect(answer(page, "End speed")).toHaveText("16.15");
  await host(script(site) + chart("gd/leap"));
  await expect(page.getByRole("alert")).toContainText("ns/leap");
});

test("a game that cannot be fetched is said, and tried again", async ({ page, site, host }) => {
  await host(script(site) + chart("gd/jump"));
  await expect(answer(page, "Peak")).toHaveText("2.13");
  await page.route("**/*-diep-*.wasm", (route) => route.abort());
  await show(page, "diep/speed");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expect(page.getByText("2.13")).toHaveCount(0);
  await page.unroute("**/*-diep-*.wasm");
  await show(page, "diep/speed?ticks=200");
  await expect(answer(page, "End speed")).toHaveText("16.15");
});

test("a table is text, whose cells have headings", async ({ page, site, host }) => {
  await host(script(site) + chart("uh/table"));
  await expect(page.getByRole("rowheader", { name: "swordsman" })).toBeVisible();
  await expect(page.getByRole("columnheader", { name: "woods" })).toBeVisible();
  await expect(page.locator("canvas")).toBeHidden();
  await host(script(site) + chart("ns/weapons"));
  await page
    .getByRole("rowheader")
    .first()
    .dblclick({ position: { x: 8, y: 12 } });
  expect(await page.evaluate(() => getSelection().toString())).toMatch(/\w/);
});

test("a removed chart is freed, and works again when it is put back", async ({
  page,
  site,
  host,
}) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) =>
      instantiate(...given).then(
        (made) => (
          (window.memory = Object.values(made.instance.exports).find((it) => it.buffer)),
          made
        ),
      );
  });
  await host(script(site));
  const sizes = await page.evaluate(async () => {
    const sizes = [];
    for (let round = 0; round < 12; round++) {
      window.last = document.body.appendChild(document.createElement("tickplot-chart"));
      window.first ??= new WeakRef(window.last);
      window.last.link = "diep/speed?ticks=100000";
      await new Promise((drawn) => window.last.addEventListener("draw", drawn));
      window.last.remove();
      sizes.push(window.memory.buffer.byteLength);
    }
    return sizes;
  });
  expect(sizes.at(-1)).toBe(sizes[1]);
  await expect
    .poll(async () => (await page.requestGC(), page.evaluate(() => !window.first.deref())))
    .toBe(true);
  await page.evaluate(() => document.body.append(window.last));
  await expect(answer(page, "End speed")).toHaveText("16.15");
});

test("keys reach the chart and do not scroll the article", async ({ page, site, host }) => {
  await host(`${script(site)}${chart("diep/speed")}<p style="height:4000px"></p>`);
  await page.locator("canvas").focus();
  for (const key of ["End", "ArrowDown", "PageDown"]) await page.keyboard.press(key);
  await expect(page.locator(".readout")).toContainText("Tick 88 ");
  await page.keyboard.press(" ");
  await expect(button(page, "Pause")).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("the iframe snippet works in its sandbox, and embed.js fits its height", async ({
  page,
  site,
  open,
  host,
}) => {
  await open("diep/speed?level=30");
  await host(`${await offered(page, "Share", "Iframe")}<script src="${site}embed.js"></script>`);
  const frame = page.frameLocator("iframe");
  const before = await pixels(frame);
  await drag(slider(frame, "Level"), 0.66, 1.1);
  await expect(frame.getByText("16.15", { exact: true })).toBeVisible();
  expect(await pixels(frame)).not.toBe(before);
  const spare = async () =>
    (await page.locator("iframe").boundingBox()).height -
    (await frame.locator("tickplot-chart").boundingBox()).height;
  await expect.poll(async () => Math.abs(await spare())).toBeLessThan(2);
});
