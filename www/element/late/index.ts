/** The views that only some charts have. An embed fetches those that its chart needs. */
import type { ParamInfo, State } from "../../generated/all.js";

const SOURCES = {
  list: () => import("./list-control.js"),
  grid: () => import("./grid.js"),
  along: () => import("./along.js"),
};
type Name = keyof typeof SOURCES;

export const late: { [Key in Name]?: Awaited<ReturnType<(typeof SOURCES)[Key]>> } = {};

/** Returns the download to wait for, if a chart with these controls needs one. */
export function loadViews(state: State, offered: ParamInfo[]): Promise<unknown> | undefined {
  const needs: Record<Name, unknown> = {
    list: offered.some((param) => param.fields),
    grid: state.runs[0]?.grid,
    along: offered.some((param) => param.along),
  };
  const missing = (Object.keys(needs) as Name[]).filter((name) => needs[name] && !late[name]);
  const load = async (name: Name): Promise<unknown> =>
    Object.assign(late, { [name]: await SOURCES[name]() });
  return missing.length ? Promise.all(missing.map(load)) : undefined;
}
