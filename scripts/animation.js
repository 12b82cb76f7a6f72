// Makes the README's animation from the built site: a slider, and then a played jump.
import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import gifenc from "gifenc";
import { PNG } from "pngjs";
import { chromiumOptions } from "./browsers.js";
import { listen, staticFiles } from "./static-server.js";

const SIZE = { width: 1100, height: 680 };
const FRAME_MS = 40;
/** One more colour stands for a pixel that has not changed. */
const COLOURS = 127;
/** The ticks of the example level's first clicks. */
const JUMPS = [99, 284, 409, 538];

const server = await listen(staticFiles("dist"));
const browser = await chromium.launch(chromiumOptions);
const page = await browser.newPage({ viewport: SIZE });
const frames = [];

/** The page's clock only moves here, so every machine films the same. */
async function film(count = 1) {
  for (let frame = 0; frame < count; frame++) {
    await page.clock.runFor(FRAME_MS);
    frames.push(PNG.sync.read(await page.screenshot()).data);
  }
}

async function open(link) {
  await page.clock.resume();
  await page.goto(`${server.origin}/index.html#${link}`);
  await page.waitForTimeout(1500);
}

async function pause() {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 50);
}

async function filmSlider() {
  await open("diep/speed");
  await pause();
  const slider = page.getByRole("slider", { name: "Reload", exact: true });
  const { x, y, width, height } = await slider.boundingBox();
  const moveTo = (points) => page.mouse.move(x + 8 + ((width - 16) * points) / 10, y + height / 2);
  await film(10);
  await moveTo(7);
  await page.mouse.down();
  for (const points of [6, 5, 4, 3, 2, 1, 0, 0, 1, 2, 3, 4, 5, 6, 7]) {
    await moveTo(points);
    await film(4);
  }
  await page.mouse.up();
  await film(10);
}

async function filmJumps() {
  await open("gd/level");
  // Once, so that its script has come before the clock stops.
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.getByRole("button", { name: "Stop" }).click();
  await open("gd/level?zoom=-2:24");
  await pause();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.clock.runFor(32);
  let ms = 30;
  for (const tick of JUMPS) {
    const wait = (tick * 1000) / 240 - ms;
    await film(Math.floor(wait / FRAME_MS));
    await page.clock.runFor(Math.round(wait % FRAME_MS));
    await page.keyboard.down("Space");
    await film(2);
    await page.keyboard.up("Space");
    ms += wait + 2 * FRAME_MS;
  }
  await film(6);
  await page.keyboard.press("Escape");
  await film(25);
}

function encode() {
  const sample = Buffer.concat(frames.filter((_, index) => index % 16 === 0));
  const palette = gifenc.quantize(new Uint8Array(sample), COLOURS);
  const [gif, transparentIndex] = [gifenc.GIFEncoder(), palette.length];
  let before;
  for (const frame of frames) {
    const pixels = gifenc.applyPalette(new Uint8Array(frame), palette);
    const changes = pixels.map((pixel, at) => (pixel === before?.[at] ? transparentIndex : pixel));
    gif.writeFrame(changes, SIZE.width, SIZE.height, {
      palette: before ? undefined : [...palette, [0, 0, 0]],
      delay: FRAME_MS,
      transparent: true,
      transparentIndex,
      dispose: 1,
    });
    before = pixels;
  }
  gif.finish();
  return gif.bytes();
}

await page.clock.install();
await filmSlider();
await filmJumps();
await browser.close();
server.close();
writeFileSync("docs/explorer.gif", encode());
