/** Opens a level and a replay by drop, paste or picker. Nothing leaves the browser. */
import { html, nothing, type TemplateResult } from "lit-html";
import { bytesOf, type FileContents, openLevel } from "../../api/levels.js";
import type { Brought, LevelFile } from "../../generated/all.js";
import type { Context } from "../panels/context.js";

interface Said {
  text: string;
  isError: boolean;
}

export class Files {
  #said: Said[] = [];
  /** Tells the opening that is under way from one that was stopped. */
  #opening: { progress: number } | undefined;
  /** A level that is too large for a link, of which a stretch is on offer. */
  #tooLarge: LevelFile | undefined;
  /** A replay that came before its level, or that does not fit the open one. */
  #early: Uint8Array | undefined;

  constructor(readonly context: Context) {
    const isOpen = (): boolean => context.scene.state.hasCourse && context.chart.checkVisibility();
    const hasFiles = ({ dataTransfer, target }: DragEvent): boolean =>
      isOpen() && !!dataTransfer?.types.includes("Files") && !(target as Element).closest(".panel");
    document.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
    document.addEventListener(
      "drop",
      (event) => hasFiles(event) && this.#take(event, event.dataTransfer),
    );
    document.addEventListener("paste", (event) => {
      const isInField = (event.composedPath()[0] as Element).matches(
        "input:not([type=file]), textarea",
      );
      if (isOpen() && !isInField) this.#take(event, event.clipboardData);
    });
  }

  /** What was said is about a chart that is gone. */
  leave(): void {
    this.#tooLarge?.free();
    [this.#said, this.#opening, this.#tooLarge] = [[], undefined, undefined];
  }

  #take(event: Event, data: DataTransfer | null): void {
    event.preventDefault();
    void this.#open(data?.files.length ? [...data.files] : [data?.getData("text") ?? ""]);
  }

  #say(text: string, isError = false): void {
    this.context.change(() => this.#said.push({ text, isError }));
  }

  /** Returns whether the chart took it. */
  #bring({ link, message }: Brought): boolean {
    const { scene } = this.context;
    scene.look({ middle: undefined, cursor: undefined, replayOpen: false, playing: undefined });
    const isTaken = link !== null && scene.edit(() => link);
    if (isTaken || link === null) this.#say(message);
    return isTaken;
  }

  #bringReplay(bytes: Uint8Array): void {
    const { tools, scene } = this.context;
    const brought = tools.bringReplay(scene.view, scene.state.run, bytes);
    this.#early = brought.isStray ? bytes : undefined;
    this.#bring(brought);
  }

  #bringLevel(level: LevelFile, from?: number): boolean {
    if (!this.#bring(level.bring(this.context.scene.view, from))) return false;
    if (this.#early) this.#bringReplay(this.#early);
    return true;
  }

  async #openLevel(bytes: Uint8Array, opening: { progress: number }): Promise<void> {
    const level = await openLevel(this.context.tools, bytes, (progress) => {
      this.context.change(() => (opening.progress = progress));
      return this.#opening === opening;
    });
    this.#tooLarge = level;
    if (!this.#bringLevel(level)) return;
    this.#tooLarge = undefined;
    level.free();
  }

  async #read(files: FileContents[], opening: { progress: number }): Promise<void> {
    const { tools } = this.context;
    const all = await Promise.all(files.map((file) => bytesOf(tools, file)));
    const replays = all.filter((bytes) => tools.isReplay(bytes));
    const [level, ...more] = all.filter((bytes) => !replays.includes(bytes));
    if (more.length || replays.length > 1)
      throw new Error("Open one level and one replay at a time.");
    const [replay] = replays;
    if (replay && !level && !tools.showsExample(this.context.scene.view))
      return this.#bringReplay(replay);
    this.#early = replay ?? this.#early;
    if (level) return this.#openLevel(level, opening);
    // So that a bad file is refused now.
    const { view, state } = this.context.scene;
    this.#early = undefined;
    tools.bringReplay(view, state.run, replay!);
    this.#early = replay;
    this.#say("That is a replay. Now open the level that it was made for.");
  }

  async #open(files: FileContents[]): Promise<void> {
    this.leave();
    const opening = (this.#opening = { progress: 0 });
    try {
      await this.#read(files, opening);
    } catch (cause) {
      if (this.#opening === opening) this.#say((cause as Error).message, true);
    }
    if (this.#opening === opening) this.context.change(() => (this.#opening = undefined));
  }

  #picked({ target }: Event): void {
    const input = target as HTMLInputElement;
    if (input.files?.length) void this.#open([...input.files]);
    // So that the same file can be picked again.
    input.value = "";
  }

  #openStretch(event: SubmitEvent, level: LevelFile): void {
    event.preventDefault();
    const typed = new FormData(event.target as HTMLFormElement).get("from") as string;
    const from = this.context.tools.parseNumber(typed.replace("%", "").trim() || "0");
    this.#said = [];
    try {
      if (!(from >= 0 && from < 100)) throw new Error("From must be a number from 0 to 99.");
      this.#bringLevel(level, from);
    } catch (cause) {
      this.#say((cause as Error).message, true);
    }
  }

  #stretch(level: LevelFile): TemplateResult {
    return html`<form
      class="row"
      @submit=${(event: SubmitEvent) => this.#openStretch(event, level)}
    >
      <label class="inline"
        >From <input class="short" name="from" inputmode="decimal" value="0" />%</label
      >
      <button>Open a stretch</button>
    </form>`;
  }

  render(): TemplateResult {
    const [progress, level] = [this.#opening?.progress, this.#tooLarge];
    const words = (isError: boolean): string =>
      this.#said.flatMap((said) => (said.isError === isError ? said.text : [])).join(" ");
    return html`<div class="row files">
        <label
          class="button primary"
          title="A .gmd level, and a .gdr, .gdr2 or .slc replay. You can also drop them on the page."
        >
          Open level or replay
          <input type="file" multiple @change=${(event: Event) => this.#picked(event)} />
        </label>
        <input
          aria-label="Paste a level string"
          placeholder="or paste one"
          autocomplete="off"
          @paste=${(event: ClipboardEvent) => this.#take(event, event.clipboardData)}
          @change=${({ target }: Event) => this.#open([(target as HTMLInputElement).value])}
        />
      </div>
      ${progress ? html`<div class="row"><progress aria-label="Opening the level" .value=${progress}></progress><button @click=${() => this.context.change(() => this.leave())}>Stop</button></div>` : nothing}
      <p role="status">${words(false)}</p>
      ${words(true) ? html`<p role="alert">${words(true)}</p>` : nothing}
      ${level ? this.#stretch(level) : nothing}`;
  }
}
