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
  new ResizeObserver(() => {
    parent.postMessage(
      { type: "tickplot-height", height: Math.ceil(chart.getBoundingClientRect().height) },
      "*",
    );
  }).observe(chart);
}
