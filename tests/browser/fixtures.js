import { test as base, expect } from "@playwright/test";
import { listen, staticFiles } from "../../scripts/static-server.js";

export { expect };
export const PHONE = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

export const test = base.extend({
  /** The address of dist/, under a sub-path. */
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    async ({}, use) => {
      const server = await listen(staticFiles("dist", { under: "/some/folder" }));
      await use(`${server.origin}/some/folder/`);
      server.close();
    },
    { scope: "worker" },
  ],

  /** No test may leave an uncaught error, or a request to another machine. */
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on(
      "request",
      (request) =>
        /^(http:\/\/127\.0\.0\.1|blob:|data:)/.test(request.url()) || faults.push(request.url()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },

  /** Opens a link in the explorer. */
  open: async ({ page, site }, use) => {
    await use(async (link) => {
      await page.goto("about:blank");
      await page.goto(`${site}index.html#${link}`);
      await page.getByRole("heading", { level: 1 }).waitFor();
    });
  },

  /** Opens a page of another origin with this body. */
  host: async ({ page }, use) => {
    const servers = [];
    await use(async (body, headers = {}) => {
      const server = await listen((_, response) => {
        response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", ...headers });
        response.end(`<!doctype html><html lang="en"><title>An article</title><body>${body}`);
      });
      servers.push(server);
      await page.goto(`${server.origin}/article`);
    });
    servers.forEach((server) => server.close());
  },
});

export const answer = (scope, label) =>
  scope
    .locator(".answers > div")
    .filter({
      has: scope.getByText(label, { exact: true }),
    })
    .locator("b");
export const pixels = (scope) => scope.locator("canvas").evaluate((canvas) => canvas.toDataURL());
export const address = (page) => expect.poll(() => new URL(page.url()).hash.slice(1));
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const slider = (scope, name) => scope.getByRole("slider", { name, exact: true });

/** Types over what a field holds, and presses Enter. */
export async function type(field, text) {
  await field.click();
  await field.press("ControlOrMeta+a");
  await field.pressSequentially(text);
  await field.press("Enter");
}

/** Pastes over what a field holds. */
export async function paste(field, text) {
  const page = field.page();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await field.click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await field.press("ControlOrMeta+a");
  await field.press("ControlOrMeta+v");
}

/** Picks from a list by typing the start of an entry. */
export async function pick(select, label) {
  await select.click();
  await select.page().keyboard.type(label);
  await select.page().keyboard.press("Enter");
}

/** Drags with the mouse between two shares of an element's width. */
export async function drag(element, from, to, steps = 8) {
  await element.scrollIntoViewIfNeeded();
  const [{ mouse }, { x, y, width, height }] = [element.page(), await element.boundingBox()];
  await mouse.move(x + width * from, y + height / 2);
  await mouse.down();
  await mouse.move(x + width * to, y + height / 2, { steps });
  await mouse.up();
}

/** The text that the Share or Export dialog offers in a format. */
export async function offered(page, dialog, format) {
  await button(page, dialog).click();
  await button(page, format).click();
  await expect(button(page, format)).toHaveAttribute("aria-pressed", "true");
  const text = await page.getByRole("textbox", { name: "Preview" }).inputValue();
  await button(page, "Close").click();
  return text;
}

/** The file that Export saves in a format. */
export async function saved(page, format) {
  await button(page, "Export").click();
  await button(page, format).click();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Save" }).click();
  await button(page, "Close").click();
  return (await download).path();
}

/** Slides a finger between two points of the screen, calling `during` after each part of the way. */
export async function slide(page, [fromX, fromY], [toX, toY], during) {
  const input = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    input.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: fromX, y: fromY });
  for (let step = 1; step <= 10; step++) {
    const [x, y] = [fromX + ((toX - fromX) * step) / 10, fromY + ((toY - fromY) * step) / 10];
    await touch("touchMove", { x, y });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await during?.();
  }
  await touch("touchEnd");
}

export async function middleOf(element) {
  const { x, y, width, height } = await element.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Drags with the mouse from an element's middle, by so many pixels to the right. */
export async function dragBy(element, pixels) {
  const [{ mouse }, [x, y]] = [element.page(), await middleOf(element)];
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x + pixels, y, { steps: 12 });
  await mouse.up();
}

/** What is wrong with the focus: it is nowhere, off the screen, or under something. */
export const focusFault = (page) =>
  page.evaluate(() => {
    const deep = (read, root = document) => {
      const found = read(root);
      return (found?.shadowRoot && deep(read, found.shadowRoot)) || found;
    };
    const focused = deep((root) => root.activeElement);
    if (focused === document.body) return "on the body";
    const { left, right, top, bottom } = focused.getBoundingClientRect();
    const x = (Math.max(left, 0) + Math.min(right, innerWidth)) / 2;
    const y = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
    const above = deep((root) => root.elementFromPoint(x, y));
    const isSeen =
      focused.contains(above) ||
      above?.contains(focused) ||
      (focused.closest(".sheet") && above?.closest(".sheet"));
    return isSeen ? "" : `hidden: ${focused.outerHTML.slice(0, 120)}`;
  });
