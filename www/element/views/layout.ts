/** How the parts of a chart stand together. The explorer fills the named slots. */
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Scene } from "../scene.js";
import { answers, notes } from "./answers.js";
import { controls } from "./controls.js";
import { focusPixel } from "./crosshair.js";
import { addable, offerToAdd } from "./adding.js";
import { late } from "../late/index.js";
import { icon } from "./icons.js";
import { valueOf } from "./inputs.js";
import { picture, zoomIn, zoomOut } from "./picture.js";
import { playButton, transport } from "./replay.js";

/** A bad link stays whole, in a field, and its mistake can be left out in one click. */
function problem({ state, looking, link, edit }: Scene): TemplateResult | typeof nothing {
  const { error, mistake, mistakeName } = state;
  if (!error)
    return looking.complaint && !looking.dialog
      ? html`<div class="problem"><p role="alert">${looking.complaint}</p></div>`
      : nothing;
  const leaveOut = (): boolean => edit((view) => view.with(error.param, error.run));
  return html`<div class="problem">
    <p role="alert">${error.message}</p>
    <div class="bar">
      <input
        aria-label="Link"
        spellcheck="false"
        .value=${link}
        @change=${(event: Event) => edit(() => valueOf(event))}
      />
      ${mistake === null ? nothing : html`<button @click=${leaveOut}>Leave ${mistakeName} out</button>`}
    </div>
  </div>`;
}

function toolbar(scene: Scene): TemplateResult {
  const { state, looking, isExplorer } = scene;
  const stopOrGo = (): void => scene.look({ sweepStopped: !looking.sweepStopped });
  return html`<div class="bar toolbar">
      ${state.replayable ? playButton(scene) : nothing}
      ${addable(scene) ? html`<button title="Or click in the picture" @click=${() => offerToAdd(scene, focusPixel(scene))}>${icon("add")}Add here</button>` : nothing}
      ${scene.drawn?.axis && isExplorer ? html`<button title="Or drag across the picture" @click=${() => zoomIn(scene)}>Zoom in</button>` : nothing}
      ${state.zoomed ? html`<button @click=${() => zoomOut(scene)}>Reset zoom</button>` : nothing}
      ${state.progress === null ? nothing : html`<progress aria-label="Sweep" .value=${state.progress}></progress><button @click=${stopOrGo}>${looking.sweepStopped ? "Go on" : "Stop"}</button>`}
      <span class="spacer"></span>
      ${isExplorer ? html`<slot name="toolbar"></slot>` : html`<a href="${scene.site.split("#")[0]}#${scene.tidyLink}" target="_blank" rel="noopener">Open in Tickplot</a>`}
    </div>
    ${looking.replayOpen ? transport(scene) : nothing}`;
}

export function layout(scene: Scene): TemplateResult {
  const { state, isExplorer } = scene;
  const [hasRuns, isGrid] = [state.runs.length > 0, !!state.runs[0]?.grid];
  const side = controls(scene);
  const hasSide = side !== nothing || (isExplorer && state.chart);
  const classes = [
    scene.dark && "dark",
    isExplorer ? "explorer" : "embed",
    hasSide && "sided",
    state.error && "stale",
  ];
  return html`<div class="chart ${classes.filter(Boolean).join(" ")}">
    <div class="head">
      <div role="heading" aria-level=${isExplorer ? 1 : 3}>${state.title || "Tickplot"}</div>
      <slot name="actions"></slot>
    </div>
    <div class="summary">${answers(scene)}</div>
    <div class="figure">
      <div
        class="stage ${state.cursors ? "" : "tall"}"
        tabindex=${isGrid ? 0 : nothing}
        ?hidden=${!hasRuns}
      >
        ${picture(scene)}${late.grid?.grids(scene)}
      </div>
      ${problem(scene)}
    </div>
    <div>${notes(scene)}</div>
    <div class="side" ?hidden=${!hasSide}>
      <slot name="presets"></slot>${keyed(state.chart, side)}
    </div>
    <div class="under">${hasRuns ? toolbar(scene) : nothing}</div>
    <div class="tools"><slot name="tools"></slot></div>
    ${hasRuns || isExplorer ? nothing : html`<slot></slot>`}
    <div class="unseen" role="status">${scene.spoken.news}</div>
    ${late.along?.addMenu(scene)}
  </div>`;
}
