/** All that an element loads when it comes near the screen, besides its wasm. */
export { Loop } from "./loop.js";
