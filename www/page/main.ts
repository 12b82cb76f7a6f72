/** The explorer: menus and panels around the same element that wikis embed. */
import { html, nothing, render, type TemplateResult } from "lit-html";
import { renderKeepingFocus } from "../element/focus.js";
import type { Scene } from "../element/scene.js";
import { dropStrayClicks } from "../element/stray-clicks.js";
import menu from "../generated/menu.json";
import { version } from "../generated/build.json";
import { _loadTools, _release, type ChartChange } from "../tickplot.js";
import { Editing } from "./editing.js";
import { isAtFront, showFront } from "./front.js";
import { linkInAddress, onNavigate, pickedRun, record, recordRun } from "./history.js";
import { header, presets, revealCurrent } from "./navigation.js";
import type { PanelName, Panels } from "./panels/index.js";
import { plotPicker } from "./plot-picker.js";
import { says } from "./says.js";
import { visit, type Way } from "./trail.js";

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
/** What could not be loaded. */
let missing = "";
let shownChart = "";
const editing = new Editing(chart, update, (cause) => {
  console.error(cause);
  missing = "The editor";
  update();
});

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
    missing = "";
  } catch (cause) {
    console.error(cause);
    [loading, missing] = [undefined, "The tools, such as Share and Export,"];
  }
  isAwaitingDialog = false;
  if (panels) use(panels);
  update();
}

/** A dialog that had to wait for the tools does not open over another chart. */
function share(group: "share" | "export"): void {
  panels?.course.keepView();
  const { link } = chart;
  isAwaitingDialog = !panels;
  update();
  void withPanels((loaded) => link === chart.link && loaded.share(group));
}

function toggle(name: PanelName): void {
  openPanel = openPanel === name ? undefined : name;
  // What the last panel had to say must not go out of sight with it.
  chart.scene?.look({ blamed: undefined, complaint: undefined, picker: undefined });
  update();
  void withPanels((loaded) => {
    if (openPanel === "compare") loaded.beginComparing();
    requestAnimationFrame(
      () => openPanel && chart.querySelector(".panel")?.scrollIntoView({ block: "nearest" }),
    );
  });
}

function carry(way: Way): void {
  const from = chart.link;
  void withPanels(() => {}).then(() => {
    if (chart.link === from) location.hash = panels?.carried(way) ?? way.link;
  });
}

/** A browser remembers a script that failed, so only a reload tries all again. The link is kept. */
function failure(): TemplateResult | typeof nothing {
  if (!missing) return nothing;
  return html`<p role="alert">${missing} could not be loaded. Check your connection.</p>
    <button class="primary" @click=${() => location.reload()}>Try again</button>`;
}

function panelButton([name, label]: [PanelName, string]): TemplateResult {
  return html`<button aria-expanded=${openPanel === name} @click=${() => toggle(name)}>
    ${label}
  </button>`;
}

function slots(scene: Scene): TemplateResult {
  const { state, tidyLink } = scene;
  const side = html`<div slot="presets">
    ${editing.underPicture()}${presets(state.chart, state.runs.length ? tidyLink : "")}${panels?.course.render()}
  </div>`;
  return html`${side}${says(scene)}${state.runs.length ? tools(scene) : html`<div slot="actions">${editing.button()}</div>`}`;
}

function tools(scene: Scene): TemplateResult {
  const { state, params } = scene;
  const model = params.findIndex((param) => param.isModel);
  const canOverlay = state.runs.length === 1 && state.controls[model]?.applies;
  const applies = (name: PanelName): boolean =>
    name === "measurements"
      ? state.cursors > 0
      : name === "table" || name === "about" || params.length > 0;
  const panel =
    openPanel &&
    applies(openPanel) &&
    (panels?.render(openPanel) ?? (missing ? nothing : html`<p>Loading…</p>`));
  return html`<div slot="actions" class="buttons">
      ${isAwaitingDialog ? html`<span role="status" class="hint">Loading…</span>` : nothing}
      ${editing.button()}${params.length ? panelButton(["compare", "Compare"]) : nothing}
      <button aria-haspopup="dialog" @click=${() => share("share")}>Share</button>
      <button aria-haspopup="dialog" @click=${() => share("export")}>Export</button>
    </div>
    <div slot="toolbar" class="buttons">
      ${canOverlay ? html`<button @click=${() => withPanels((loaded) => loaded.overlay(params[model]!.name))}>Overlay both models</button>` : nothing}
      ${panels ? plotPicker(scene, panels.tools.settings(scene.view)) : nothing}
    </div>
    <div slot="tools">
      <div class="tabs">${PANELS.filter(([name]) => applies(name)).map(panelButton)}</div>
      ${panel ? html`<section class="panel">${panel}</section>` : nothing}
    </div>`;
}

function update(): void {
  // The site has been upgraded, and this page's own scripts are the old ones.
  if (_release.version !== version) return location.reload();
  const scene = isAtFront() ? undefined : chart.scene;
  if (scene?.state.chart) visit(scene.state.chart, scene.tidyLink);
  renderKeepingFocus(header(scene?.state.chart ?? "", carry), document.querySelector("header")!);
  render(failure(), document.querySelector<HTMLElement>(".failure")!);
  if (isAtFront()) [document.title, document.documentElement.dataset.theme] = ["Tickplot", "auto"];
  if (!scene) return;
  if (scene.link === chart.link) recordRun(scene.state.run);
  if (shownChart !== scene.state.chart) revealCurrent();
  shownChart = scene.state.chart;
  editing.prepare(panels);
  renderKeepingFocus(slots(scene), chart);
  editing.refresh();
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
  const link = linkInAddress();
  // The front page is long, and a link in it leads to a page's top.
  if (link && isAtFront()) scrollTo(0, 0);
  showFront(!link);
  chart.runToPick = pickedRun();
  if (link) chart.link = link;
  panels?.leave();
  if (!link) update();
  else chart.scene?.look({});
}

chart.addEventListener("draw", update);
chart.addEventListener("draw", () => void withPanels(() => {}), { once: true });
chart.addEventListener("change", (event) => {
  if (event.target !== chart || isAtFront()) return;
  const { link, finished } = (event as CustomEvent<ChartChange>).detail;
  record(link, finished);
});
chart.addEventListener("error", () => {
  if (chart.scene) return;
  missing = "The chart";
  chart.querySelector(".loading")?.remove();
  update();
});
chart.addEventListener("draw", () => (missing = ""), { once: true, capture: true });
dropStrayClicks(document);
onNavigate(open);
open();
update();
