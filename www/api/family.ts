import { families } from "../generated/build.json";

/** What a small module leaves to the larger one of its game. */
const NEEDS_PLUS = /(sweep|measured)(=|%3D)|parts[^&]*table/i;

/** What each family's links begin with. */
const STARTS = families.map(([start]) => RegExp(`(^|#)\\W*${start}\\b`, "i"));

/**
 * The modules that are likely to show a link, from the smallest. Only a module can tell for sure.
 * A chart also `needsPlus` to be played, or to pass edits on to its group.
 */
export function likelyModules(link: string, needsPlus?: boolean): string[] {
  // Each has what its links begin with, its small module, and its larger one.
  const family = families[STARTS.findIndex((start) => start.test(link))];
  return [...(family?.slice(needsPlus || NEEDS_PLUS.test(link) ? 2 : 1) ?? []), "all"];
}
