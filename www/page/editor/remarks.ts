/** Shows in the text what the chart says about it: mistakes, values, and the branches that ran. */
import { setDiagnostics } from "@codemirror/lint";
import { type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Inspection } from "../../generated/all.js";

class Value extends WidgetType {
  constructor(readonly text: string) {
    super();
  }

  override eq(other: Value): boolean {
    return other.text === this.text;
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement("span"), {
      className: "value",
      textContent: this.text,
    });
  }
}

const replace = StateEffect.define<DecorationSet>();

export const remarks = StateField.define({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(replace))?.value ?? marks.map(changes),
  provide: (field) => EditorView.outerDecorations.from(field),
});

export function show(view: EditorView, { mistakes, values, branches }: Inspection): void {
  const marks: Range<Decoration>[] = [
    ...branches.map(({ from, to, text }) => Decoration.mark({ class: text }).range(from, to)),
    ...values.map(({ to, text }) =>
      Decoration.widget({ widget: new Value(text), side: 1 }).range(view.state.doc.lineAt(to).to),
    ),
  ];
  const diagnostics = mistakes.map(({ from, to, text }) => ({
    from,
    to,
    severity: "error" as const,
    message: text,
  }));
  view.dispatch(setDiagnostics(view.state, diagnostics), {
    effects: replace.of(Decoration.set(marks, true)),
  });
}
