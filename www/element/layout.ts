/** How the parts of a chart stand together. The explorer fills the named slots. */
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { answers, notes } from "./answers.js";
import { controls } from "./controls.js";
import { icon } from "./icons.js";
import { valueOf } from "./inputs.js";
import type { Widget } from "./widget.js";

/** A bad link stays whole, in a field, and its mistake can be left out in one click. */
function problem(widget: Widget): TemplateResult | typeof nothing {
  const { error, mistake } = widget.state;
  if (!error)
    return widget.complaint && !widget.editor.isOpen
      ? html`<div class="problem"><p role="alert">${widget.complaint}</p></div>`
      : nothing;
  const name = `${error.param.slice(0, 40)}${error.run ? `.${error.run + 1}` : ""}`;
  return html`<div class="problem">
    <p role="alert">${error.message}</p>
    <div class="bar">
      <input
        aria-label="Link"
        spellcheck="false"
        .value=${widget.host.link}
        @change=${(event: Event) => widget.edit(() => valueOf(event))}
      />
      ${mistake === null ? nothing : html`<button @click=${() => widget.set(error.param, undefined, true, error.run)}>Leave ${name} out</button>`}
    </div>
  </div>`;
}

function toolbar(widget: Widget): TemplateResult {
  const { state, picture, replay, editor } = widget;
  const addable = editor.addable;
  const stopOrGo = (): void => {
    widget.sweepStopped = !widget.sweepStopped;
    widget.redraw();
  };
  return html`<div class="bar toolbar">
      ${state.replayable ? replay.playButton() : nothing}
      ${addable ? html`<button title="Or click in the picture" @click=${() => editor.offerToAdd(picture.focusPixel)}>${icon("add")}Add here</button>` : nothing}
      ${picture.drawn?.x && widget.isExplorer ? html`<button title="Or drag across the picture" @click=${() => picture.zoomIn()}>Zoom in</button>` : nothing}
      ${state.zoomed ? html`<button @click=${() => picture.zoomOut()}>Reset zoom</button>` : nothing}
      ${state.progress === null ? nothing : html`<progress aria-label="Sweep" .value=${state.progress}></progress><button @click=${stopOrGo}>${widget.sweepStopped ? "Go on" : "Stop"}</button>`}
      <span class="spacer"></span>
      ${
        widget.isExplorer
          ? html`<slot name="toolbar"></slot>`
          : html`<a
              href="${(widget.config.site ?? "").split("#")[0]}#${widget.link ?? ""}"
              target="_blank"
              rel="noopener"
              >Open in Tickplot</a
            >`
      }
    </div>
    ${replay.isOpen ? replay.transport() : nothing}`;
}

export function layout(widget: Widget): TemplateResult {
  const { state, picture, editor } = widget;
  const hasPicture = state.runs.length > 0;
  const side = controls(widget);
  const hasSide = side !== nothing || (widget.isExplorer && state.chart);
  const classes = [
    widget.dark && "dark",
    widget.isExplorer ? "explorer" : "embed",
    hasSide && "sided",
    state.error && "stale",
  ];
  return html`<div class="chart ${classes.filter(Boolean).join(" ")}">
    <div class="head">
      <div role="heading" aria-level=${widget.isExplorer ? 1 : 3}>${state.title || "Tickplot"}</div>
      <slot name="actions"></slot>
    </div>
    <div class="summary">${answers(widget)}</div>
    <div class="figure">
      <div class="stage ${picture.drawn?.x ? "" : "tall"}" ?hidden=${!hasPicture}>
        <div class="sheet">${picture.canvas}${editor.spots()}${picture.overlays()}</div>
      </div>
      ${problem(widget)}
    </div>
    <div>${notes(widget)}</div>
    <div class="side" ?hidden=${!hasSide}>
      <slot name="presets"></slot>${keyed(state.chart, side)}
    </div>
    <div class="under">${hasPicture ? toolbar(widget) : nothing}</div>
    <div class="tools"><slot name="tools"></slot></div>
    ${hasPicture || widget.isExplorer ? nothing : html`<slot></slot>`}
    <div class="unseen" role="status">${widget.announcement}</div>
    ${editor.dialog()}
  </div>`;
}
