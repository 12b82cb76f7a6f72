/** What is inside `<tickplot-chart>`: the state of one chart, and the order of a redraw. */
import { render } from "lit-html";
import { type ParamInfo, type State, View } from "../generated/view.js";
import { Editor } from "./editor.js";
import { HostTheme } from "./host-theme.js";
import { layout } from "./layout.js";
import { Picture } from "./picture.js";
import { Replay } from "./replay.js";
import type { ChartChange, TickplotChart } from "./tickplot-chart.js";
import { styles } from "./styles/index.js";

export { default as initView } from "../generated/view.js";

/** How much of a frame a sweep may take. */
const SLICE_MS = 7;
/** Answers are read out once a slider has rested this long. */
const ANNOUNCE_AFTER_MS = 400;

export class Widget {
  view = new View();
  state: State = this.view.state(0, false);
  params: ParamInfo[] = [];
  /** The canonical link or, while it has a mistake, the link as it is. None without a chart. */
  link: string | undefined;
  /** The run that the controls edit. */
  run = 0;
  /** Why the reader's last edit could not be made. */
  complaint = "";
  announcement = "";
  sweepStopped = false;
  /** The slider that is being held, whose range must not move under the thumb. */
  heldSlider: [name: string, range: number[]] | undefined;
  /** Whether the folded controls have been opened; until then they are not made. */
  unfolded = false;
  readonly box = document.createElement("div");
  readonly picture = new Picture(this);
  readonly replay = new Replay(this);
  readonly editor = new Editor(this);
  readonly theme = new HostTheme(() => this.redraw());
  #opened: string | undefined;
  #editing = false;
  #queued = false;
  #stale = true;
  #near = false;
  #freed = false;
  #announcing = 0;

  constructor(
    readonly host: TickplotChart,
    readonly root: ShadowRoot,
    readonly config: { site: string | undefined },
  ) {
    if (!root.adoptedStyleSheets.includes(styles))
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, styles];
    root.append(this.theme.probe);
    this.picture.watch(host);
  }

  get isExplorer(): boolean {
    return this.host.hasAttribute("explorer");
  }

  get dark(): boolean {
    return this.state.theme === "auto" ? this.theme.isDark() : this.state.theme === "dark";
  }

  /** Whether the reader is offered a parameter's control, folded away or not. */
  offers(param: ParamInfo): boolean {
    return this.isExplorer || (this.state.offered?.includes(param.name) ?? param.main);
  }

  /** Called for every new link, the reader's own too. */
  show(link: string): void {
    if (link === this.#opened && !this.#editing) return this.redraw();
    this.#opened = undefined;
    this.picture.holdsAxes = this.#editing;
    this.complaint = "";
    this.sweepStopped = false;
    this.redraw();
  }

  /** Makes a reader's edit. A control only ever writes a new link. */
  edit(write: (view: View) => string, finished = true): boolean {
    try {
      this.#open();
      const link = write(this.view);
      this.#editing = true;
      if (link !== this.host.link) this.host.link = link;
      else this.complaint = "";
      this.#editing = false;
      this.#open();
      this.host.dispatchEvent(
        new CustomEvent<ChartChange>("change", { bubbles: true, detail: { link, finished } }),
      );
    } catch (cause) {
      this.complaint = (cause as Error).message;
    }
    this.redraw();
    return !this.complaint;
  }

  /** Gives a parameter a text or, with none, its default. */
  set(name: string, text: string | undefined, finished = true, run = this.run): boolean {
    return this.edit((view) => view.with(name, run, text), finished);
  }

  /** Turns the controls to another run. */
  pickRun(run: number): void {
    this.run = run;
    this.redraw();
  }

  setNear(near: boolean): void {
    this.#near = near;
    if (!near) this.replay.pause();
    if (this.#stale) this.redraw();
  }

  /** A burst of changes causes one redraw, before the next frame. */
  redraw(): void {
    this.#stale = true;
    if (this.#queued) return;
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      if (this.#freed || !this.#near || !this.picture.hostWidth) return;
      this.#stale = false;
      try {
        this.#update();
      } catch (cause) {
        this.#recover(cause);
      }
    });
  }

  free(): void {
    this.#freed = true;
    clearTimeout(this.#announcing);
    this.replay.pause();
    this.picture.unwatch();
    this.view.free();
  }

  #open(): void {
    if (this.#opened === this.host.link) return;
    this.#opened = this.host.link;
    this.view.open(this.#opened, this.picture.holdsAxes);
    this.link = this.view.link();
    clearTimeout(this.#announcing);
    this.#announcing = setTimeout(() => this.#announce(), ANNOUNCE_AFTER_MS);
  }

  #update(): void {
    this.#open();
    const deadline = performance.now() + SLICE_MS;
    while (!this.sweepStopped && this.view.work()) {
      if (performance.now() < deadline) continue;
      requestAnimationFrame(() => this.redraw());
      break;
    }
    const before = this.state;
    this.state = this.view.state(this.run, this.isExplorer);
    this.run = this.state.run;
    const isNewChart = this.state.chart !== before.chart;
    if (isNewChart) {
      this.params = this.view.params();
      this.unfolded = false;
      this.editor.close();
    }
    if (isNewChart || !this.state.replayable) this.replay.close();
    const isFirst = !this.box.isConnected;
    if (isFirst) this.root.querySelector("slot")?.replaceWith(this.box);
    if (isFirst || isNewChart) {
      this.#render();
      this.picture.measure();
    }
    this.picture.draw();
    if (isNewChart || before.progress !== null) this.picture.describe();
    this.#render();
    this.host.dispatchEvent(new Event("draw"));
  }

  #render(): void {
    render(layout(this), this.box);
  }

  #announce(): void {
    if (this.#stale) return;
    this.picture.describe();
    const lines = this.state.runs
      .filter((run) => !run.hidden)
      .map(({ label, answers }) => {
        const headlines = answers.filter((answer) => answer.headline);
        const texts = headlines.map(
          (it) => `${it.label} ${it.text} ${it.value === null ? "" : it.unit}`,
        );
        return `${this.state.runs.length > 1 ? `${label}: ` : ""}${texts.join(", ")}.`;
      });
    // Only what the reader changed is news.
    this.announcement = this.picture.holdsAxes && !this.state.error ? lines.join(" ") : "";
    this.#render();
  }

  /** A fault of ours in one chart must not leave it blank, nor touch the others on its page. */
  #recover(cause: unknown): void {
    console.error(cause);
    this.view = new View();
    this.state = this.view.state(0, false);
    this.#opened = this.link = undefined;
    this.complaint = `This chart could not be drawn: ${String(cause)}`;
    this.#render();
  }
}
