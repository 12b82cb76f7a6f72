/** Loads each wasm module side by side with its script, once. */
import type * as Tools from "../generated/tools.js";
import type * as Widget from "../element/widget.js";

type NodeProcess = { getBuiltinModule(id: "fs"): { readFileSync(path: URL): Uint8Array } };

// Not `new URL("./", import.meta.url)`, which bundlers take for a file to look up.
const folder = /^https?:[^?#]*\//.exec(import.meta.url)?.[0];

export const config: { site: string | undefined } = { site: folder };

function read(url: URL): Promise<Response> | Uint8Array {
  if (url.protocol !== "file:") return fetch(url);
  return (globalThis as unknown as { process: NodeProcess }).process
    .getBuiltinModule("fs")
    .readFileSync(url);
}

/** A load that fails is tried again by the next caller. */
function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () =>
    (loading ??= load().catch((cause: unknown) => {
      loading = undefined;
      throw cause;
    }));
}

let loadedTools: typeof Tools | undefined;

export const loadTools = once(async (): Promise<typeof Tools> => {
  const wasm = read(new URL("./tickplot-tools.wasm", import.meta.url));
  const [module, bytes] = await Promise.all([import("../generated/tools.js"), wasm]);
  await module.default({ module_or_path: bytes });
  return (loadedTools = module);
});

export const loadWidget = once(async (): Promise<typeof Widget> => {
  const wasm = read(new URL("./tickplot-view.wasm", import.meta.url));
  const [module, bytes] = await Promise.all([import("../element/widget.js"), wasm]);
  await module.initView({ module_or_path: bytes });
  return module;
});

export function tools(): typeof Tools {
  if (!loadedTools) throw new Error("Tickplot is not loaded yet: call `await init()` first.");
  return loadedTools;
}

/** Frees an object of the wasm's after use. */
export function using<Held extends { free(): void }, T>(held: Held, use: (held: Held) => T): T {
  try {
    return use(held);
  } finally {
    held.free();
  }
}
