/** What a screen reader is told. */
import type { State } from "../../generated/all.js";
import { late } from "../late/index.js";
import type { Scene } from "../scene.js";

export function pictureInWords({ state, view, drawn }: Scene): string {
  const usual = drawn?.axis ? " Arrow keys read values; plus and minus zoom." : "";
  const keys = (state.hasCourse && late.course?.KEYS) || usual;
  return `${state.title} ${view.summary()}${keys}`;
}

export function answersInWords({ runs, error, headings }: State): string {
  const lines = runs
    .filter((run) => !run.hidden)
    .map(({ label, answers }) => {
      const texts = headings
        .flatMap(([index]) => answers[index] ?? [])
        .map((it) => `${it.label} ${it.text} ${it.value === null ? "" : it.unit}`);
      return `${runs.length > 1 ? `${label}: ` : ""}${texts.join(", ")}.`;
    });
  return error ? "" : lines.join(" ");
}
