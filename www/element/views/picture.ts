/** The canvas, and what the pointer and the keys do in it. */
import { html, nothing, type TemplateResult } from "lit-html";
import { DRAG_PIXELS, type Scene, setOption } from "../scene.js";
import { focusPixel } from "./crosshair.js";
import { offerToAdd } from "./adding.js";
import { late } from "../late/index.js";
import { goToRow, NO_REPLAY, togglePlay } from "./replay.js";

export function zoomIn(scene: Scene): void {
  const [[left = 0, right = 0], around] = [scene.drawn?.axis ?? [], focusPixel(scene)];
  scene.edit((view) => view.zoomed((left + around) / 2, (around + right) / 2));
}

export function zoomOut(scene: Scene): void {
  if (scene.state.zoomed) setOption(scene, "zoom");
}

function move({ looking, view, drawn, look }: Scene, event: PointerEvent): void {
  const [{ selection, replayOpen, playing }, { offsetX, offsetY }] = [looking, event];
  if (
    selection &&
    (selection.to !== undefined || Math.abs(offsetX - selection.from) > DRAG_PIXELS)
  ) {
    const [left = 0, right = 0] = drawn?.axis ?? [];
    look({ selection: { ...selection, to: Math.min(Math.max(offsetX, left), right) } });
  }
  // A paused replay keeps its tick until the picture is pressed.
  if (playing || (replayOpen && !event.buttons)) return;
  const [cursor, pointedBy] = [view.cursorAt(offsetX, offsetY), event.pointerType];
  if (cursor !== looking.cursor || pointedBy !== looking.pointedBy) look({ cursor, pointedBy });
}

function press(scene: Scene, event: PointerEvent): void {
  move(scene, event);
  // A finger that slides reads values, unless a stretch has been asked for.
  const selects = event.pointerType === "mouse" || scene.looking.picker;
  if (!selects || event.button !== 0 || !scene.drawn?.axis) return;
  scene.look({ selection: { from: event.offsetX } });
  (event.target as Element).setPointerCapture(event.pointerId);
}

function lift(scene: Scene, { offsetX }: PointerEvent): void {
  const { selection, picker } = scene.looking;
  if (!selection) return;
  const { from, to = from } = selection;
  const stretch = [Math.min(from, to), Math.max(from, to)] as const;
  scene.look({ selection: undefined });
  if (Math.abs(to - from) > DRAG_PIXELS) {
    if (picker) picker(...stretch);
    else scene.edit((view) => view.zoomed(...stretch));
  } else if (selection.to === undefined && !picker) offerToAdd(scene, offsetX);
}

/** Puts the crosshair away, unless a replay stands on it. */
export function stopPointing({ looking, look }: Scene): void {
  const cursor = looking.replayOpen || looking.live ? looking.cursor : undefined;
  if (looking.selection || cursor !== looking.cursor)
    look({ selection: undefined, cursor, pinned: undefined });
}

function key(scene: Scene, event: KeyboardEvent): void {
  const { state, view, looking } = scene;
  if (!state.cursors || event.ctrlKey || event.metaKey || event.altKey) return;
  const go = (row: number) => () => goToRow(scene, row);
  const by = (rows: number) =>
    go(looking.cursor === undefined ? (view.cursorAt(0, 0) ?? 0) : looking.cursor + rows);
  const stride = event.shiftKey ? 10 : 1;
  const page = Math.ceil(state.cursors / 10);
  const action = {
    ArrowRight: by(stride),
    ArrowUp: by(stride),
    ArrowLeft: by(-stride),
    ArrowDown: by(-stride),
    PageUp: by(page),
    PageDown: by(-page),
    Home: go(0),
    End: go(Infinity),
    Escape: () => scene.look({ ...NO_REPLAY, selection: undefined, picker: undefined }),
    Enter: () => offerToAdd(scene, focusPixel(scene)),
    " ": () => togglePlay(scene),
    "+": () => zoomIn(scene),
    "=": () => zoomIn(scene),
    "-": () => zoomOut(scene),
  }[event.key];
  if (!action) return;
  // Or the keys would scroll the article around an embed.
  event.preventDefault();
  action();
}

export function picture(scene: Scene): TemplateResult {
  const { drawn, looking, spoken } = scene;
  const { from = 0, to } = looking.selection ?? {};
  return html`<div class="sheet" ?hidden=${!drawn}>
    <canvas
      role="img"
      class=${looking.picker ? "picking" : ""}
      tabindex="0"
      aria-label=${spoken.picture}
      .style=${`width:${drawn?.width ?? 0}px;height:${drawn?.height ?? 0}px`}
      @pointerdown=${(event: PointerEvent) => press(scene, event)}
      @pointermove=${(event: PointerEvent) => move(scene, event)}
      @pointerup=${(event: PointerEvent) => lift(scene, event)}
      @pointerleave=${(event: PointerEvent) => event.pointerType === "mouse" && looking.pointedBy === "mouse" && stopPointing(scene)}
      @pointercancel=${() => stopPointing(scene)}
      @keydown=${(event: KeyboardEvent) => late.course?.key(scene, event) || key(scene, event)}
    ></canvas>
    ${late.along?.handles(scene)}${late.lanes?.lanes(scene)}${late.course?.panes(scene)}${late.play?.field(scene)}${looking.picker ? html`<small class="prompt">Drag across the points that are to count</small>` : nothing}
    ${to === undefined ? nothing : html`<div class="selection" .style=${`left:${Math.min(from, to)}px;width:${Math.abs(to - from)}px`}></div>`}
  </div>`;
}
