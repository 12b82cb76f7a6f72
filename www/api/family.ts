import { families } from "../generated/build.json";

const FAMILY = new RegExp(`(?:^|#)\\W*(${families.join("|")})\\b`, "i");
/** What a game's smallest module leaves to its other one. */
const NEEDS_PLUS = /(sweep|measured)(=|%3D)|parts[^&]*table/i;

/** The smallest module that is likely to show a link. Only the module can tell for sure. */
export function likelyModule(link: string): string {
  const family = FAMILY.exec(link)?.[1]?.toLowerCase();
  return family ? family + (NEEDS_PLUS.test(link) ? "_plus" : "") : "all";
}
