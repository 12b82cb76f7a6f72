import type * as Tools from "../generated/all.js";
import { release, renew } from "./release.js";

export async function loadTools(): Promise<typeof Tools> {
  const tried = release;
  try {
    return (await tried.modules.loadFull()) as typeof Tools;
  } catch (cause) {
    if (await renew(tried)) return loadTools();
    throw cause;
  }
}

export function tools(): typeof Tools {
  const all = release.modules.full();
  if (!all) throw new Error("Tickplot is not loaded yet: call `await init()` first.");
  return all as typeof Tools;
}
