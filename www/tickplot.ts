/** Tickplot's functions. In a browser, importing this also defines `<tickplot-chart>`. */
import { config, loadTools, tools, using } from "./api/loader.js";
import { TickplotChart } from "./element/tickplot-chart.js";
import type {
  ChartInfo,
  ChartResult,
  Fitted,
  Report,
  Solved,
  TableChoices,
  TableOptions,
  Task,
} from "./generated/tools.js";

export type {
  Answer,
  ChartInfo,
  ChartResult,
  ColumnResult,
  Fitted,
  FittedValue,
  ParamInfo,
  RunResult,
  TableChoices,
  TableOptions,
} from "./generated/tools.js";
export type { ChartChange, TickplotChart } from "./element/tickplot-chart.js";
/** @internal The explorer shares this module's wasm. */
export const _loadTools = loadTools;

if (globalThis.customElements && !customElements.get("tickplot-chart")) {
  customElements.define("tickplot-chart", TickplotChart);
}

export interface InitOptions {
  /** The explorer's address, for links in pictures and embeds. In a browser: beside this module. */
  site?: string;
}

/** Loads the wasm, once. After it, every function but `readMeasured` is synchronous. */
export async function init(options: InitOptions = {}): Promise<void> {
  config.site = options.site ?? config.site;
  await loadTools();
}

function checked(text: unknown, what = "link"): string {
  if (typeof text !== "string") throw new Error(`The ${what} must be a string.`);
  return text;
}

function withReport<T>(link: string, read: (report: Report) => T): T {
  return using(new (tools().Report)(checked(link)), (report) => {
    while (report.work());
    return read(report);
  });
}

function finish(task: Task): Solved | Fitted {
  return using(task, () => {
    for (;;) {
      const result = task.step();
      if (result) return result;
    }
  });
}

/** Every chart, with its parameters and presets. */
export function charts(): ChartInfo[] {
  return tools().charts();
}

/** Each run's answers and columns, and the link's canonical spelling. */
export function run(link: string): ChartResult {
  return withReport(link, (report) => report.result());
}

/** The table, with a header of column keys and numbers at full precision. */
export function csv(link: string, options: TableOptions = {}): string {
  return withReport(link, (report) => report.csv(options));
}

/** The table for a MediaWiki page. */
export function wikitext(link: string, options: TableOptions = {}): string {
  return withReport(link, (report) => report.wikitext(options));
}

/** The table in Markdown. */
export function markdown(link: string, options: TableOptions = {}): string {
  return withReport(link, (report) => report.markdown(options));
}

/** A picture that stands alone, with its title, answers, credit and link. */
export function svg(link: string): string {
  return withReport(link, (report) => report.svg(config.site));
}

/** The link with `param` set so that the answer comes nearest to `target`. Throws if it is out of reach. */
export function solve(
  link: string,
  param: string,
  answerKey: string,
  target: number | string,
): string {
  const task = tools().Task.solve(
    checked(link),
    checked(param, "parameter"),
    checked(answerKey, "answer"),
    String(target),
  );
  const solved = finish(task) as Solved;
  if (!solved.reached) throw new Error(solved.message);
  return solved.link;
}

/** The link with these parameters fitted to its `measured` points, each value's uncertainty, and what was assumed. */
export function fit(link: string, params: readonly string[]): Fitted {
  if (!Array.isArray(params)) throw new Error("The parameters to fit must be an array of names.");
  return finish(
    tools().Task.fit(
      checked(link),
      params.map((name) => checked(name, "parameter")),
    ),
  ) as Fitted;
}

/** A value for `measured`, from a pasted or saved table. `choices` answer what it leaves open. */
export async function readMeasured(text: string, choices: TableChoices = {}): Promise<string> {
  const { measured, error } = (await loadTools()).readTable(checked(text, "table"), choices);
  if (error) throw new Error(error.message);
  return measured ?? "";
}
