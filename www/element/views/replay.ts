/** Plays a run back at the game's speed, by moving the crosshair. Nothing plays by itself. */
import { html, type TemplateResult } from "lit-html";
import type { Looking, Scene } from "../scene.js";
import { icon } from "./icons.js";
import { valueOf } from "./inputs.js";

const SPEEDS: [number, string][] = [
  [1, "Real speed"],
  [0.5, "½ speed"],
  [0.25, "¼ speed"],
  [0.1, "⅒ speed"],
];
/** So that a tab that was in the background does not jump ahead. */
const LONGEST_FRAME_MS = 250;

export const NO_REPLAY = { replayOpen: false, playing: undefined, cursor: undefined };

/** What a new frame changes. */
export function advanceReplay({ looking, view, state }: Scene, now: number): Partial<Looking> {
  if (!looking.playing) return {};
  const passed = Math.min(now - (looking.playing.at ?? now), LONGEST_FRAME_MS) / 1000;
  const seconds = looking.playing.seconds + passed * looking.replaySpeed;
  const cursor = view.cursorAtSeconds(seconds);
  const playing = cursor === state.cursors - 1 ? undefined : { seconds, at: now };
  return { cursor, playing, pointedBy: "replay" };
}

export function togglePlay({ looking, state, view, look }: Scene): void {
  if (looking.playing || !state.replayable) return look({ playing: undefined });
  const goesOn = looking.replayOpen && looking.cursor !== state.cursors - 1;
  const cursor = goesOn ? (looking.cursor ?? 0) : 0;
  look({ replayOpen: true, cursor, playing: { seconds: view.secondsAt(cursor) ?? 0 } });
}

export function goToRow({ look }: Scene, row: number): void {
  look({ playing: undefined, cursor: Math.max(row, 0), pointedBy: "keys" });
}

export function playButton(scene: Scene): TemplateResult {
  const { playing, replayOpen } = scene.looking;
  const label = playing ? "Pause" : replayOpen ? "Play" : "Replay";
  return html`<button class="play" @click=${() => togglePlay(scene)}>
    ${icon(playing ? "pause" : "play")}${label}
  </button>`;
}

export function transport(scene: Scene): TemplateResult {
  const { state, view, look } = scene;
  const { cursor = 0, replaySpeed } = scene.looking;
  const heading = view.read(cursor)?.heading ?? "";
  return html`<div class="bar" role="group" aria-label="Replay">
    <button aria-label="Step back" @click=${() => goToRow(scene, cursor - 1)}>
      ${icon("back")}
    </button>
    <button aria-label="Step forward" @click=${() => goToRow(scene, cursor + 1)}>
      ${icon("forward")}
    </button>
    <input
      type="range"
      aria-label="Replay position"
      aria-valuetext=${heading}
      max=${state.cursors - 1}
      .valueAsNumber=${cursor}
      @input=${(event: Event) => goToRow(scene, Number(valueOf(event)))}
    />
    <span class="when">${heading}</span>
    <select
      aria-label="Replay speed"
      @change=${(event: Event) => look({ replaySpeed: Number(valueOf(event)) })}
    >
      ${SPEEDS.map(([speed, label]) => html`<option value=${speed} .selected=${speed === replaySpeed}>${label}</option>`)}
    </select>
    <button aria-label="Close replay" @click=${() => look(NO_REPLAY)}>${icon("close")}</button>
  </div>`;
}
