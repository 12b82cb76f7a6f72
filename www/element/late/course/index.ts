/** A picture that is a part of a course: it is moved along, and a spot on it is picked. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Pane } from "../../../generated/all.js";
import type { Point, Scene } from "../../scene.js";
import { addStyles } from "../../styles/index.js";
import { icon } from "../../views/icons.js";
import { goToRow, NO_REPLAY, startLive } from "../../views/replay.js";
import { courseOf, keep, mean, moduleOf, perPixel, pickNext, zoom } from "./camera.js";
import css from "./course.css";
import {
  leave,
  liftInStrip,
  liftInView,
  moveInStrip,
  moveInView,
  press,
  wheel,
} from "./pointer.js";

export { aim } from "./camera.js";

addStyles(css);

/** For screen readers. */
export const KEYS =
  " Arrow keys move the view; plus and minus zoom; comma and full stop read values; square brackets pick.";

const ZOOM_STEP = 1.6;
/** The share of the view by which an arrow key moves it. */
const ARROW_SHARE = 0.125;

/** Returns whether it took the key. In a replay, the arrows step through the ticks. */
export function key(scene: Scene, event: KeyboardEvent): boolean {
  const [course, { hands, replayOpen, cursor }] = [courseOf(scene), scene.looking];
  if (!course) return false;
  const { view, strip } = course;
  const [[from, to], middle] = [view.across, [mean(view.across), mean(view.up)] as Point];
  const go = (by: number, middle?: number) => (): void => {
    scene.look({ ...NO_REPLAY, middle });
    keep(scene, [from + by, to + by]);
  };
  const step = (by: number) => (): void =>
    goToRow(
      scene,
      cursor === undefined
        ? (moduleOf(scene).cursorAlong(scene.view, middle[0]) ?? 0)
        : cursor + by,
    );
  const stride = (to - from) * (event.shiftKey ? 1 : ARROW_SHARE);
  const moves: Record<string, () => void> = {
    ArrowRight: go(stride),
    ArrowLeft: go(-stride),
    ArrowUp: go(0, middle[1] + stride / 2),
    ArrowDown: go(0, middle[1] - stride / 2),
    PageUp: go(from - to),
    PageDown: go(to - from),
    Home: go(strip.across[0] - from - 1),
    End: go(strip.across[1] - to + 1),
  };
  const actions: Record<string, () => void> = {
    ...(!replayOpen && moves),
    ",": step(-1),
    ".": step(1),
    "[": () => pickNext(scene, course, -1),
    "]": () => pickNext(scene, course, 1),
    "+": () => zoom(scene, view, 1 / ZOOM_STEP),
    "=": () => zoom(scene, view, 1 / ZOOM_STEP),
    "-": () => zoom(scene, view, ZOOM_STEP),
  };
  const action = event.ctrlKey || event.metaKey ? undefined : actions[event.key];
  const isTaken = !replayOpen && !!hands?.key(event, middle);
  if (!isTaken) action?.();
  if (isTaken || action) event.preventDefault();
  return isTaken || !!action;
}

const placed = ([left, top, width, height]: number[]): string =>
  `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;

function outline(pane: Pane, [left = 0, bottom = 0, right = 0, top = 0]: number[]): TemplateResult {
  const sides = [left - pane.across[0], pane.up[1] - top, right - left, top - bottom];
  return html`<i .style=${placed(sides.map((it) => it / perPixel(pane)))}></i>`;
}

export function panes(scene: Scene): TemplateResult | typeof nothing {
  const [course, { hands, gesture, picker }] = [scene.drawn && courseOf(scene), scene.looking];
  // A stretch that has been asked for is picked in the picture itself.
  if (!course || picker || scene.looking.live) return nothing;
  const { view, strip } = course;
  const grip = gesture?.moved ? "held" : hands?.isPlacing ? "placing" : "";
  return html`<div
      class="course ${grip}"
      .style=${placed(view.rect)}
      @pointerdown=${(event: PointerEvent) => press(scene, view, event, true)}
      @pointermove=${(event: PointerEvent) => moveInView(scene, course, event)}
      @pointerup=${(event: PointerEvent) => liftInView(scene, course, event)}
      @pointercancel=${(event: PointerEvent) => liftInView(scene, course, event)}
      @pointerleave=${(event: PointerEvent) => leave(scene, event)}
      @wheel=${(event: WheelEvent) => wheel(scene, course, event)}
    >
      ${hands?.outlines.map((sides) => outline(view, sides))}
    </div>
    <div
      class="strip"
      .style=${placed(strip.rect)}
      @pointerdown=${(event: PointerEvent) => press(scene, strip, event, false)}
      @pointermove=${(event: PointerEvent) => moveInStrip(scene, course, event)}
      @pointerup=${(event: PointerEvent) => liftInStrip(scene, course, event)}
      @pointercancel=${(event: PointerEvent) => liftInStrip(scene, course, event)}
      @pointerleave=${(event: PointerEvent) => leave(scene, event)}
    ></div>`;
}

export function buttons(scene: Scene): TemplateResult | typeof nothing {
  const course = scene.drawn && courseOf(scene);
  if (!course) return nothing;
  const { view, noun, spots, picked } = course;
  const count =
    picked === null
      ? `${spots} ${noun}${spots === 1 ? "" : "s"}`
      : `${noun} ${picked + 1} of ${spots}`;
  const { cursor, pinned, pointedBy, live } = scene.looking;
  // A mouse takes its crosshair along on its way to the button.
  const from = live || !scene.state.playable ? undefined : pointedBy === "mouse" ? pinned : cursor;
  const playFrom = html`<button class="once" @click=${() => startLive(scene, from)}>
    Play from here
  </button>`;
  return html`${from && !scene.looking.playing ? playFrom : nothing}<span class="joined">
      <button
        aria-label="Zoom out"
        title="Zoom out: −"
        @click=${() => zoom(scene, view, ZOOM_STEP)}
      >
        <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M3 8h10" /></svg>
      </button>
      <button
        aria-label="Zoom in"
        title="Zoom in: +"
        @click=${() => zoom(scene, view, 1 / ZOOM_STEP)}
      >
        ${icon("add")}
      </button>
    </span>
    <span class="joined" ?hidden=${!spots}>
      <button
        aria-label="Previous ${noun}"
        title="Previous ${noun}: ["
        @click=${() => pickNext(scene, course, -1)}
      >
        ${icon("back")}
      </button>
      <output>${count}</output>
      <button
        aria-label="Next ${noun}"
        title="Next ${noun}: ]"
        @click=${() => pickNext(scene, course, 1)}
      >
        ${icon("forward")}
      </button>
    </span>`;
}
