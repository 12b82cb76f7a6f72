import { families } from "../generated/build.json";

const FAMILY = new RegExp(`(?:^|#)\\W*(${families.join("|")})\\b`, "i");

/** The smallest module that is likely to have a link's chart. Only the module can tell for sure. */
export function likelyModule(link: string): string {
  return FAMILY.exec(link)?.[1]?.toLowerCase() ?? "all";
}
