/** Which keys work a chart's controls. */
import type { PlayControl } from "../../../generated/all.js";

export interface Binding {
  /** As the screen shows it. */
  caption: string;
  /** `KeyboardEvent.code`s, for keys that are known by their place. */
  codes: string[];
  /** In lower case, for a key that is known by its letter. */
  letter?: string;
}

const BY_NAME = new Map<string, Binding>([
  ["left", { caption: "← A", codes: ["ArrowLeft", "KeyA"] }],
  ["right", { caption: "→ D", codes: ["ArrowRight", "KeyD"] }],
  ["up", { caption: "↑ W", codes: ["ArrowUp", "KeyW"] }],
  ["down", { caption: "↓ S", codes: ["ArrowDown", "KeyS"] }],
  ["jump", { caption: "Space", codes: ["Space"] }],
]);
const LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789";

/** Any other key gets the first free letter of its name, or else of the alphabet. */
export function bindings(controls: PlayControl[]): Binding[] {
  const named = controls.flatMap(({ name }) => BY_NAME.get(name)?.codes ?? []);
  const isFree = (letter: string): boolean => !named.includes(`Key${letter.toUpperCase()}`);
  const free = new Set([...LETTERS].filter(isFree));
  return controls.map(({ name, device }) => {
    if (device === "pointer") return { caption: "Point", codes: [] };
    if (device === "button") return { caption: "Space", codes: ["Space", "ArrowUp", "KeyW"] };
    const known = BY_NAME.get(name);
    if (known) return known;
    const letter = [...name, ...free].find((letter) => free.delete(letter));
    return { caption: letter?.toUpperCase() ?? "", codes: [], letter };
  });
}

export function isBound({ codes, letter }: Binding, { code, key }: KeyboardEvent): boolean {
  return codes.includes(code) || key.toLowerCase() === letter;
}
