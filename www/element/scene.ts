/** What views are given. A view is a function of a `Scene`, and changes things only by its intents. */
import type { Drawn, ParamInfo, State, View } from "../generated/all.js";

/** A record that is being edited in a dialog: a new one at some x, or a table's cell. */
export type Subject =
  | { param: ParamInfo; x: string }
  | { param: ParamInfo; label: string; run: number; item: number | null; cells: string[] };

/** The state that is only about looking. Everything else is in the link. */
export interface Looking {
  /** The run that the controls edit. */
  run: number;
  /** The row under the crosshair. */
  cursor?: number;
  /** The crosshair was moved by keys, so its values are read out. */
  byKeys?: boolean;
  /** The pixel columns of a press in the picture and, once it is a drag, of the pointer. */
  selection?: { from: number; to?: number };
  /** A handle that is held: the pointer's place and the record's when it was taken. */
  drag?: { pointer: number; x: number; moved: boolean };
  /** The slider that is held, whose range must not move under the thumb. */
  heldSlider?: { name: string; range: number[] };
  /** Whether the folded controls are open; until then they are not made. */
  unfolded?: boolean;
  dialog?: Subject;
  /** The long list that is open. */
  search?: { id: string; typed: string | undefined; active: number };
  replayOpen?: boolean;
  /** The run's clock while a replay plays, and the page's when it was last read. */
  playing?: { seconds: number; at?: number };
  replaySpeed: number;
  sweepStopped?: boolean;
  /** Why the reader's last edit could not be made. */
  complaint?: string;
}

export interface Intents {
  /** Makes a reader's edit, which only ever writes a new link. Returns whether it could be made. */
  edit: (write: (view: View) => string, finished?: boolean) => boolean;
  look: (change: Partial<Looking>) => void;
  focusPicture: () => void;
}

export interface Scene extends Intents {
  /** The link as it was given. */
  readonly link: string;
  /** The open chart, to ask about its rows and pixels. */
  readonly view: View;
  readonly state: State;
  readonly params: ParamInfo[];
  readonly drawn: Drawn | null;
  readonly looking: Readonly<Looking>;
  readonly dark: boolean;
  readonly isExplorer: boolean;
  /** This chart's link in its canonical spelling, and the address of the explorer that opens it. */
  readonly tidyLink: string;
  readonly site: string;
  /** For screen readers: the picture in words, and the answers after an edit. */
  readonly spoken: { picture: string; news: string };
}

/** Whether the reader is offered a parameter's control, folded away or not. */
export function offers({ isExplorer, state }: Scene, param: ParamInfo): boolean {
  return isExplorer || (state.offered?.includes(param.name) ?? param.main);
}

/** Gives a parameter of the picked run a text or, with none, its default. */
export function set(scene: Scene, name: string, text?: string, finished = true): boolean {
  return scene.edit((view) => view.with(name, scene.state.run, text), finished);
}

/** The same for what belongs to the whole chart. */
export function setOption(scene: Scene, name: string, text?: string): boolean {
  return scene.edit((view) => view.with(name, 0, text));
}
