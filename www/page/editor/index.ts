/** The editor of a chart's text. Like any control, it only writes a new link. */
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { Annotation, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import { html, nothing, render, type TemplateResult } from "lit-html";
import type { Remark } from "../../generated/all.js";
import type { Context } from "../panels/context.js";
import css from "./editor.css";
import { help } from "./help.js";
import { language } from "./language.js";
import { remarks, show } from "./remarks.js";

/** Typing that rests this long is one edit, for the browser's Back. */
const PAUSE_MS = 1200;
/** The name that the editor's complaints go by. */
const CONTROL = "editor";

const styles = new CSSStyleSheet();
styles.replaceSync(css);
document.adoptedStyleSheets.push(styles);

const fromTheLink = Annotation.define<boolean>();

export class Editor {
  readonly box = Object.assign(document.createElement("section"), { className: "editor" });
  readonly #view: EditorView;
  /** The link before this spell of typing. A slider that a half-typed text lacks comes back from it. */
  #origin = "";
  /** The link that has the editor's text. */
  #link: string | undefined;
  /** What the remarks in the text are of. */
  #inspected = "";
  #mistakes: Remark[] = [];
  #pause = 0;

  constructor(
    readonly context: Context,
    readonly close: () => void,
  ) {
    this.box.ariaLabel = "Editor";
    this.#view = new EditorView({
      extensions: [
        lineNumbers(),
        history(),
        bracketMatching(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "Rules", tabindex: "0" }),
        EditorView.updateListener.of((update) => this.#updated(update)),
        language(context.tools),
        remarks,
      ],
    });
  }

  focus(): void {
    this.#view.focus();
  }

  #updated({ docChanged, focusChanged, transactions, state }: ViewUpdate): void {
    if (focusChanged) this.#finish();
    if (!docChanged || transactions.some((it) => it.annotation(fromTheLink))) return;
    const { scene, tools } = this.context;
    if (scene.edit(() => tools.withText(this.#origin, state.doc.toString()), CONTROL, false))
      this.#link = this.context.link;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#finish(), PAUSE_MS);
  }

  #finish(): void {
    const { scene, link } = this.context;
    if (this.#pause && link === this.#link && !scene.looking.complaint)
      scene.edit(() => link, CONTROL);
    clearTimeout(this.#pause);
    this.#pause = 0;
  }

  /** A text that came with a link can be undone in the editor too, so a preset loses nobody's work. */
  #follow(text: string): void {
    const { doc } = this.#view.state;
    if (text === doc.toString()) return;
    const isFirst = this.#link === undefined;
    this.#view.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      selection: { anchor: 0 },
      scrollIntoView: false,
      annotations: [
        fromTheLink.of(true),
        isFirst ? Transaction.addToHistory.of(false) : isolateHistory.of("full"),
      ],
    });
  }

  /** Called after each redraw of the chart. */
  refresh(): void {
    const { scene, tools } = this.context;
    const [{ view, state, looking, link }, text] = [scene, tools.source(scene.view)];
    if (link !== this.#link) {
      this.#follow(text ?? "");
      this.#origin = this.#link = link;
    }
    const isOfThisText = text === this.#view.state.doc.toString();
    const inspected = [link, state.run, looking.cursor, isOfThisText].join();
    if (inspected !== this.#inspected) {
      const none = { mistakes: [], values: [], branches: [] };
      const inspection = isOfThisText ? tools.inspect(view, state.run, looking.cursor) : none;
      [this.#inspected, this.#mistakes] = [inspected, inspection.mistakes];
      show(this.#view, inspection);
    }
    render(this.#render(), this.box);
  }

  #goTo({ from, to }: Remark): void {
    this.#view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.focus();
  }

  #status(): TemplateResult {
    const { state, looking, view } = this.context.scene;
    const [first, ...others] = this.#mistakes;
    const isBlamed = state.sourceIsWrong || looking.blamed === CONTROL;
    const complaint =
      (looking.touched === CONTROL && looking.complaint) || (isBlamed && state.complaint);
    if (first) {
      const line = this.#view.state.doc.lineAt(Math.min(first.from, this.#view.state.doc.length));
      return html`<p class="mistake" role="status">
        <button @click=${() => this.#goTo(first)}>Line ${line.number}</button>
        ${first.text}${others.length ? ` (And ${others.length} more.)` : nothing}
      </p>`;
    }
    if (complaint) return html`<p class="mistake" role="status">${complaint}</p>`;
    const isOnTick = looking.cursor !== undefined && !this.context.settings.sweep;
    return html`<p class="hint">
      ${isOnTick ? html`${view.read(looking.cursor)?.heading}: <span class="ran">what ran</span>, and each state's value after it.` : "Point at a tick in the chart to see what it did here."}
    </p>`;
  }

  #render(): TemplateResult {
    return html`<div class="row spread">
        <h2>Rules</h2>
        <button @click=${this.close}>Done</button>
      </div>
      ${this.#view.dom}${this.#status()}${help}`;
  }
}
