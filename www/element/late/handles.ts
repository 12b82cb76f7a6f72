/** Handles in the picture, by which a list's records are dragged along x. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Handle, ParamInfo } from "../../generated/all.js";
import { offers, type Scene } from "../scene.js";
import { addStyles } from "../styles/index.js";
import css from "./handles.css";

addStyles(css);

/** A press that moves no further than this leaves the record where it is. */
const JITTER_PIXELS = 2.5;
/** A held handle stays this far inside the axis, or it would go while it is held. */
const EDGE_PIXELS = 2;
/** Keys move by the field's own step, which needs no more digits than this leaves. */
const FINEST = 1e-6;

const placeOf = (handle: Handle): number => Number(handle.cells.at(-1));
const idOf = ({ param, item }: Handle): string => `${param}-handle-${item}`;
const centreOf = ({ rect: [left, top, width, height] }: Handle): [number, number] => [
  left + width / 2,
  top + height / 2,
];

/** The field of a record's place. */
function fieldOf({ params }: Scene, handle: Handle): ParamInfo | undefined {
  return params.find(({ name }) => name === handle.param)?.fields?.at(-1);
}

function write(scene: Scene, { param, run, item }: Handle, cells: string[], finished = true): void {
  scene.edit((view) => view.withRecord(param, run, item, cells), undefined, finished);
}

/** Its cells so many pixels on: in the nearest row, or else to about the digits of `precision`. */
function moved(scene: Scene, handle: Handle, pixels: number, precision: number): string[] {
  const inRow = handle.rowPixels && scene.view.placeAt(handle.run, handle.rowPixels[0] + pixels);
  const decimals = Math.min(12, Math.max(0, Math.ceil(-Math.log10(precision))));
  const x = Math.max(placeOf(handle) + pixels * handle.perPixel, fieldOf(scene, handle)?.min ?? 0);
  return handle.cells.with(-1, inRow?.[0] ?? String(Number(x.toFixed(decimals))));
}

/** Handles overlap, so a press means the one whose middle is nearest. */
function take(scene: Scene, all: Handle[], event: PointerEvent): void {
  const layer = event.currentTarget as Element;
  const { left, top } = layer.getBoundingClientRect();
  const distance = (handle: Handle): number => {
    const [x, y] = centreOf(handle);
    return Math.hypot(left + x - event.clientX, top + y - event.clientY);
  };
  const [handle] = all.toSorted((a, b) => distance(a) - distance(b));
  if (!handle || event.button !== 0) return;
  layer.setPointerCapture(event.pointerId);
  scene.look({ drag: { handle, pointer: event.clientX, moved: false } });
}

function pull(scene: Scene, { clientX }: PointerEvent): void {
  const { drag } = scene.looking;
  if (!drag || !(drag.moved || Math.abs(clientX - drag.pointer) > JITTER_PIXELS)) return;
  const { handle } = drag;
  const [[left, right], [middle]] = [handle.axis, centreOf(handle)];
  const wanted = middle + clientX - drag.pointer;
  const pixels = Math.min(Math.max(wanted, left + EDGE_PIXELS), right - EDGE_PIXELS) - middle;
  scene.look({ drag: { ...drag, moved: true } });
  write(scene, handle, moved(scene, handle, pixels, handle.perPixel), false);
}

function release(scene: Scene, { currentTarget }: Event): void {
  const { drag } = scene.looking;
  if (!drag) return;
  if (drag.moved) scene.edit((view) => view.link() ?? scene.link);
  scene.look({ drag: undefined });
  const own = (currentTarget as Element).querySelector<HTMLElement>(`#${idOf(drag.handle)}`);
  own?.focus({ preventScroll: true });
}

function key(scene: Scene, handle: Handle, event: KeyboardEvent): void {
  const step = handle.rowPixels?.[1] ?? (fieldOf(scene, handle)?.step ?? 1) / handle.perPixel;
  const by = { ArrowRight: step, ArrowUp: step, ArrowLeft: -step, ArrowDown: -step }[event.key];
  if (by) write(scene, handle, moved(scene, handle, by * (event.shiftKey ? 10 : 1), FINEST));
  else if (event.key === "Delete" || event.key === "Backspace") {
    scene.focusPicture();
    write(scene, handle, []);
  } else return;
  event.preventDefault();
}

function slider(scene: Scene, handle: Handle): TemplateResult {
  const [[left, top, width, height], field] = [handle.rect, fieldOf(scene, handle)];
  const { drag } = scene.looking;
  const isHeld = drag && idOf(drag.handle) === idOf(handle);
  const opensLeft = left > (scene.drawn?.width ?? 0) / 2;
  return html`<div
    id=${idOf(handle)}
    class="handle ${isHeld ? "held" : ""} ${opensLeft ? "opens-left" : ""}"
    .style=${`left:${left}px;top:${top}px;width:${width}px;height:${height}px`}
    role="slider"
    tabindex="0"
    title="Drag, or use the arrow keys. Delete removes it."
    aria-label=${handle.label}
    aria-valuemin=${field?.min ?? 0}
    aria-valuemax=${field?.max ?? 0}
    aria-valuenow=${placeOf(handle)}
    @keydown=${(event: KeyboardEvent) => key(scene, handle, event)}
  ></div>`;
}

/** The layer holds the pointer, since a handle may come and go while it is dragged. */
export function handles(scene: Scene): TemplateResult {
  const { state, drawn, looking } = scene;
  const lists = scene.params.filter((param) => param.along && offers(scene, param));
  const isOffered = (handle: Handle): boolean =>
    handle.run === state.run && lists.some(({ name }) => name === handle.param);
  const all = state.error || looking.picker ? [] : (drawn?.handles.filter(isOffered) ?? []);
  // A record keeps its own element, and so its focus, when those before it leave the picture.
  const slots = lists.map(({ name }) => {
    const own: unknown[] = [];
    for (const handle of all) if (handle.param === name) own[handle.item] = slider(scene, handle);
    return own.length ? own : nothing;
  });
  return html`<div
    class="handles"
    @pointerdown=${(event: PointerEvent) => take(scene, all, event)}
    @pointermove=${(event: PointerEvent) => pull(scene, event)}
    @lostpointercapture=${(event: Event) => release(scene, event)}
  >
    ${slots}
  </div>`;
}
