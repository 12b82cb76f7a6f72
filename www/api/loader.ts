/** Loads each wasm module side by side with its script, once. */
import type * as Tools from "../generated/all.js";
import { sources } from "../generated/sources.js";
import { likelyModules } from "./family.js";

/** What every module has, and what only those for some charts or links do. */
export type Module = Pick<typeof Tools, "newView"> &
  Partial<
    Pick<typeof Tools, "Play" | "sheetRows" | "sharedWith" | "source" | "lanes" | "withHolds"> &
      CourseModule
  >;

export type CourseModule = Pick<
  typeof Tools,
  "aim" | "course" | "cursorAlong" | "spotNear" | "withView" | "withSpot"
>;

/** Where an element gets the module for its link. */
export interface Modules {
  /** The one to open a link with, if it is loaded. The full one serves every link. */
  ready(link: string, needsPlus?: boolean): Module | undefined;
  load(link: string, needsPlus?: boolean): Promise<Module>;
  /** The one with every chart. */
  full(): Module | undefined;
  loadFull(): Promise<Module>;
}

type Name = keyof typeof sources;
type NodeProcess = { getBuiltinModule(id: "fs"): { readFileSync(path: URL): Uint8Array } };

// Not `new URL("./", import.meta.url)`, which bundlers take for a file to look up.
const folder = /^https?:[^?#]*\//.exec(import.meta.url)?.[0];

export const config: { site: string | undefined } = { site: folder };

const loading = new Map<string, Promise<Module>>();
const loaded = new Map<string, Module>();

function read(url: URL): Promise<Response> | Uint8Array {
  if (url.protocol !== "file:") return fetch(url);
  return (globalThis as unknown as { process: NodeProcess }).process
    .getBuiltinModule("fs")
    .readFileSync(url);
}

async function start(name: string): Promise<Module> {
  const { script, wasm } = sources[name as Name];
  const [module, bytes] = await Promise.all([script(), read(wasm())]);
  await module.default({ module_or_path: bytes });
  loaded.set(name, module);
  return module;
}

/** A load that fails is tried again by the next caller. */
function load(name: string): Promise<Module> {
  const started = loading.get(name) ?? start(name);
  loading.set(name, started);
  started.catch(() => loading.delete(name));
  return started;
}

/** A larger module that is already there spares a download. */
function nameFor(link: string, there: Map<string, unknown>, needsPlus?: boolean): string {
  const names = likelyModules(link, needsPlus);
  return names.findLast((name) => there.has(name)) ?? names[0]!;
}

export const modules: Modules = {
  ready: (link, needsPlus) => loaded.get(nameFor(link, loaded, needsPlus)),
  load: (link, needsPlus) => load(nameFor(link, loading, needsPlus)),
  full: () => loaded.get("all"),
  loadFull: () => load("all"),
};
