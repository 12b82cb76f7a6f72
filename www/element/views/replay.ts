/** Plays a run back at the game's speed, by moving the crosshair. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Looking, Scene } from "../scene.js";
import { icon } from "./icons.js";
import { valueOf } from "./inputs.js";

const SPEEDS: [number, string][] = [
  [1, "Real speed"],
  [0.75, "¾ speed"],
  [0.5, "½ speed"],
  [0.25, "¼ speed"],
  [0.1, "⅒ speed"],
];
/** So that a tab that was in the background does not jump ahead. */
export const LONGEST_FRAME_MS = 250;

export const NO_REPLAY = {
  replayOpen: false,
  playing: undefined,
  cursor: undefined,
  pinned: undefined,
};

/** What a new frame changes. */
export function advanceReplay({ looking, view, state }: Scene, now: number): Partial<Looking> {
  if (!looking.playing) return {};
  const passed = Math.min(now - (looking.playing.at ?? now), LONGEST_FRAME_MS) / 1000;
  const seconds = looking.playing.seconds + passed * looking.replaySpeed;
  const cursor = view.cursorAtSeconds(seconds);
  const playing = cursor === state.cursors - 1 ? undefined : { seconds, at: now };
  return { cursor, playing, pointedBy: "replay" };
}

const isHalfway = ({ looking, state }: Scene): boolean =>
  !!looking.replayOpen && looking.cursor !== state.cursors - 1;

export function togglePlay(scene: Scene): void {
  const { looking, state, view, look } = scene;
  if (looking.playing || !state.replayable) return look({ playing: undefined });
  const cursor = isHalfway(scene) ? (looking.cursor ?? 0) : 0;
  look({ replayOpen: true, cursor, playing: { seconds: view.secondsAt(cursor) ?? 0 } });
}

export function goToRow({ look }: Scene, row: number): void {
  look({ playing: undefined, cursor: Math.max(row, 0), pointedBy: "keys" });
}

export function startLive({ look }: Scene, from = 0): void {
  look({ ...NO_REPLAY, live: { from }, complaint: undefined });
}

export function playButtons(scene: Scene): TemplateResult {
  const { playing } = scene.looking;
  const label = playing ? "Pause" : isHalfway(scene) ? "Go on" : "Replay";
  return html`${scene.state.playable && !playing && !isHalfway(scene) ? html`<button class="once" title="Runs it live" @click=${() => startLive(scene)}>${icon("play")}Play</button>` : nothing}
    <button class="replay" @click=${() => togglePlay(scene)}>
      ${icon(playing ? "pause" : "reset")}${label}
    </button>`;
}

export function speedMenu({ looking, look }: Scene): TemplateResult {
  return html`<select
    aria-label="Replay speed"
    @change=${(event: Event) => look({ replaySpeed: Number(valueOf(event)) })}
  >
    ${SPEEDS.map(([speed, label]) => html`<option value=${speed} .selected=${speed === looking.replaySpeed}>${label}</option>`)}
  </select>`;
}

export function transport(scene: Scene): TemplateResult {
  const { state, view, look } = scene;
  const { cursor = 0 } = scene.looking;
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
    ${speedMenu(scene)}
    <button aria-label="Close replay" @click=${() => look(NO_REPLAY)}>${icon("close")}</button>
  </div>`;
}
