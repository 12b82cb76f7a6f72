import { families } from "../generated/build.json";

/** Each module's name, and what its links begin with. The most specific comes first. */
const FAMILIES = Object.entries(families);
/** What a game's smallest module leaves to its other one. */
const NEEDS_PLUS = /(sweep|measured)(=|%3D)|parts[^&]*table/i;

/** The smallest module that is likely to show a link. Only the module can tell for sure. */
export function likelyModule(link: string): string {
  const found = FAMILIES.find(([, start]) => RegExp(`(^|#)\\W*${start}\\b`, "i").test(link));
  return found ? found[0] + (NEEDS_PLUS.test(link) ? "_plus" : "") : "all";
}
