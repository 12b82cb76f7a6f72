import { version } from "../generated/build.json";
import { likelyModules } from "./family.js";

/** Fetches what the element would ask for only once it had loaded itself, a round trip later. */
export function preload(link: string, base: string, needsPlus?: boolean): void {
  const [module] = likelyModules(link, needsPlus);
  for (const file of ["element.js", `${module}.js`, `${module}.wasm`]) {
    const { href } = new URL(`tickplot-${file.replace(".", `-${version}.`)}`, base);
    if ([...document.head.querySelectorAll("link")].some((it) => it.href === href)) continue;
    const kind = file.endsWith(".js") ? { rel: "modulepreload" } : { rel: "preload", as: "fetch" };
    document.head.append(
      Object.assign(document.createElement("link"), { ...kind, href, crossOrigin: "" }),
    );
  }
}
