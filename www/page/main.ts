/** The explorer: menus and panels around the same element that wikis embed. */
import { html, nothing, render, type TemplateResult } from "lit-html";
import type { Scene } from "../element/scene.js";
import firstLink from "../generated/first-link.json";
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
let loading: Promise<Panels> | undefined;
let openPanel: PanelName | undefined;
let isAwaitingDialog = false;
let loadFailed = false;
let shownChart = "";

/** The first picture comes from a small module. The full one follows, with the panels for it. */
async function loadPanels(): Promise<Panels> {
  const [module, tools] = await Promise.all([import("./panels/index.js"), _loadTools()]);
  // The chart moves to the full module when it next draws.
  await new Promise((drawn) => {
    chart.addEventListener("draw", drawn, { once: true });
    chart.scene?.look({});
  });
  return new module.Panels(chart, tools, update);
}

async function withPanels(use: (panels: Panels) => void): Promise<void> {
  try {
    panels = await (loading ??= loadPanels());
    loadFailed = false;
  } catch (cause) {
    console.error(cause);
    [loading, loadFailed] = [undefined, true];
  }
  isAwaitingDialog = false;
  if (panels) use(panels);
  update();
}

/** A dialog that had to wait for the tools does not open over another chart. */
function share(group: "share" | "export"): void {
  const { link } = chart;
  isAwaitingDialog = !panels;
  update();
  void withPanels((loaded) => link === chart.link && loaded.share(group));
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

function slots(scene: Scene): TemplateResult {
  const { state, params, tidyLink } = scene;
  if (!state.runs.length) return html`<div slot="presets">${presets(state.chart, "")}</div>`;
  const model = params.findIndex((param) => param.isModel);
  const canOverlay = state.runs.length === 1 && state.controls[model]?.applies;
  const applies = (name: PanelName): boolean =>
    name === "measurements"
      ? state.cursors > 0
      : name === "table" || name === "about" || params.length > 0;
  const panel =
    openPanel && applies(openPanel) && (panels?.render(openPanel) ?? html`<p>Loading…</p>`);
  return html`<div slot="actions" class="buttons">
      ${isAwaitingDialog ? html`<span role="status" class="hint">Loading…</span>` : nothing}
      ${params.length ? panelButton(["compare", "Compare"]) : nothing}
      <button aria-haspopup="dialog" @click=${() => share("share")}>Share</button>
      <button aria-haspopup="dialog" @click=${() => share("export")}>Export</button>
    </div>
    <div slot="presets">${presets(state.chart, tidyLink)}</div>
    <div slot="toolbar" class="buttons">
      ${canOverlay ? html`<button @click=${() => withPanels((loaded) => loaded.overlay(params[model]!.name))}>Overlay both models</button>` : nothing}
      ${plotPicker(scene)}
    </div>
    <div slot="tools">
      <div class="tabs">${PANELS.filter(([name]) => applies(name)).map(panelButton)}</div>
      ${loadFailed ? html`<p role="alert">The tools could not be loaded. Check your connection, and reload the page.</p>` : nothing}
      ${panel ? html`<section class="panel">${panel}</section>` : nothing}
    </div>`;
}

function update(): void {
  const { scene } = chart;
  render(header(scene?.state.chart ?? ""), document.querySelector("header")!);
  if (!scene) return;
  if (shownChart !== scene.state.chart) revealCurrent();
  shownChart = scene.state.chart;
  render(slots(scene), chart);
  panels?.refresh();
  const title = [
    scene.state.title,
    menu.find(({ id }) => id === scene.state.chart)?.game,
    "Tickplot",
  ];
  const text = title.filter(Boolean).join(" · ");
  if (document.title !== text) document.title = text;
  const theme = scene.state.theme;
  if (document.documentElement.dataset.theme !== theme)
    document.documentElement.dataset.theme = theme;
}

function open(): void {
  chart.link = linkInAddress() || firstLink;
}

chart.addEventListener("draw", update);
chart.addEventListener("draw", () => void withPanels(() => {}), { once: true });
chart.addEventListener("change", (event) => {
  if (event.target !== chart) return;
  const { link, finished } = (event as CustomEvent<ChartChange>).detail;
  record(link, finished);
});
onNavigate(open);
open();
update();
