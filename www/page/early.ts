/** Runs inline in the explorer and the frame, so that the wasm starts before any script has come. */
import { preload } from "../api/preload.js";
import firstLink from "../generated/first-link.json";

preload(location.hash.slice(1) || firstLink, location.href);
