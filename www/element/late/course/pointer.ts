/** What a mouse, a wheel and fingers do on a course and on its strip. */
import type { CourseState, Pane } from "../../../generated/all.js";
import { DRAG_PIXELS, type Gesture, type Point, type Scene } from "../../scene.js";
import { NO_REPLAY } from "../../views/replay.js";
import { keep, keepAfterRest, mean, moduleOf, perPixel, pick, placeAt, scaled } from "./camera.js";

/** Until a drag has gone this far up or down, the view still follows the path's height. */
const UPRIGHT_PIXELS = 24;
/** A wheel doubles the view in so many pixels. A pinch on a touchpad sends far fewer. */
const WHEEL_PIXELS = 400;
const PINCH_PIXELS = 70;
const LINE_PIXELS = 30;

function pixelIn({ currentTarget, clientX, clientY }: MouseEvent): Point {
  const { left, top } = (currentTarget as Element).getBoundingClientRect();
  return [clientX - left, clientY - top];
}

const reachOf = (pane: Pane, { pointerType }: PointerEvent): number =>
  (pointerType === "mouse" ? 8 : 16) * perPixel(pane);
const apart = ([x, y]: Point, [otherX, otherY]: Point): number =>
  Math.hypot(x - otherX, y - otherY);

/** The middle of one or two pointers, and how far apart they are. */
function spread(pointers: Map<number, Point>): [Point, number] {
  const [first = [0, 0] as Point, second = first] = pointers.values();
  return [[mean([first[0], second[0]]), mean([first[1], second[1]])], apart(first, second) || 1];
}

export function press(scene: Scene, pane: Pane, event: PointerEvent, inView: boolean): void {
  if (event.button !== 0) return;
  // Or the press would take the focus from the picture, whose keys move the view.
  event.preventDefault();
  scene.focusPicture(false);
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  const [{ gesture, hands }, pixel] = [scene.looking, pixelIn(event)];
  const before = event.isPrimary ? undefined : gesture;
  if (before?.drag && before.moved) return;
  const now = new Map(before?.now).set(event.pointerId, pixel);
  const grabs = inView && !before;
  const drag = grabs ? hands?.grab(placeAt(pane, pixel), reachOf(pane, event)) : undefined;
  scene.look({ gesture: { pane, from: new Map(now), now, moved: !!before, drag } });
}

/** The gesture with this pointer's new pixel, once it has become a drag. */
function followed({ looking, look }: Scene, event: PointerEvent): Gesture | undefined {
  const [{ gesture }, pixel] = [looking, pixelIn(event)];
  const from = gesture?.from.get(event.pointerId);
  if (!gesture || !from || (!gesture.moved && apart(from, pixel) <= DRAG_PIXELS)) return undefined;
  const next = { ...gesture, moved: true, now: new Map(gesture.now).set(event.pointerId, pixel) };
  look({ gesture: next, ...NO_REPLAY });
  return next;
}

function point(scene: Scene, x: number, { pointerType }: PointerEvent): void {
  const [{ looking }, cursor] = [scene, moduleOf(scene).cursorAlong(scene.view, x)];
  if (!looking.playing && cursor !== looking.cursor) scene.look({ cursor, pointedBy: pointerType });
}

export function leave(scene: Scene, { pointerType }: PointerEvent): void {
  scene.looking.hands?.hover(undefined);
  const { replayOpen, live, pinned } = scene.looking;
  if (pointerType === "mouse" && !replayOpen && !live) scene.look({ cursor: pinned });
}

export function moveInView(scene: Scene, course: CourseState, event: PointerEvent): void {
  const { hands, replayOpen, middle } = scene.looking;
  const at = placeAt(course.view, pixelIn(event));
  if (!scene.looking.gesture) {
    hands?.hover(at);
    if (!replayOpen && !hands?.isPlacing && !course.stripHasSpots) point(scene, at[0], event);
  }
  const gesture = followed(scene, event);
  if (!gesture) return;
  const { pane, drag } = gesture;
  if (drag) {
    scene.look({ middle: mean(pane.up) });
    return drag(placeAt(pane, pixelIn(event)), false);
  }
  const [[from, wasApart], [now, isApart]] = [spread(gesture.from), spread(gesture.now)];
  const [[x, y], step] = [placeAt(pane, from), (perPixel(pane) * wasApart) / isApart];
  const left = x - now[0] * step;
  const goesUpright = middle !== undefined || Math.abs(now[1] - from[1]) > UPRIGHT_PIXELS;
  scene.look({
    across: [left, left + pane.rect[2] * step],
    middle: goesUpright ? y + (now[1] - pane.rect[3] / 2) * step : undefined,
  });
}

/** Returns the gesture, if this was its last pointer. */
function lifted(
  { looking: { gesture }, look }: Scene,
  pane: Pane,
  id: number,
): Gesture | undefined {
  if (!gesture?.now.has(id)) return undefined;
  const now = new Map([...gesture.now].filter(([other]) => other !== id));
  look({ gesture: now.size ? { ...gesture, pane, from: new Map(now), now } : undefined });
  return now.size ? undefined : gesture;
}

export function liftInView(scene: Scene, course: CourseState, event: PointerEvent): void {
  const { view } = course;
  const gesture = lifted(scene, view, event.pointerId);
  if (!gesture) return;
  const at = placeAt(gesture.pane, gesture.now.get(event.pointerId)!);
  if (gesture.moved) return gesture.drag ? gesture.drag(at, true) : keep(scene, view.across);
  // A finger that scrolls the page has tapped nothing.
  if (event.type === "pointercancel") return;
  const [reach, { hands, pinned }] = [reachOf(view, event), scene.looking];
  if (hands?.tap(at, reach)) return scene.look({ middle: mean(view.up), ...NO_REPLAY });
  const spot = moduleOf(scene).spotNear(scene.view, scene.state.run, reach, ...at);
  if (spot !== undefined) return pick(scene, spot);
  if (course.stripHasSpots) return;
  point(scene, at[0], event);
  const cursor = moduleOf(scene).cursorAlong(scene.view, at[0]);
  scene.look({ pinned: cursor === pinned ? undefined : cursor });
}

function centredOn({ view, strip }: CourseState, event: PointerEvent): Point {
  const [[x], half] = [placeAt(strip, pixelIn(event)), (view.across[1] - view.across[0]) / 2];
  return [x - half, x + half];
}

export function moveInStrip(scene: Scene, course: CourseState, event: PointerEvent): void {
  const across = centredOn(course, event);
  if (followed(scene, event)) scene.look({ across, middle: undefined });
  else if (course.stripHasSpots) point(scene, mean(across), event);
}

export function liftInStrip(scene: Scene, course: CourseState, event: PointerEvent): void {
  const gesture = lifted(scene, course.strip, event.pointerId);
  if (gesture?.moved) return keep(scene, course.view.across);
  if (!gesture || event.type === "pointercancel") return;
  const [across, reach] = [centredOn(course, event), reachOf(course.strip, event)];
  const spot = moduleOf(scene).spotNear(scene.view, scene.state.run, reach, mean(across));
  if (course.stripHasSpots && spot !== undefined) return pick(scene, spot, true);
  // A replay goes on from there.
  const cursor = moduleOf(scene).cursorAlong(scene.view, mean(across)) ?? 0;
  const playing = scene.looking.playing && { seconds: scene.view.secondsAt(cursor) ?? 0 };
  if (scene.looking.replayOpen) return scene.look({ cursor, playing });
  scene.look({ middle: undefined, ...NO_REPLAY });
  keep(scene, across);
}

/** In an embed, a plain wheel still scrolls the article. */
export function wheel(scene: Scene, { view }: CourseState, event: WheelEvent): void {
  const [x = 0, y = 0] = [event.deltaX, event.deltaY].map(
    (it) => it * (event.deltaMode ? LINE_PIXELS : 1),
  );
  const pans = event.shiftKey || Math.abs(x) > Math.abs(y);
  if (!pans && !event.ctrlKey && !scene.isExplorer) return;
  event.preventDefault();
  const { replayOpen, middle } = scene.looking;
  const [[aroundX, aroundY], by] = [placeAt(view, pixelIn(event)), (x || y) * perPixel(view)];
  const factor =
    2 ** Math.max(-0.5, Math.min(y / (event.ctrlKey ? PINCH_PIXELS : WHEEL_PIXELS), 0.5));
  const [from, to] = view.across;
  const across: Point = pans ? [from + by, to + by] : scaled(view.across, factor, aroundX);
  scene.look({ across, ...((pans || !replayOpen) && NO_REPLAY) });
  if (!pans && middle !== undefined) scene.look({ middle: mean(scaled(view.up, factor, aroundY)) });
  keepAfterRest(scene, across);
}
