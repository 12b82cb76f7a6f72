/**
 * The files of one release. When a host is upgraded, a browser may still have the old tickplot.js,
 * whose other files are gone. It then hands over to the new one's.
 */
import type { Loop } from "../element/loop.js";
import { version } from "../generated/build.json";
import { type Modules, modules } from "./loader.js";

/** Older copies of tickplot.js use this shape, and `Loop`'s public members, so both must stay. */
export interface Release {
  version: string;
  modules: Modules;
  loadLoop(): Promise<typeof Loop>;
}

export let release: Release = {
  version,
  modules,
  loadLoop: async () => (await import("../element/index.js")).Loop,
};

// Under a user's bundler this is their script, which must not run again.
const self = /^https?:[^?#]*\/tickplot\.js\b/.exec(import.meta.url)?.[0];
let asking: Promise<void> | undefined;

async function ask(): Promise<void> {
  const fresh = `${self}?${Date.now()}`;
  const { _release } = (await import(/* @vite-ignore */ /* webpackIgnore: true */ fresh)) as {
    _release: Release;
  };
  if (_release.version !== release.version) release = _release;
}

/** After a file of `failed` could not be had: whether there is now another release to try. */
export async function renew(failed: Release): Promise<boolean> {
  if (self && release === failed) await (asking ??= ask()).catch(() => {});
  asking = undefined;
  return release !== failed;
}
