/** The explorer: menus and panels around the same element that wikis embed. */
import { html, nothing, render, type TemplateResult } from "lit-html";
import type { Widget } from "../element/widget.js";
import menu from "../generated/menu.json";
import { _loadTools, type ChartChange } from "../tickplot.js";
import { linkInAddress, onNavigate, record } from "./history.js";
import { header, presets, revealCurrent } from "./navigation.js";
import type { PanelName, Panels } from "./panels/index.js";
import { plotPicker } from "./plot-picker.js";

const PANELS: [PanelName, string][] = [
  ["table", "Table"],
  ["sweep", "Sweep"],
  ["solve", "Solve"],
  ["measurements", "Measurements"],
  ["about", "How it works"],
];

const chart = document.querySelector("tickplot-chart")!;
let panels: Panels | undefined;
let openPanel: PanelName | undefined;
let loadFailed = false;
let shownChart = "";

/** The tools and their panels are fetched when one is first asked for. */
async function withPanels(use: (panels: Panels) => void): Promise<void> {
  try {
    const [module, tools] = await Promise.all([import("./panels/index.js"), _loadTools()]);
    panels ??= new module.Panels(chart, tools, update);
    loadFailed = false;
  } catch (cause) {
    console.error(cause);
    loadFailed = true;
  }
  if (panels) use(panels);
  update();
}

function toggle(name: PanelName): void {
  openPanel = openPanel === name ? undefined : name;
  update();
  void withPanels((loaded) => {
    if (openPanel === "compare") loaded.beginComparing();
    requestAnimationFrame(
      () => openPanel && chart.querySelector(".panel")?.scrollIntoView({ block: "nearest" }),
    );
  });
}

function panelButton([name, label]: [PanelName, string]): TemplateResult {
  return html`<button aria-expanded=${openPanel === name} @click=${() => toggle(name)}>
    ${label}
  </button>`;
}

function slots(widget: Widget): TemplateResult {
  const { state, params, link } = widget;
  if (!state.runs.length) return html`<div slot="presets">${presets(state.chart, "")}</div>`;
  const model = params.findIndex((param) => param.name === "model");
  const canOverlay = state.runs.length === 1 && state.controls[model]?.applies;
  const applies = (name: PanelName): boolean =>
    name === "measurements"
      ? state.cursors > 0
      : name === "table" || name === "about" || params.length > 0;
  const panel =
    openPanel && applies(openPanel) && (panels?.render(openPanel) ?? html`<p>Loading…</p>`);
  return html`<div slot="actions" class="buttons">
      ${params.length ? panelButton(["compare", "Compare"]) : nothing}
      <button aria-haspopup="dialog" @click=${() => withPanels((loaded) => loaded.share("share"))}>
        Share
      </button>
      <button aria-haspopup="dialog" @click=${() => withPanels((loaded) => loaded.share("export"))}>
        Export
      </button>
    </div>
    <div slot="presets">${presets(state.chart, link ?? "")}</div>
    <div slot="toolbar" class="buttons">
      ${canOverlay ? html`<button @click=${() => withPanels((loaded) => loaded.overlay("model"))}>Overlay both models</button>` : nothing}
      ${plotPicker(widget)}
    </div>
    <div slot="tools">
      <div class="tabs">${PANELS.filter(([name]) => applies(name)).map(panelButton)}</div>
      ${loadFailed ? html`<p role="alert">The tools could not be loaded. Check your connection, and reload the page.</p>` : nothing}
      ${panel ? html`<section class="panel">${panel}</section>` : nothing}
    </div>`;
}

function update(): void {
  const { widget } = chart;
  render(header(widget?.state.chart ?? ""), document.querySelector("header")!);
  if (!widget) return;
  if (shownChart !== widget.state.chart) revealCurrent();
  shownChart = widget.state.chart;
  render(slots(widget), chart);
  const title = [
    widget.state.title,
    menu.find(({ id }) => id === widget.state.chart)?.game,
    "Tickplot",
  ];
  const text = title.filter(Boolean).join(" · ");
  if (document.title !== text) document.title = text;
  const theme = widget.state.theme;
  if (document.documentElement.dataset.theme !== theme)
    document.documentElement.dataset.theme = theme;
}

function open(): void {
  chart.link = linkInAddress() || (menu[0]?.presets[0]?.link ?? "");
}

chart.addEventListener("draw", update);
chart.addEventListener("change", (event) => {
  if (event.target !== chart) return;
  const { link, finished } = (event as CustomEvent<ChartChange>).detail;
  record(link, finished);
});
onNavigate(open);
open();
update();
