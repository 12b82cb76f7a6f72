/** Tables sort by a click on a heading: up, then down, then back to their own order. */
import { html, type TemplateResult } from "lit-html";
import type { Looking, Scene } from "../scene.js";

export function sortOf({ looking: { sort } }: Scene, table: string): Looking["sort"] {
  return sort?.table === table ? sort : undefined;
}

export function heading(
  scene: Scene,
  table: string,
  column: number,
  label: unknown,
  look = "",
): TemplateResult {
  const sort = sortOf(scene, table);
  const own = sort?.column === column ? sort : undefined;
  const next = own?.descending ? undefined : { table, column, descending: !!own };
  return html`<th
    scope="col"
    class=${look}
    aria-sort=${own ? (own.descending ? "descending" : "ascending") : "none"}
  >
    <button class="sort" @click=${() => scene.look({ sort: next })}>${label}</button>
  </th>`;
}

/** Numbers go by value, and come before words and gaps either way. */
export function sorted<Row>(
  scene: Scene,
  table: string,
  rows: Row[],
  textOf: (row: Row, column: number) => string | undefined,
): Row[] {
  const sort = sortOf(scene, table);
  if (!sort) return rows;
  const sign = sort.descending ? -1 : 1;
  return rows.toSorted((...pair) => {
    const [a = "", b = ""] = pair.map((row) => textOf(row, sort.column));
    const [x, y] = [parseFloat(a), parseFloat(b)];
    return (
      Number(isNaN(x)) - Number(isNaN(y)) ||
      sign * (x - y || a.localeCompare(b, undefined, { numeric: true }))
    );
  });
}

/** A sorted table needs every row. This is a count that the wasm takes. */
export const ALL_ROWS = 2 ** 31;
