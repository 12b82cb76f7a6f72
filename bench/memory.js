// The wasm's memory, which never shrinks and so is also its peak, and the script heap.
import { print } from "./site.js";

export const pages = {
  "memory.html": `<script>
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...given) => {
      const made = await instantiate(...given);
      window.memory = Object.values(made.instance.exports).find((it) => it.buffer);
      return made;
    };
  </script><script type="module" src="tickplot.js"></script><tickplot-chart link="diep/speed"></tickplot-chart>`,
};

export async function measure(browser, origin) {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await page.goto(`${origin}/memory.html`);
  await page.locator("canvas").waitFor();
  const after = async (measure, steps, link) => {
    await page.evaluate(
      async ([steps, link]) => {
        const chart = document.querySelector("tickplot-chart");
        // Another game's module must have come before its memory is read.
        chart.link = link.replace("#", 45);
        await new Promise((drawn) => chart.addEventListener("draw", drawn, { once: true }));
        for (let step = 0; step < steps; step++) {
          chart.link = link.replace("#", 10 + (step % 35));
          await new Promise((next) => (step % 20 ? next() : requestAnimationFrame(next)));
        }
      },
      [steps, link],
    );
    await session.send("HeapProfiler.collectGarbage");
    const [wasm, { usedSize }] = [
      await page.evaluate(() => window.memory.buffer.byteLength),
      await session.send("Runtime.getHeapUsage"),
    ];
    return {
      After: measure,
      "Wasm (MB)": (wasm / 1e6).toFixed(1),
      "Script heap (MB)": (usedSize / 1e6).toFixed(1),
    };
  };
  const eight = (name) =>
    [2, 3, 4, 5, 6, 7, 8].map((run) => `&${name}.${run}=${10 + run}`).join("");
  print("Memory (flat over steps, and under 256 MB)", [
    await after("1,000 slider steps", 1_000, "diep/speed?level=#"),
    await after("10,000 more", 10_000, "diep/speed?level=#"),
    await after(
      "8 runs of 100,000 rows, `diep/speed`",
      5,
      `diep/speed?ticks=100000&level=#${eight("level")}`,
    ),
    await after(
      "The same for the widest table, `wheelless/turn`",
      5,
      `wheelless/turn?time=2000&top=#${eight("top")}`,
    ),
  ]);
  await page.close();
}
