/** What CodeMirror knows of the language. The wasm's own lexer and parser say all of it. */
import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { type IndentContext, indentOnInput, indentService } from "@codemirror/language";
import { EditorState, type Extension, Prec, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap } from "@codemirror/view";
import type { Tools } from "../panels/context.js";

const WORD = /[\p{L}_][\p{L}\p{N}_]*/u;

/** One step in from the line above after its `{`, and one step back at a `}`. */
function indentation(context: IndentContext, place: number): number {
  const line = context.lineAt(place, 1);
  const above = context.lineAt(Math.max(0, line.from - (context.simulatedBreak ? 0 : 1)), -1);
  const steps = Number(/\{\s*(#.*)?$/.test(above.text)) - Number(/^\s*\}/.test(line.text));
  return Math.max(0, above.text.search(/\S|$/) + steps * context.unit);
}

/** Nothing is picked until it is asked for, so that Enter still ends a line. */
function takeCompletion(view: EditorView): boolean {
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

export function language(tools: Tools): Extension {
  const colour = ({ doc }: EditorState): DecorationSet =>
    Decoration.set(
      tools
        .colouring(doc.toString())
        .map(({ from, to, text }) => Decoration.mark({ class: `is-${text}` }).range(from, to)),
    );
  const colours = StateField.define({
    create: colour,
    update: (marks, { docChanged, state }) => (docChanged ? colour(state) : marks),
    provide: (field) => EditorView.decorations.from(field),
  });
  const complete = (context: CompletionContext): CompletionResult | null => {
    const [{ state, pos, explicit }, typed] = [context, context.matchBefore(WORD)];
    let isProse = false;
    state.field(colours).between(pos - 1, pos - 1, (_from, _to, { spec }) => {
      isProse ||= /comment|label/.test((spec as { class: string }).class);
    });
    if (isProse || !(typed || explicit)) return null;
    const others = tools.completions(state.doc.toString()).filter(([word]) => word !== typed?.text);
    // The text's own names come first.
    const options = others.map(([label, detail], index) => ({ label, detail, boost: -index / 10 }));
    return { from: typed?.from ?? pos, options };
  };
  return [
    colours,
    autocompletion({
      override: [complete],
      selectOnOpen: false,
      icons: false,
      interactionDelay: 0,
    }),
    Prec.high(keymap.of([{ key: "Tab", run: takeCompletion }])),
    indentService.of(indentation),
    indentOnInput(),
    EditorState.languageData.of(() => [{ indentOnInput: /^\s*\}$/, commentTokens: { line: "#" } }]),
  ];
}
