/** embed.html: the chart that its address names. It fills its frame, and says what height suits it. */
import "../tickplot.js";

const chart = document.querySelector("tickplot-chart")!;
let told = 0;
let measuring = 0;

/** What is measured does not depend on the frame's height, so fitting the frame to it settles at once. */
function tellHeight(): void {
  if (!chart.scene) return;
  chart.style.cssText = "";
  const height = Math.ceil(chart.getBoundingClientRect().height);
  chart.style.cssText = "--room:100vh;--least:170px";
  // A sandboxed frame has no origin, and a height is no secret.
  if (height !== told) parent.postMessage({ type: "tickplot-height", height }, "*");
  told = height;
}

function tellSoon(): void {
  cancelAnimationFrame(measuring);
  measuring = requestAnimationFrame(tellHeight);
}

function open(): void {
  chart.link = location.hash.slice(1);
}

document.body.style.margin = "0";
// A scroll bar that took room would change the width, and so the height.
document.documentElement.style.scrollbarWidth = "none";
addEventListener("hashchange", open);
addEventListener("resize", tellSoon);
addEventListener("message", ({ data }: MessageEvent<{ type?: unknown } | null>) => {
  if (data?.type !== "tickplot-ask-height") return;
  told = 0;
  tellHeight();
});
chart.addEventListener("draw", tellHeight, { once: true });
chart.addEventListener("draw", tellSoon);
open();
