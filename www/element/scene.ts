/** What views are given. A view is a function of a `Scene`, and changes things only by its intents. */
import type { Module } from "../api/loader.js";
import type { Drawn, Handle, Hold, Lane, Pane, ParamInfo, State, View } from "../generated/all.js";

/** A record that is being edited in a dialog: a new one at some x, or a table's cell. */
export type Subject =
  | { param: ParamInfo; x: string; row: string }
  | { param: ParamInfo; label: string; run: number; item: number | null; cells: string[] };

/** By what a key's bar is held. A new one grows from where the press was. */
export type Grip = "start" | "bar" | "end" | "new";

/** A press that moves further than this is a drag, not a click. */
export const DRAG_PIXELS = 5;

export type Point = [x: number, y: number];

/** What the explorer adds to a course, so that it can be built. Places are in the course's units. */
export interface Hands {
  /** Whether a tap places something. */
  isPlacing: boolean;
  /** What to mark, by its left, bottom, right and top. */
  outlines: number[][];
  hover: (at: Point | undefined) => void;
  /** Returns whether it meant something. */
  tap: (at: Point, reach: number) => boolean;
  /** What a drag from there moves, if not the view. */
  grab: (at: Point, reach: number) => ((to: Point, finished: boolean) => void) | undefined;
  /** `middle` is that of the view. Returns whether it took the key. */
  key: (event: KeyboardEvent, middle: Point) => boolean;
}

/** Fingers or a mouse on a course. */
export interface Gesture {
  /** The view and each pointer's pixel when the last of them came or went, and their pixels now. */
  pane: Pane;
  from: Map<number, Point>;
  now: Map<number, Point>;
  moved: boolean;
  drag?: ReturnType<Hands["grab"]>;
}

/** The state that is only about looking. Everything else is in the link. */
export interface Looking {
  /** The run that the controls edit. */
  run: number;
  /** The row under the crosshair. */
  cursor?: number;
  /** What put it there. Only a mouse takes it along when it leaves, and keys have it read out. */
  pointedBy?: string;
  /** The pixel columns of a press in the picture and, once it is a drag, of the pointer. */
  selection?: { from: number; to?: number };
  /** Takes the next selection, in place of a zoom. */
  picker?: (from: number, to: number) => void;
  /** A handle as it was when it was taken, and the pointer's place then. */
  drag?: { handle: Handle; pointer: number; moved: boolean };
  /** A lane as it was when one of its bars was taken, and that bar once it has moved. */
  pull?: { lane: Lane; item: number; grip: Grip; held: Hold; pixel: number; now?: Hold };
  gesture?: Gesture;
  /** A course's range of x, until the gesture ends and the link takes it. */
  across?: Point;
  /** The y in the middle of a course's view, once the reader has set it. */
  middle?: number;
  hands?: Hands;
  /** Whether an embed shows the text that declares it. */
  sourceOpen?: boolean;
  /** The slider that is held, whose range must not move under the thumb. */
  heldSlider?: { name: string; range: number[] };
  /** The one field whose text is not the link's: it is being typed, or it was refused. */
  typing?: { id: string; text: string; isRefused?: boolean };
  /** Whether the folded controls are open; until then they are not made. */
  unfolded?: boolean;
  dialog?: Subject;
  /** The table that is sorted, and by which column. */
  sort?: { table: string; column: number; descending: boolean };
  /** How many rows of a long table have been asked for. */
  tableRows?: number;
  /** The long list that is open. */
  search?: { id: string; typed: string | undefined; active: number };
  replayOpen?: boolean;
  /** The run's clock while a replay plays, and the page's when it was last read. */
  playing?: { seconds: number; at?: number };
  /** While the reader plays: the tick that they asked to start from. Each play has one such object. */
  live?: { from: number };
  /** The row that a click in a course has left the crosshair on. */
  pinned?: number;
  replaySpeed: number;
  sweepStopped?: boolean;
  /** Why the reader's last edit could not be made. */
  complaint?: string;
  /** That complaint is about the chart itself, which may work if it is tried again. */
  hasFailed?: boolean;
  /** The control of the reader's last edit. */
  touched?: string;
  /** The control whose edit brought the link's mistake about. */
  blamed?: string;
}

export interface Intents {
  /** The element, for what outlasts a scene and needs the latest. */
  readonly host: HTMLElement & { readonly link: string; readonly scene?: Scene };
  /**
   * Makes a reader's edit, which only ever writes a new link. Returns whether it could be made.
   * What is wrong with it is said beside its `control`, or else over the picture.
   */
  edit: (write: (view: View) => string, control?: string, finished?: boolean) => boolean;
  look: (change: Partial<Looking>) => void;
  /** After a press in it, the focus needs no ring. */
  focusPicture: (focusVisible?: false) => void;
}

export interface Scene extends Intents {
  /** The link as it was given. */
  readonly link: string;
  /** The open chart, to ask about its rows and pixels. */
  readonly view: View;
  readonly module: Module;
  readonly state: State;
  readonly params: ParamInfo[];
  readonly drawn: Drawn | null;
  readonly looking: Readonly<Looking>;
  readonly dark: boolean;
  readonly isExplorer: boolean;
  /** This link came soon after another of its chart, as from a slider. */
  readonly isMoving: boolean;
  /** The explorer has the chart's text open, and says there what is wrong with it. */
  readonly isEditing: boolean;
  /** This chart's link in its canonical spelling, and the address of the explorer that opens it. */
  readonly tidyLink: string;
  readonly site: string;
  /** For screen readers: the picture in words, and the answers after an edit. */
  readonly spoken: { picture: string; news: string };
}

/** The address at which the explorer opens this chart. */
export function inExplorer({ site, tidyLink }: Scene, query?: string): string {
  return `${site.split("#")[0]}${query ? (site.includes("?") ? "&" : "?") + query : ""}#${tidyLink}`;
}

/** Whether one of the link's `parts` is shown. The explorer has all but those that its tools give. */
export function shows({ isExplorer, state }: Scene, part: string): boolean {
  return isExplorer ? part !== "table" && part !== "value" : state.parts.includes(part);
}

/** Whether the reader is offered a parameter's control, folded away or not. */
export function offers({ isExplorer, state }: Scene, param: ParamInfo): boolean {
  return isExplorer || (state.offered?.includes(param.name) ?? param.main);
}

/** Gives a parameter of the picked run a text or, with none, its default. */
export function set(scene: Scene, name: string, text?: string, finished = true): boolean {
  return scene.edit((view) => view.with(name, scene.state.run, text), name, finished);
}

/** The same for what belongs to the whole chart. */
export function setOption(scene: Scene, name: string, text?: string): boolean {
  return scene.edit((view) => view.with(name, 0, text));
}
