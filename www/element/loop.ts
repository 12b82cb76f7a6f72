/** The one loop of a chart: a link and what is looked at give a scene, and its intents give the next. */
import type { Modules } from "../api/loader.js";
import { slice } from "../api/slice.js";
import type { State, View } from "../generated/all.js";
import { renderKeepingFocus } from "./focus.js";
import { share } from "./group.js";
import { HostTheme } from "./host-theme.js";
import { OpenChart } from "./open-chart.js";
import { late, loadViews } from "./late/index.js";
import { Rest } from "./rest.js";
import { type Intents, type Looking, type Scene, shows } from "./scene.js";
import { dropStrayClicks } from "./stray-clicks.js";
import { styles } from "./styles/index.js";
import { Surface } from "./surface.js";
import { layout } from "./views/layout.js";
import { advanceReplay, NO_REPLAY } from "./views/replay.js";
import { answersInWords, pictureInWords } from "./views/spoken.js";

const countNotes = ({ remarks, runs }: State): number =>
  runs.reduce((sum, run) => sum + (run.hidden ? 0 : run.notes.length), remarks.length);

/** The element, which holds the link. */
type Host = HTMLElement & { link: string; runToPick: number };

export class Loop {
  /** What was last shown. */
  scene: Scene | undefined;
  #looking: Looking;
  /** The link that the reader's last edit wrote. Its picture keeps the axes of the one before. */
  #edited: string | undefined;
  /** What had the focus, which the chart loses while it waits for a download. */
  #focused: HTMLElement | null = null;
  #isQueued = false;
  #isUpdating = false;
  #isStale = true;
  #isNear = false;
  #frame = 0;
  readonly #rest = new Rest(() => this.#rested());
  readonly #box = document.createElement("div");
  readonly #chart: OpenChart;
  readonly #theme = new HostTheme(() => this.#request());
  readonly #surface: Surface;
  readonly #intents: Omit<Intents, "host"> = {
    edit: (write, control, finished = true) => this.#edit(write, control, finished),
    look: (change) => this.#look(change),
    focusPicture: (focusVisible) => this.#surface.focus(focusVisible),
  };

  constructor(
    readonly host: Host,
    readonly root: ShadowRoot,
    modules: Modules,
    readonly config: { site: string | undefined },
  ) {
    this.#looking = { run: host.runToPick, replaySpeed: 1 };
    dropStrayClicks(this.#box);
    this.#chart = new OpenChart(modules);
    this.#surface = new Surface(host, this.#box, (wasHidden) => {
      if (wasHidden) this.#theme.forget();
      this.#request();
    });
    if (!root.adoptedStyleSheets.includes(styles))
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, styles];
    root.append(this.#theme.probe);
  }

  /** Called whenever the element's link is set, by the reader too. */
  linkChanged(): void {
    const { link } = this.host;
    if (link !== this.#chart.link) this.#look({ complaint: undefined, sweepStopped: false });
    if (link !== this.#chart.link && link !== this.#edited) {
      this.#edited = undefined;
      // What the reader had begun was about another link.
      const { cursor, pointedBy, unfolded, replayOpen, playing, replaySpeed } = this.#looking;
      const run = this.host.runToPick;
      this.#looking = { run, cursor, pointedBy, unfolded, replayOpen, playing, replaySpeed };
    }
    this.#request();
  }

  setNear(isNear: boolean): void {
    this.#isNear = isNear;
    if (this.#isStale) this.#request();
  }

  free(): void {
    this.#isNear = false;
    cancelAnimationFrame(this.#frame);
    this.#rest.cancel();
    this.#surface.free();
    this.#chart.close();
  }

  #look(change: Partial<Looking>): void {
    const { typing, complaint } = (this.#looking = {
      ...this.#looking,
      ...("run" in change && { complaint: undefined }),
      ...change,
    });
    // A refused text lasts as long as its complaint.
    if (typing?.isRefused && !complaint) this.#looking.typing = undefined;
    this.#request();
  }

  #edit(write: (view: View) => string, control: string | undefined, finished: boolean): boolean {
    // A field also commits when it goes with the link that it showed, as on Back.
    const { link: before } = this.host;
    if (this.#isUpdating || (before !== this.scene?.link && before !== this.#edited)) return false;
    this.#look({ touched: control, complaint: undefined });
    try {
      const view = this.host.isConnected && this.#open();
      if (!view) return false;
      const link = (this.#edited = write(view));
      if (link !== this.host.link) this.host.link = link;
      // At once, so that the next edit starts from this one.
      const after = this.#open();
      if (after) share(this.host, this.#chart.module!, after, before);
      const detail = { link, finished };
      this.host.dispatchEvent(new CustomEvent("change", { bubbles: true, detail }));
      return true;
    } catch (cause) {
      const { typing } = this.#looking;
      this.#look({
        complaint: (cause as Error).message,
        typing: typing && { ...typing, isRefused: true },
      });
      return false;
    }
  }

  /** The view of the element's link; none while its module is on its way. */
  #open(): View | undefined {
    const { link } = this.host;
    const [isGrouped, { live }] = [!!this.host.getAttribute("group"), this.#looking];
    const needsPlus = isGrouped || !!live;
    if (this.#chart.isOpen(link, needsPlus)) return this.#chart.view;
    const { modules } = this.#chart;
    // The explorer is about to move to the full module, which would start a played run anew.
    const download =
      live && this.host.hasAttribute("explorer") && !modules.full()
        ? modules.loadFull()
        : this.#chart.open(link, link === this.#edited || isGrouped, needsPlus);
    if (download) this.#waitFor(download);
    this.#rest.step();
    return download ? undefined : this.#chart.view;
  }

  /** Meanwhile the last chart stays, out of reach. */
  #waitFor(download: Promise<unknown>): void {
    const { link } = this.host;
    this.#focused ??= this.#box.querySelector<HTMLElement>(":focus");
    this.#box.inert = true;
    download.then(
      () => this.#request(),
      (cause: unknown) => this.#failedToLoad(link, cause),
    );
  }

  /** A burst of changes causes one update, before the next frame. */
  #request(): void {
    this.#isStale = true;
    if (this.#isQueued) return;
    this.#isQueued = true;
    queueMicrotask(() => {
      this.#isQueued = false;
      if (!this.#isNear || !(this.#surface.hostWidth || this.host.hasAttribute("inline"))) return;
      this.#isUpdating = true;
      try {
        this.#update();
      } catch (cause) {
        this.#chart.abandon();
        this.#fail(`This chart could not be drawn: ${String(cause)}`, cause);
      } finally {
        this.#isUpdating = false;
      }
    });
  }

  #update(): void {
    cancelAnimationFrame(this.#frame);
    const view = this.#open();
    if (!view) return;
    const hasWork = !this.#looking.sweepStopped && slice(() => view.work());
    const before = this.scene;
    let scene = this.#sceneOf(view);
    const download = loadViews(scene);
    if (download) return this.#waitFor(download);
    this.#box.inert = this.#isStale = false;
    if (document.activeElement === document.body) this.#focused?.focus({ preventScroll: true });
    this.#focused = null;
    const isNewChart = scene.state.chart !== before?.state.chart;
    const hasNewParts = isNewChart || String(scene.state.parts) !== String(before.state.parts);
    if (hasNewParts) {
      this.host.toggleAttribute("inline", shows(scene, "value"));
      this.#surface.keepRoom(this.#box.isConnected ? 0 : this.#replaceFallback());
    }
    if (hasNewParts || this.#takesRoom(scene.state, before.state)) {
      // With the last picture, so that a handle on it stays in the reader's hand.
      this.#show(hasNewParts ? scene : { ...scene, drawn: before.drawn });
      this.#surface.measure();
    }
    if (shows(scene, "picture")) scene = this.#drawn(scene);
    if (isNewChart || before.state.progress !== null)
      scene = { ...scene, spoken: { picture: pictureInWords(scene), news: "" } };
    this.#show(scene);
    if (hasWork || scene.looking.playing)
      this.#frame = requestAnimationFrame((now) => this.#look(advanceReplay(scene, now)));
    this.host.dispatchEvent(new Event("draw"));
  }

  /** Whether a new note, for which none has left its room, would cover the picture's foot. */
  #takesRoom(state: State, before: State): boolean {
    return countNotes(state) > countNotes(before) && !this.#box.querySelector(".gone");
  }

  /** Also drops from what is looked at whatever this chart does not have. */
  #sceneOf(view: View): Scene {
    const [before, isExplorer] = [this.scene, this.host.hasAttribute("explorer")];
    const state = view.state(this.#looking.run, isExplorer);
    const isSameChart = state.chart === before?.state.chart;
    const { cursor, replaySpeed, replayOpen, touched, blamed } = this.#looking;
    // A mistake that was there all along, behind another, is not this control's doing.
    const isCause = !before?.state.error || state.error?.param === touched;
    const hasRow = cursor !== undefined && state.cursors > 0;
    this.#looking = !isSameChart
      ? { run: state.run, replaySpeed }
      : {
          ...this.#looking,
          run: state.run,
          blamed:
            state.complaint === before.state.complaint ? blamed : isCause ? touched : undefined,
          cursor: hasRow ? Math.min(cursor, state.cursors - 1) : undefined,
          ...(replayOpen && !state.replayable && NO_REPLAY),
        };
    return {
      ...this.#intents,
      host: this.host,
      link: this.host.link,
      tidyLink: this.#chart.tidyLink,
      site: /^https?:.*/.exec(this.host.getAttribute("site") ?? "")?.[0] ?? this.config.site ?? "",
      view,
      module: this.#chart.module!,
      state,
      params: isSameChart && !state.hasSource ? before.params : view.params(),
      drawn: null,
      looking: this.#looking,
      dark: state.theme === "auto" ? this.#theme.isDark() : state.theme === "dark",
      isExplorer,
      isMoving: isSameChart && this.#rest.isMoving,
      isEditing: this.host.hasAttribute("editing"),
      spoken: before?.spoken ?? { picture: "", news: "" },
    };
  }

  #drawn(scene: Scene): Scene {
    const { run, cursor, replayOpen, playing, live, drag, pull } = scene.looking;
    late.course?.aim(scene);
    scene.view.point(
      run,
      cursor,
      playing?.seconds,
      !!(replayOpen || live),
      !!(drag?.moved ?? pull?.now),
    );
    return { ...scene, drawn: this.#surface.draw(scene.view, scene.dark, shows(scene, "answers")) };
  }

  #show(scene: Scene): void {
    this.scene = scene;
    renderKeepingFocus(layout(scene), this.#box);
  }

  /** Returns the height that the author has held free, which the chart keeps so that the page stays put. */
  #replaceFallback(): number {
    const isGiven = this.host.matches("[height], :has(svg.tickplot-placeholder)");
    const room = isGiven ? this.host.getBoundingClientRect().height : 0;
    this.root.querySelector("slot")?.replaceWith(this.#box);
    return room;
  }

  /** Notes that have gone give up their room, and the answers are read out. */
  #rested(): void {
    const { scene } = this;
    if (!scene || this.#isStale) return;
    // Only what the reader changed is news.
    const news = scene.link === this.#edited ? answersInWords(scene.state) : "";
    this.#show({ ...scene, isMoving: false, spoken: { picture: pictureInWords(scene), news } });
  }

  #failedToLoad(link: string, cause: unknown): void {
    if (!this.#isNear || link !== this.host.link) return;
    this.host.dispatchEvent(new Event("error"));
    // The last chart is not this link's, so it must not stay in its place.
    this.#chart.clear();
    this.#fail("This chart could not be loaded. Check your connection.", cause);
  }

  /** A fault in one chart must not leave it blank, nor touch the others on its page. */
  #fail(complaint: string, cause: unknown): void {
    console.error(complaint, cause);
    // Before the first chart, the author's own content stays.
    if (!this.#chart.view || !this.#box.isConnected) return;
    this.#box.inert = false;
    const scene = this.#sceneOf(this.#chart.view);
    this.#show({
      ...scene,
      looking: { ...scene.looking, complaint, touched: undefined, hasFailed: true },
    });
    this.host.dispatchEvent(new Event("draw"));
  }
}
