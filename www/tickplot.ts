/** Tickplot's functions. In a browser, importing this also defines `<tickplot-chart>`. */
import { config } from "./api/loader.js";
import { loadTools, tools } from "./api/tools.js";
import { TickplotChart } from "./element/tickplot-chart.js";
import type {
  ChartInfo,
  ChartResult,
  Fitted,
  PictureOptions,
  Solved,
  TableChoices,
  TableOptions,
  Task,
  View,
} from "./generated/all.js";

export type {
  Answer,
  ChartInfo,
  ChartResult,
  ColumnResult,
  Fitted,
  FittedValue,
  ParamInfo,
  PictureOptions,
  RunResult,
  TableChoices,
  TableOptions,
} from "./generated/all.js";
export type { ChartChange, TickplotChart } from "./element/tickplot-chart.js";
/** @internal The explorer shares this module's wasm. */
export const _loadTools = loadTools;
/** @internal For an older copy of this module. */
export { release as _release } from "./api/release.js";

if (globalThis.customElements && !customElements.get("tickplot-chart")) {
  customElements.define("tickplot-chart", TickplotChart);
}

export interface InitOptions {
  /** The explorer's address, for links in pictures and embeds. In a browser: beside this module. */
  site?: string;
}

/** Loads the wasm, once. After it, every function but those that read files is synchronous. */
export async function init(options: InitOptions = {}): Promise<void> {
  config.site = options.site ?? config.site;
  await loadTools();
}

function checked(text: unknown, what = "link"): string {
  if (typeof text !== "string") throw new Error(`The ${what} must be a string.`);
  return text;
}

/** Does all the work of one of the wasm's objects, reads it, and frees it. */
function finish<Job extends View | Task, T>(job: Job, read: (job: Job) => T): T {
  try {
    while (job.work());
    return read(job);
  } finally {
    job.free();
  }
}

function withChart<T>(link: string, read: (view: View) => T): T {
  const text = checked(link);
  const view = tools().newView();
  view.open(text, false);
  return finish(view, read);
}

function search(link: string, begin: (view: View) => Task): Solved | Fitted {
  return finish(withChart(link, begin), (task) => task.result());
}

/** Every chart, with its parameters and presets. */
export function charts(): ChartInfo[] {
  return tools().charts();
}

/** Each run's answers and columns, and the link's canonical spelling. */
export function run(link: string): ChartResult {
  return withChart(link, tools().result);
}

/** The table, with a header of column keys and numbers at full precision. */
export function csv(link: string, options: TableOptions = {}): string {
  return withChart(link, (view) => tools().sheet(view, "csv", options));
}

/** The table for a MediaWiki page. */
export function wikitext(link: string, options: TableOptions = {}): string {
  return withChart(link, (view) => tools().sheet(view, "wikitext", options));
}

/** The table in Markdown. */
export function markdown(link: string, options: TableOptions = {}): string {
  return withChart(link, (view) => tools().sheet(view, "markdown", options));
}

/** A picture that stands alone, with its title, answers, credit and link. */
export function svg(link: string, options: PictureOptions = {}): string {
  return withChart(link, (view) => tools().svg(view, config.site, options));
}

/** A MediaWiki template that gives any one cell of the table, as `{{Speed|booster|end}}`. */
export function dataTemplate(link: string): string {
  return withChart(link, tools().dataTemplate);
}

/** The link with `param` set so that the answer comes nearest to `target`. Throws if it is out of reach. */
export function solve(
  link: string,
  param: string,
  answerKey: string,
  target: number | string,
): string {
  const [name, answer] = [checked(param, "parameter"), checked(answerKey, "answer")];
  const solved = search(link, (view) =>
    tools().Task.solve(view, name, 0, answer, String(target)),
  ) as Solved;
  if (!solved.reached) throw new Error(solved.message);
  return solved.link;
}

/** The link with these parameters fitted to its `measured` points, each value's uncertainty, and what was assumed. */
export function fit(link: string, params: readonly string[]): Fitted {
  if (!Array.isArray(params)) throw new Error("The parameters to fit must be an array of names.");
  const names = params.map((name) => checked(name, "parameter"));
  return search(link, (view) => tools().Task.fit(view, names, 0, false)) as Fitted;
}

/** A value for `measured`, from a pasted or saved table. `choices` answer what it leaves open. */
export async function readMeasured(text: string, choices: TableChoices = {}): Promise<string> {
  const { measured, error } = (await loadTools()).readTable(checked(text, "table"), choices);
  if (error) throw new Error(error.message);
  return measured ?? "";
}

/** A value for `level`, without its decoration, from a level's file or string. */
export async function readLevel(file: string | Blob | ArrayBuffer | Uint8Array): Promise<string> {
  return (await import("./api/levels.js")).readLevel(await loadTools(), file);
}

/** A value for `clicks`, from a replay's file and the value for `level` that it is played in. */
export async function readReplay(
  file: string | Blob | ArrayBuffer | Uint8Array,
  level: string,
): Promise<string> {
  const levels = await import("./api/levels.js");
  return levels.readReplay(await loadTools(), file, checked(level, "level"));
}
