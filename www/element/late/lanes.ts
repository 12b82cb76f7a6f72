/** The time line of keys under the picture, whose bars are dragged, stretched, drawn and removed. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Hold, Lane } from "../../generated/all.js";
import { type Grip, offers, type Scene } from "../scene.js";
import { addStyles } from "../styles/index.js";
import { icon } from "../views/icons.js";
import css from "./lanes.css";

addStyles(css);

/** A press this near to a bar's end stretches it. A finger gets twice as much. */
const END_PIXELS = 6;
/** A press that moves no further than this is a click. */
const JITTER_PIXELS = 3;
/** More in view cannot be told apart. The key's field still has them all. */
const MOST_BARS = 200;

const perTick = ({ rect, ticks: [first, last] }: Lane): number => rect[2] / (last - first);
const barId = (lane: Lane, item: number): string => `${lane.param}-hold-${item}`;

/** A bar's left and right end within its lane. Tick n lies between n - 1 and n. */
function endsOf(lane: Lane, { from, to }: Hold): [number, number] {
  const pixel = (tick: number): number => (tick - lane.ticks[0]) * perTick(lane);
  return [Math.max(pixel(from - 1), 0), Math.min(pixel(to ?? Infinity), lane.rect[2])];
}

const tickAt = (lane: Lane, pixel: number): number =>
  Math.max(1, Math.ceil(lane.ticks[0] + Math.min(pixel, lane.rect[2]) / perTick(lane)));

function write(scene: Scene, { param, run }: Lane, holds: Hold[], finished = true): void {
  const ends = Uint32Array.from(holds.flatMap(({ from, to }) => [from, to ?? 0]));
  scene.edit((view) => scene.module.withHolds!(view, param, run, ends), param, finished);
}

function shifted({ from, to }: Hold, grip: Grip, ticks: number): Hold {
  if (grip === "start") return { from: Math.min(Math.max(from + ticks, 1), to ?? Infinity), to };
  const end = to ?? from;
  if (grip === "end") return { from, to: Math.max(end + ticks, from) };
  if (grip === "new")
    return { from: Math.max(Math.min(from, from + ticks), 1), to: Math.max(end, end + ticks) };
  const by = Math.max(ticks, 1 - from);
  return { from: from + by, to: to === null ? null : to + by };
}

function pixelIn({ currentTarget, clientX }: PointerEvent): number {
  return clientX - (currentTarget as Element).getBoundingClientRect().left;
}

/** The bar that a press means, and by what it is held. A short bar's ends lie outside it. */
function gripAt(lane: Lane, pixel: number, reach: number): [item: number, grip: Grip] {
  const ends = lane.holds.map((hold) => endsOf(lane, hold));
  const away = ends.map(([left, right]) => Math.max(left - pixel, pixel - right, 0));
  const item = away.indexOf(Math.min(...away));
  const [left = 0, right = 0] = ends[item] ?? [];
  const margin = Math.max(0, reach - (right - left) / 2);
  if ((away[item] ?? Infinity) > reach + margin) return [lane.holds.length, "new"];
  const inside = Math.min(reach, (right - left) / 4) - margin;
  return [item, pixel < left + inside ? "start" : pixel > right - inside ? "end" : "bar"];
}

function take(scene: Scene, lane: Lane, event: PointerEvent): void {
  if (event.button !== 0 || (event.target as Element).closest("button")) return;
  const pixel = pixelIn(event);
  const [item, grip] = gripAt(lane, pixel, END_PIXELS * (event.pointerType === "mouse" ? 1 : 2));
  const tick = tickAt(lane, pixel);
  const hold = lane.holds[item] ?? { from: tick, to: tick };
  // A key that stays down is let go where its end is taken.
  const held = grip === "end" ? { ...hold, to: hold.to ?? Math.round(lane.ticks[1]) } : hold;
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  scene.look({ pull: { lane, item, grip, held, pixel } });
}

function pull(scene: Scene, lane: Lane, event: PointerEvent): void {
  const { pull, playing, replayOpen } = scene.looking;
  const pixel = pixelIn(event);
  if (!pull) {
    const [, grip] = gripAt(lane, pixel, END_PIXELS);
    (event.currentTarget as HTMLElement).dataset.grip = grip;
    if (!playing && !replayOpen) scene.look({ cursor: tickAt(lane, pixel), pointedBy: "mouse" });
    return;
  }
  if (!pull.now && Math.abs(pixel - pull.pixel) <= JITTER_PIXELS) return;
  const within = Math.min(Math.max(pixel, 0), pull.lane.rect[2]);
  const now = shifted(pull.held, pull.grip, Math.round((within - pull.pixel) / perTick(pull.lane)));
  scene.look({ pull: { ...pull, now }, ...(!replayOpen && { cursor: undefined }) });
  write(scene, pull.lane, pull.lane.holds.toSpliced(pull.item, 1, now), false);
}

/** Bars that touch become one, so the focus goes to the one that now has this tick. */
function focusBar(box: Element, tick: number): void {
  const find = (): void => {
    const bars = [...box.querySelectorAll<HTMLElement>("[role=slider]")];
    bars.findLast((bar) => Number(bar.ariaValueNow) <= tick)?.focus({ preventScroll: true });
  };
  requestAnimationFrame(find);
}

function release(scene: Scene, { type, currentTarget }: Event): void {
  const { pull } = scene.looking;
  if (!pull) return;
  scene.look({ pull: undefined });
  // A finger that scrolls the page has drawn nothing.
  if (type === "pointercancel" && !pull.now) return;
  const hold = pull.now ?? (pull.grip === "new" ? pull.held : undefined);
  if (hold) write(scene, pull.lane, pull.lane.holds.toSpliced(pull.item, 1, hold));
  focusBar(currentTarget as Element, (hold ?? pull.held).from);
}

function remove(scene: Scene, lane: Lane, item: number): void {
  scene.focusPicture();
  write(scene, lane, lane.holds.toSpliced(item, 1));
}

function key(scene: Scene, lane: Lane, item: number, event: KeyboardEvent): void {
  const step = { ArrowRight: 1, ArrowLeft: -1, ArrowUp: 1, ArrowDown: -1 }[event.key];
  const hold = lane.holds[item];
  if (step && hold) {
    const grip = /Up|Down/.test(event.key) && hold.to !== null ? "end" : "bar";
    const now = shifted(hold, grip, step * (event.shiftKey ? 10 : 1));
    write(scene, lane, lane.holds.with(item, now));
    focusBar((event.target as Element).closest(".lane")!, now.from);
  } else if (event.key === "Delete" || event.key === "Backspace") remove(scene, lane, item);
  else return;
  event.preventDefault();
}

function inWords({ from, to }: Hold): string {
  return to === null ? `from tick ${from}` : to === from ? `tick ${from}` : `ticks ${from}–${to}`;
}

function bar(scene: Scene, lane: Lane, label: string, item: number): TemplateResult {
  const hold = lane.holds[item]!;
  const [left, right] = endsOf(lane, hold);
  const { now, lane: pulled } = scene.looking.pull ?? {};
  const isHeld =
    now &&
    pulled?.param === lane.param &&
    hold.from <= now.from &&
    now.from <= (hold.to ?? Infinity);
  return html`<div
    class="hold ${isHeld ? "held" : ""} ${left > lane.rect[2] / 2 ? "opens-left" : ""}"
    .style=${`left:${left}px;width:${Math.max(right - left, 2)}px`}
  >
    <div
      id=${barId(lane, item)}
      role="slider"
      tabindex="0"
      aria-label="${label}, press ${item + 1}"
      aria-description="Left and Right move it, Up and Down stretch it, and Delete removes it."
      aria-valuemin="1"
      aria-valuemax=${Math.max(hold.from, Math.ceil(lane.ticks[1]))}
      aria-valuenow=${hold.from}
      aria-valuetext=${inWords(hold)}
      @keydown=${(event: KeyboardEvent) => key(scene, lane, item, event)}
    ></div>
    <span
      >${inWords(hold)}<button
        class="quiet once"
        aria-label="Remove ${label}, press ${item + 1}"
        @mousedown=${(event: Event) => event.preventDefault()}
        @click=${() => remove(scene, lane, item)}
      >
        ${icon("close")}
      </button></span
    >
  </div>`;
}

function laneOf(scene: Scene, lane: Lane): TemplateResult | typeof nothing {
  const param = scene.params.find(({ name }) => name === lane.param);
  if (!param || !offers(scene, param)) return nothing;
  const [left, top, width, height] = lane.rect;
  const isInView = (item: number): boolean => {
    const [from, to] = endsOf(lane, lane.holds[item]!);
    return from < to;
  };
  const items = [...lane.holds.keys()].filter(isInView).slice(0, MOST_BARS);
  const leave = (): unknown => scene.looking.replayOpen || scene.look({ cursor: undefined });
  return html`<div
    class="lane"
    role="group"
    aria-label="When ${param.label} is down"
    title="Drag a bar or its ends, or drag out a new one"
    .style=${`left:${left}px;top:${top}px;width:${width}px;height:${height}px`}
    @pointerdown=${(event: PointerEvent) => take(scene, lane, event)}
    @pointermove=${(event: PointerEvent) => pull(scene, lane, event)}
    @pointerup=${(event: Event) => release(scene, event)}
    @pointercancel=${(event: Event) => release(scene, event)}
    @pointerleave=${leave}
  >
    ${items.map((item) => bar(scene, lane, param.label, item))}
  </div>`;
}

export function lanes(scene: Scene): unknown {
  return scene.drawn && scene.module.lanes?.(scene.view).map((lane) => laneOf(scene, lane));
}
