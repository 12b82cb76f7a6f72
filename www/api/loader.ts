/** Loads each wasm module side by side with its script, once. */
import type * as Tools from "../generated/all.js";
import { sources } from "../generated/sources.js";
import { likelyModule } from "./family.js";

/** What a family's small module has, and the full one too. */
export type Module = Pick<typeof Tools, "newView">;

/** Where an element gets the module for its link. */
export interface Modules {
  /** The one to open a link with, if it is loaded. The full one serves every link. */
  ready(link: string): Module | undefined;
  load(link: string): Promise<Module>;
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

export const loadTools = (): Promise<typeof Tools> => load("all") as Promise<typeof Tools>;

export const modules: Modules = {
  ready: (link) => loaded.get("all") ?? loaded.get(likelyModule(link)),
  load: (link) => load(loading.has("all") ? "all" : likelyModule(link)),
  full: () => loaded.get("all"),
  loadFull: loadTools,
};

export function tools(): typeof Tools {
  const all = loaded.get("all");
  if (!all) throw new Error("Tickplot is not loaded yet: call `await init()` first.");
  return all as typeof Tools;
}
