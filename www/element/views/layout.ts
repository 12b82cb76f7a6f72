/** How the parts of a chart stand together. The explorer fills the named slots. */
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { inExplorer, type Scene, shows } from "../scene.js";
import { answers, value } from "./answers.js";
import { controls } from "./controls.js";
import { focusPixel, readout } from "./crosshair.js";
import { addable, offerToAdd } from "./adding.js";
import { late } from "../late/index.js";
import { icon } from "./icons.js";
import { notes } from "./notes.js";
import { picture, stopPointing, zoomIn, zoomOut } from "./picture.js";
import { playButtons, transport } from "./replay.js";
import { steady } from "./steady.js";
import { typed } from "./typed.js";

/** The text is being typed, and the chart is that of its last version that worked. */
const isBehind = ({ isEditing, state }: Scene): boolean =>
  isEditing && state.sourceIsWrong && state.runs.length > 0;

/**
 * What is wrong, unless a control says it. A bad link stays whole, in a field, and its mistake can be
 * left out in one click.
 */
function problem(scene: Scene): TemplateResult | typeof nothing {
  const { state, looking, link, edit, look } = scene;
  const { error, mistake, mistakeName } = state;
  if (looking.complaint && !looking.touched && !looking.dialog)
    return html`<div class="problem">
      <p role="alert">${looking.complaint}</p>
      <div class="bar">
        <button @click=${() => look({ complaint: undefined })}>
          ${looking.hasFailed ? "Try again" : "Close"}
        </button>
      </div>
    </div>`;
  if (!error || looking.blamed || isBehind(scene)) return nothing;
  const leaveOut = (): boolean => edit((view) => view.with(error.param, error.run));
  return html`<div class="problem">
    <p role="alert">${error.message}</p>
    <div class="bar">
      <input
        aria-label="Link"
        spellcheck="false"
        ${typed(scene, { id: "link", text: link, write: (text) => edit(() => text) })}
      />
      ${mistake === null ? nothing : html`<button class="once" @click=${leaveOut}>Leave ${mistakeName} out</button>`}
    </div>
  </div>`;
}

function toolbar(scene: Scene): TemplateResult {
  const { state, looking, isExplorer } = scene;
  const stopOrGo = (): void => scene.look({ sweepStopped: !looking.sweepStopped });
  return html`<div class="bar toolbar" ?inert=${!!looking.live}>
      ${state.replayable && scene.drawn ? playButtons(scene) : nothing}
      ${addable(scene) ? html`<button title="Or click in the picture" @click=${() => offerToAdd(scene, focusPixel(scene))}>${icon("add")}Add here</button>` : nothing}
      ${state.hasCourse ? late.course?.buttons(scene) : scene.drawn?.axis && isExplorer ? html`<button title="Or drag across the picture" @click=${() => zoomIn(scene)}>Zoom in</button>` : nothing}
      ${state.zoomed ? html`<button @click=${() => zoomOut(scene)}>Reset zoom</button>` : nothing}
      ${state.progress === null ? nothing : html`<progress aria-label="Progress" .value=${state.progress}></progress><button @click=${stopOrGo}>${looking.sweepStopped ? "Go on" : "Stop"}</button>`}
      <span class="spacer"></span>
      ${isExplorer ? html`<slot name="toolbar"></slot>` : html`<a href=${inExplorer(scene)} target="_blank" rel="noopener">Open in Tickplot</a>`}
    </div>
    ${looking.replayOpen ? transport(scene) : nothing}`;
}

/** A crosshair that a finger or a key has set stays for the toolbar to use, and for nothing else. */
function pressed(scene: Scene, { target }: Event): void {
  if (!(target as Element).closest(".figure, .under, dialog")) stopPointing(scene);
}

/** The browser does not scroll to a focus that lies under the pinned picture. */
function uncover({ target, currentTarget }: Event): void {
  const [focused, figure] = [
    target as Element,
    (currentTarget as Element).querySelector(".figure")!,
  ];
  const [own, cover] = [focused.getBoundingClientRect(), figure.getBoundingClientRect()];
  const isCovered = own.top < cover.bottom && cover.top < 1 && !figure.contains(focused);
  if (isCovered && focused.matches(":focus-visible")) focused.scrollIntoView({ block: "nearest" });
}

function figure(scene: Scene, hasPicture: boolean): TemplateResult {
  const { state, looking } = scene;
  const hasAxes = state.cursors || state.hasCourse;
  return html`<div
    class="figure ${!hasPicture ? "" : hasAxes ? "plot" : "tall"}"
    data-why=${(looking.blamed && !isBehind(scene) && state.complaint) || nothing}
  >
    <div
      class="stage"
      .style=${`--needs:${scene.drawn?.least ?? 0}px`}
      tabindex=${state.runs[0]?.grid ? 0 : nothing}
      ?hidden=${!hasPicture}
    >
      ${picture(scene)}${hasPicture ? late.tables?.grids(scene) : nothing}
    </div>
    ${late.play?.controls(scene)}${shows(scene, "table") ? late.tables?.table(scene) : nothing}
    ${shows(scene, "notes") ? notes(scene) : nothing}${readout(scene)}${problem(scene)}
  </div>`;
}

export function layout(scene: Scene): TemplateResult {
  const { state, isExplorer } = scene;
  if (shows(scene, "value")) return value(scene);
  const hasRuns = state.runs.length > 0;
  const hasPicture = hasRuns && shows(scene, "picture");
  const own = controls(scene);
  const hasSide = own !== nothing || (isExplorer && state.chart);
  const side = html`<div class="side" ?hidden=${!hasSide}>
    <slot name="presets"></slot>${keyed(state.chart, own)}
  </div>`;
  // An embed's rows are all in view, and a change in their number must not move a slider.
  const controlsLead =
    !isExplorer && hasRuns && (shows(scene, "table") || (hasPicture && !state.cursors));
  const under = html`<div class="under">
    ${hasRuns ? toolbar(scene) : nothing}${state.hasSource ? late.source?.source(scene) : nothing}
  </div>`;
  const needsWidth = !isExplorer && (shows(scene, "table") || !!state.runs[0]?.grid);
  const classes = [
    scene.dark && "dark",
    isExplorer ? "explorer" : "embed",
    hasSide && (hasPicture || controlsLead || isExplorer) && !needsWidth && "sided",
    isExplorer && hasRuns && "pinned",
    state.error && (isBehind(scene) ? "behind" : "stale"),
  ];
  return html`<div
    class="chart ${classes.filter(Boolean).join(" ")}"
    .style=${`--extra:${state.extraHeight}px`}
    @pointerdown=${(event: Event) => pressed(scene, event)}
    @focusin=${isExplorer ? uncover : nothing}
  >
    <div class="head">
      ${shows(scene, "title") ? html`<div role="heading" aria-level=${isExplorer ? 1 : 3}>${state.title || "Tickplot"}</div>` : nothing}
      <slot name="actions"></slot>
      ${state.caption ? html`<small>${steady(state.caption)}</small>` : nothing}
    </div>
    <slot name="says"></slot>
    <div class="summary">${shows(scene, "answers") ? answers(scene) : nothing}</div>
    ${controlsLead ? side : nothing}${figure(scene, hasPicture)}${isExplorer ? under : nothing}
    ${controlsLead ? nothing : side}${isExplorer ? nothing : under}
    <div class="tools"><slot name="tools"></slot></div>
    ${hasRuns || isExplorer ? nothing : html`<slot></slot>`}
    <div class="unseen" role="status">${scene.spoken.news}</div>
    ${late.along?.addMenu(scene)}${late.cellForm?.cellForm(scene)}
  </div>`;
}
