/** What a screen reader is told. */
import type { State } from "../../generated/all.js";
import type { Scene } from "../scene.js";

export function pictureInWords({ state, view, drawn }: Scene): string {
  const keys = drawn?.axis ? " Arrow keys read values; plus and minus zoom." : "";
  return `${state.title} ${view.summary()}${keys}`;
}

export function answersInWords({ runs, error }: State): string {
  const lines = runs
    .filter((run) => !run.hidden)
    .map(({ label, answers }) => {
      const texts = answers
        .filter((answer) => answer.headline)
        .map((it) => `${it.label} ${it.text} ${it.value === null ? "" : it.unit}`);
      return `${runs.length > 1 ? `${label}: ` : ""}${texts.join(", ")}.`;
    });
  return error ? "" : lines.join(" ");
}
