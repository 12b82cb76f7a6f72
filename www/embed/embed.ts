/**
 * embed.js: a classic script, as wikis can load no other. It turns every `.tickplot[data-link]`
 * box into a chart, now or later, and fits the height of any embed.html frame on the page.
 */
import { preload } from "../api/preload.js";

const BOXES = ".tickplot[data-link]";
const source = (document.currentScript as HTMLScriptElement).src;

function isInView(box: HTMLElement): boolean {
  const { top, bottom, width } = box.getBoundingClientRect();
  return width > 0 && top < innerHeight && bottom >= 0;
}

function mount(box: HTMLElement): void {
  const link = box.dataset.link ?? "";
  const mounted = box.querySelector(":scope > tickplot-chart");
  if (mounted) return;
  const chart = document.createElement("tickplot-chart");
  chart.setAttribute("link", link);
  for (const name of ["group", "site"]) {
    const value = box.dataset[name];
    if (value) chart.setAttribute(name, value);
  }
  // The box has held the chart's room so far. Its style may depend on the screen.
  const room = parseFloat(getComputedStyle(box).minHeight) || box.dataset.height;
  if (box.dataset.height) chart.setAttribute("height", String(room));
  box.style.minHeight = "";
  // The box's own content is the fallback, which shows until the chart has drawn.
  chart.append(...box.childNodes);
  box.append(chart);
  import(new URL("tickplot.js", source).href).catch((cause: unknown) =>
    console.error("Tickplot could not load.", cause),
  );
  if (!customElements.get("tickplot-chart") && isInView(box))
    preload(link, source, !!box.dataset.group);
}

function mountAll(): void {
  // Until the page is parsed, a box may not have its fallback yet.
  if (document.readyState !== "loading")
    document.querySelectorAll<HTMLElement>(BOXES).forEach(mount);
}

new MutationObserver((changes) => {
  for (const { type, target, addedNodes } of changes) {
    if (type === "attributes") {
      const box = target as HTMLElement;
      box.querySelector(":scope > tickplot-chart")?.setAttribute("link", box.dataset.link ?? "");
    }
    for (const node of type === "attributes" ? [target] : addedNodes) {
      if (node instanceof Element && (node.matches(BOXES) || node.querySelector(BOXES))) mountAll();
    }
  }
}).observe(document.documentElement, {
  subtree: true,
  childList: true,
  attributeFilter: ["data-link"],
});
document.addEventListener("readystatechange", mountAll);
mountAll();

addEventListener(
  "message",
  ({ data, source: sender }: MessageEvent<{ type?: unknown; height?: unknown } | null>) => {
    if (data?.type !== "tickplot-height" || typeof data.height !== "number") return;
    const frame = [...document.querySelectorAll("iframe")].find(
      (it) => it.contentWindow === sender,
    );
    if (frame?.src.includes("/embed.html#")) frame.height = String(Math.min(data.height, 10_000));
  },
);

// A frame may have drawn before this script came.
for (const frame of document.querySelectorAll<HTMLIFrameElement>('iframe[src*="/embed.html#"]'))
  frame.contentWindow?.postMessage({ type: "tickplot-ask-height" }, "*");
