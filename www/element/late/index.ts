/** The views that only some charts have. An embed fetches those that its chart needs. */
import { offers, type Scene, shows } from "../scene.js";

const SOURCES = {
  list: () => import("./list-control.js"),
  tables: () => import("./tables.js"),
  cellForm: () => import("./cell-form.js"),
  along: () => import("./along.js"),
  course: () => import("./course/index.js"),
  play: () => import("./play/index.js"),
  lanes: () => import("./lanes.js"),
  source: () => import("./source.js"),
};
type Name = keyof typeof SOURCES;

export const late: { [Key in Name]?: Awaited<ReturnType<(typeof SOURCES)[Key]>> } = {};

/** Returns the download to wait for, if a scene needs one. */
export function loadViews(scene: Scene): Promise<unknown> | undefined {
  const offered = scene.params.filter((param) => offers(scene, param));
  const grid = shows(scene, "picture") ? scene.state.runs[0]?.grid : null;
  const needs: Record<Name, unknown> = {
    list: offered.some((param) => param.fields),
    tables: grid ?? shows(scene, "table"),
    cellForm: grid?.edits,
    along: offered.some((param) => param.along),
    course: scene.state.hasCourse && shows(scene, "picture"),
    play: scene.looking.live,
    lanes: offered.some((param) => param.kind === "ticks"),
    source: scene.state.hasSource && !shows(scene, "value"),
  };
  const missing = (Object.keys(needs) as Name[]).filter((name) => needs[name] && !late[name]);
  const load = async (name: Name): Promise<unknown> =>
    Object.assign(late, { [name]: await SOURCES[name]() });
  return missing.length ? Promise.all(missing.map(load)) : undefined;
}
