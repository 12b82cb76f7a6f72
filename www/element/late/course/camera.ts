/** Moves the view along a course. It is only looked at while it moves, and then kept in the link. */
import type { CourseModule } from "../../../api/loader.js";
import type { CourseState, Pane, View } from "../../../generated/all.js";
import type { Point, Scene } from "../../scene.js";
import { NO_REPLAY } from "../../views/replay.js";

/** A wheel's turn is over once it has rested this long. */
const WHEEL_REST_MS = 250;

const resting = new WeakMap<View, number>();

/** A module that shows a course has these. */
export const moduleOf = (scene: Scene): CourseModule => scene.module as CourseModule;

export function courseOf(scene: Scene): CourseState | null {
  return scene.state.hasCourse ? moduleOf(scene).course(scene.view, scene.state.run) : null;
}

export const perPixel = ({ across, rect }: Pane): number => (across[1] - across[0]) / rect[2];
export const mean = ([from, to]: Point): number => (from + to) / 2;

/** The place at a pixel, counted from a pane's own corner. */
export function placeAt(pane: Pane, [x, y]: Point): Point {
  return [pane.across[0] + x * perPixel(pane), pane.up[1] - y * perPixel(pane)];
}

/** Called before each picture. */
export function aim({ module, view, state, looking }: Scene): void {
  const across = state.hasCourse ? looking.across : undefined;
  // Reset zoom also lets the view follow the path again.
  const middle = across || state.zoomed ? looking.middle : undefined;
  module.aim?.(view, Float64Array.from(across ?? []), middle);
}

/** A range, `factor` times as wide, in which `around` stays where it is. */
export function scaled([from, to]: Point, factor: number, around = mean([from, to])): Point {
  return [around + (from - around) * factor, around + (to - around) * factor];
}

/** In the explorer it is no edit of its own: Back undoes it with the next. */
export function keep(scene: Scene, across: Point): void {
  clearTimeout(resting.get(scene.view));
  scene.edit((view) => moduleOf(scene).withView(view, ...across), undefined, !scene.isExplorer);
  scene.look({ across: undefined });
}

export function keepAfterRest(scene: Scene, across: Point): void {
  clearTimeout(resting.get(scene.view));
  const keepIfThere = (): void => {
    if (scene.host.link === scene.link) keep(scene, across);
    else scene.look({ across: undefined });
  };
  resting.set(scene.view, setTimeout(keepIfThere, WHEEL_REST_MS));
}

/** The crosshair would pull the view back to itself. A replay keeps following. */
export function zoom(scene: Scene, { across }: Pane, factor: number): void {
  if (!scene.looking.replayOpen) scene.look(NO_REPLAY);
  keep(scene, scaled(across, factor));
}

export function pick(scene: Scene, spot: number, centres = false): void {
  scene.look({ middle: undefined, ...NO_REPLAY });
  scene.edit((view) => moduleOf(scene).withSpot(view, scene.state.run, spot, centres));
}

/** Goes to the spot before or after the picked one or, with none picked, to the nearest. */
export function pickNext(scene: Scene, { picked, spots, view }: CourseState, by: number): void {
  const spot =
    picked === null
      ? moduleOf(scene).spotNear(scene.view, scene.state.run, Infinity, mean(view.across))
      : picked + by;
  if (spot !== undefined && spot >= 0 && spot < spots) pick(scene, spot);
}
