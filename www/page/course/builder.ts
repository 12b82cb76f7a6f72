/** Builds a course by hand: what a tap, a drag and a key do to it, and how to undo that. */
import type { Hands, Point } from "../../element/scene.js";
import type { Change, Part, PartId } from "../../generated/all.js";
import type { Context } from "../panels/context.js";

/** A piece of the palette by its id, a click, or with neither what is already there. */
export type Tool = number | "click" | "move";

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
/** With Shift, an arrow moves an object by this share of a step. */
const FINE_STEP = 1 / 6;
const MOST_UNDONE = 200;
const LEAST_CELL_PIXELS = 22;

const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

export class Builder implements Hands {
  tool: Tool = "move";
  #held: PartId | null = null;
  #cell: Point | undefined;
  /** The links before each edit, and after each that was undone. */
  readonly past: string[] = [];
  readonly future: string[] = [];
  /** The link that was last built, until the chart leaves it. */
  #built: string | undefined;

  constructor(readonly context: Context) {}

  get held(): Part | null {
    const { tools, scene } = this.context;
    return this.#held && tools.part(scene.view, scene.state.run, this.#held);
  }

  get isPlacing(): boolean {
    return this.tool !== "move";
  }

  get outlines(): number[][] {
    const cell = this.#cell && [...this.#cell, ...this.#cell.map((it) => it + 1)];
    return [this.held?.sides, cell].filter((sides) => !!sides);
  }

  /** Called when the chart has gone to a link that was not built here. Undo then brings the build back. */
  leave(): void {
    if (this.#built) this.past.push(this.#built);
    [this.#held, this.#built] = [null, undefined];
  }

  #show(): void {
    this.context.scene.look({});
  }

  choose(tool: Tool): void {
    [this.tool, this.#cell] = [tool === this.tool ? "move" : tool, undefined];
    this.context.scene.look({ complaint: undefined });
    if (typeof this.tool === "number") this.#comeNear();
  }

  /** Zooms in until a finger can hit a cell, and keeps the start in view if it is. */
  #comeNear(): void {
    const { tools, scene } = this.context;
    const course = tools.course(scene.view, scene.state.run);
    if (!course) return;
    const [[from, to], span] = [course.view.across, course.view.rect[2] / LEAST_CELL_PIXELS];
    const left = from < course.strip.across[0] ? course.strip.across[0] : (from + to - span) / 2;
    if (to - from > span + 1)
      scene.edit((view) => tools.withView(view, left, left + span), undefined, false);
  }

  #remember(link: string): void {
    if (link === this.context.link) return;
    this.past.push(link);
    this.past.splice(0, this.past.length - MOST_UNDONE);
    this.future.length = 0;
    this.#built = this.context.link;
  }

  #write(change: Change, finished: boolean): void {
    const { tools, scene } = this.context;
    const write: Parameters<typeof scene.edit>[0] = (view) => {
      const { link, held } = tools.changed(view, scene.state.run, change);
      this.#held = held;
      return link;
    };
    scene.edit(write, undefined, finished);
  }

  change(change: Change): void {
    const before = this.context.link;
    this.#write(change, true);
    this.#remember(before);
  }

  #travel(from: string[], to: string[]): void {
    const now = this.context.link;
    while (from.at(-1) === now) from.pop();
    const link = from.pop();
    this.#held = null;
    if (link === undefined || !this.context.scene.edit(() => link)) return;
    to.push(now);
    this.#built = link;
  }

  undo(): void {
    this.#travel(this.past, this.future);
  }

  redo(): void {
    this.#travel(this.future, this.past);
  }

  #partAt(at: Point, reach: number): Part | null {
    const { tools, scene } = this.context;
    return tools.partAt(scene.view, scene.state.run, reach, ...at);
  }

  hover(at: Point | undefined): void {
    const cell =
      typeof this.tool === "number" ? at?.map((it) => Math.floor(Math.max(it, 0))) : undefined;
    if (isSame(cell, this.#cell)) return;
    this.#cell = cell as Point | undefined;
    this.#show();
  }

  tap(at: Point, reach: number): boolean {
    const [{ tool }, part] = [this, this.#partAt(at, reach)];
    if (typeof tool === "number") this.change({ place: [tool, ...at] });
    else if (part && "input" in part.id) this.#write({ pick: part.id }, false);
    else if (tool === "click") this.change({ click: at[0] });
    else this.#held = part?.id ?? null;
    this.#show();
    return tool !== "move" || !!part;
  }

  /** An object is only dragged once it is held, or no full level could be panned. */
  grab(from: Point, reach: number): ReturnType<Hands["grab"]> {
    const part = this.#partAt(from, reach);
    if (!part || !("input" in part.id || isSame(part.id, this.#held))) return undefined;
    const before = this.context.link;
    let last = part.at;
    return (to, finished) => {
      const along = (axis: 0 | 1): number => {
        const step = part.steps[axis];
        return part.at[axis] + (step && Math.round((to[axis] - from[axis]) / step) * step);
      };
      const next: Point = [along(0), along(1)];
      if (finished || !isSame(next, last)) this.#write({ move: [part.id, ...next] }, finished);
      last = next;
      if (finished) this.#remember(before);
    };
  }

  nudge({ id, at, steps }: Part, [right, up]: Point): void {
    this.change({ move: [id, at[0] + right * steps[0], at[1] + up * steps[1]] });
  }

  key(event: KeyboardEvent, middle: Point): boolean {
    const { held } = this;
    const [name, arrow] = [event.key.toLowerCase(), ARROWS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    const size = !event.shiftKey ? 1 : held?.sides ? FINE_STEP : 10;
    if (name === "enter") this.tap(middle, 1);
    else if (name === "escape" && (held || this.isPlacing))
      [this.#held, this.tool] = [null, "move"];
    else if (!held) return false;
    else if (arrow) this.nudge(held, [arrow[0] * size, arrow[1] * size]);
    else if (name === "r") this.change({ turn: held.id });
    else if (name === "f") this.change({ flip: held.id });
    else if (name === "delete" || name === "backspace") this.change({ remove: held.id });
    else return false;
    this.#show();
    return true;
  }
}
