import { families } from "../generated/build.json";

/** A family is named as its links begin, with `_` for `/`. The longest name is tried first. */
const FAMILY = new RegExp(
  `(?:^|#)\\W*(${families.join("|").replaceAll("_", "(?:/|%2F)")})\\b`,
  "i",
);
/** What a game's smallest module leaves to its other one. */
const NEEDS_PLUS = /(sweep|measured)(=|%3D)|parts[^&]*table/i;

/** The smallest module that is likely to show a link. Only the module can tell for sure. */
export function likelyModule(link: string): string {
  const family = FAMILY.exec(link)?.[1]
    ?.toLowerCase()
    .replace(/\/|%2f/, "_");
  return family ? family + (NEEDS_PLUS.test(link) ? "_plus" : "") : "all";
}
