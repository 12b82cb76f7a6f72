/** embed.html: the chart that its address names, which tells the page around it how tall it is. */
import "../tickplot.js";

const chart = document.querySelector("tickplot-chart");
if (chart) {
  document.body.style.margin = "0";
  const open = (): void => {
    chart.link = location.hash.slice(1);
  };
  addEventListener("hashchange", open);
  open();
  // A sandboxed frame has no origin, and a height is no secret.
  const sizes = new ResizeObserver(() => {
    const height = Math.ceil(chart.getBoundingClientRect().height);
    parent.postMessage({ type: "tickplot-height", height }, "*");
  });
  // Until the chart has drawn, the height that the page gave the frame is the better guess.
  chart.addEventListener("draw", () => sizes.observe(chart), { once: true });
}
