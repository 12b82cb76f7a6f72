/** Handles on the curve, by which a list's records are dragged along x. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Handle, ParamInfo } from "../../generated/all.js";
import { offers, type Scene } from "../scene.js";

/** A press that moves no further than this leaves the record where it is. */
const JITTER_PIXELS = 2.5;
/** A held handle stays this far inside the axis, or it would go while it is held. */
const EDGE_PIXELS = 2;
/** Keys move by the field's own step, which needs no more digits than this leaves. */
const FINEST = 1e-6;

const placeOf = (handle: Handle): number => Number(handle.cells.at(-1));

function write(scene: Scene, { param, run, item }: Handle, cells: string[], finished = true): void {
  scene.edit((view) => view.withRecord(param, run, item, cells), finished);
}

/** The record's cells at another x, to about the digits of `precision`, so that links stay short. */
function movedTo({ cells }: Handle, param: ParamInfo, x: number, precision: number): string[] {
  const decimals = Math.min(12, Math.max(0, Math.ceil(-Math.log10(precision))));
  return cells.with(
    -1,
    String(Number(Math.max(x, param.fields?.at(-1)?.min ?? x).toFixed(decimals))),
  );
}

function take(scene: Scene, handle: Handle, event: PointerEvent): void {
  (event.target as Element).setPointerCapture(event.pointerId);
  scene.look({ drag: { pointer: event.clientX, x: placeOf(handle), moved: false } });
}

function pull(scene: Scene, handle: Handle, param: ParamInfo, { clientX }: PointerEvent): void {
  const { drag } = scene.looking;
  if (!drag || !(drag.moved || Math.abs(clientX - drag.pointer) > JITTER_PIXELS)) return;
  const [left = 0, right = 0] = scene.drawn?.axis ?? [];
  const middle = handle.rect[0] + handle.rect[2] / 2;
  const xAt = (pixel: number): number => placeOf(handle) + (pixel - middle) * handle.perPixel;
  const wanted = drag.x + (clientX - drag.pointer) * handle.perPixel;
  const x = Math.min(Math.max(wanted, xAt(left + EDGE_PIXELS)), xAt(right - EDGE_PIXELS));
  scene.look({ drag: { ...drag, moved: true } });
  write(scene, handle, movedTo(handle, param, x, handle.perPixel), false);
}

function release(scene: Scene, handle: Handle): void {
  if (scene.looking.drag?.moved) write(scene, handle, handle.cells);
  scene.look({ drag: undefined });
}

function key(scene: Scene, handle: Handle, param: ParamInfo, event: KeyboardEvent): void {
  const step = (param.fields?.at(-1)?.step ?? 1) * (event.shiftKey ? 10 : 1);
  const by = { ArrowRight: step, ArrowUp: step, ArrowLeft: -step, ArrowDown: -step }[event.key];
  if (by) write(scene, handle, movedTo(handle, param, placeOf(handle) + by, FINEST));
  else if (event.key === "Delete" || event.key === "Backspace") {
    scene.focusPicture();
    write(scene, handle, []);
  } else return;
  event.preventDefault();
}

function slider(scene: Scene, handle: Handle): TemplateResult | typeof nothing {
  const param = scene.params.find(({ name }) => name === handle.param);
  if (!param || !offers(scene, param) || handle.run !== scene.state.run) return nothing;
  const [left, top, width, height] = handle.rect;
  return html`<div
    class="handle"
    .style=${`left:${left}px;top:${top}px;width:${width}px;height:${height}px`}
    role="slider"
    tabindex="0"
    title="Drag, or use the arrow keys. Delete removes it."
    aria-label=${handle.label}
    aria-valuemin=${param.fields?.at(-1)?.min ?? 0}
    aria-valuemax=${param.fields?.at(-1)?.max ?? 0}
    aria-valuenow=${placeOf(handle)}
    @pointerdown=${(event: PointerEvent) => take(scene, handle, event)}
    @pointermove=${(event: PointerEvent) => pull(scene, handle, param, event)}
    @lostpointercapture=${() => release(scene, handle)}
    @keydown=${(event: KeyboardEvent) => key(scene, handle, param, event)}
  ></div>`;
}

export function handles(scene: Scene): unknown[] {
  return scene.state.error ? [] : (scene.drawn?.handles.map((it) => slider(scene, it)) ?? []);
}
