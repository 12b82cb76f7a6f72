import { html, nothing, type TemplateResult } from "lit-html";
import { type Option, select } from "../fields.js";
import type { Context } from "./context.js";

export function sweep(context: Context): TemplateResult {
  const { widget } = context;
  const [name = "", ...range] = widget.view.textOf("sweep", 0)?.split(":") ?? [];
  const params = widget.params.filter(
    (param, index) =>
      param.name === name ||
      (["number", "choice"].includes(param.kind) && widget.state.controls[index]?.applies),
  );
  const swept = params.find((param) => param.name === name);
  const table = swept && widget.view.table(0);
  const answers = table?.columns.slice(1).map(({ key, label }): Option => [key, label]) ?? [];

  // `plot` and `zoom` speak of another table once a sweep starts or ends.
  const choose = (next: string): boolean =>
    context.setAll({
      ...(name && next ? {} : { plot: undefined }),
      zoom: undefined,
      sweep: next || undefined,
    });
  const limits = [swept?.min, swept?.max];
  const narrow = (event: Event): void => {
    const typed = [...(event.currentTarget as Element).querySelectorAll("input")].map((input) =>
      input.value.trim(),
    );
    const parts = typed.map((text, index) => text || String(limits[index] ?? "")).filter(Boolean);
    widget.set("sweep", typed.some(Boolean) ? [name, ...parts].join(":") : name, true, 0);
  };
  return html`<p class="hint">Plot any answer against any parameter. The best value is marked.</p>
    <div class="row">
      <label
        >Parameter to sweep
        ${select([["", "None"], ...params.map((param): Option => [param.name, param.label])], name, choose)}</label
      >
      ${swept ? html`<label>Answer to plot ${select(answers, table?.y ?? "", (key) => widget.set("plot", key, true, 0))}</label>` : nothing}
      ${
        swept?.kind === "number"
          ? html`<div class="row" @change=${narrow}>
              ${["From", "To", "Step"].map((label, index) => html`<label>${label} <input class="short" placeholder=${limits[index] ?? "auto"} .value=${range[index] ?? ""} /></label>`)}
            </div>`
          : nothing
      }
    </div>`;
}
