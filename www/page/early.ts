/** Runs inline in the explorer and the frame, so that the wasm starts before any script has come. */
import { preload } from "../api/preload.js";
import frontLink from "../generated/front-link.json";

const link = location.hash.slice(1);
document.documentElement.toggleAttribute("data-front", !link);
preload(link || frontLink, location.href);
