/** Plays a run back at the game's speed, by moving the crosshair. Nothing plays by itself. */
import { html, type TemplateResult } from "lit-html";
import { icon } from "./icons.js";
import type { Widget } from "./widget.js";

const SPEEDS: [number, string][] = [
  [1, "Real speed"],
  [0.5, "½ speed"],
  [0.25, "¼ speed"],
  [0.1, "⅒ speed"],
];

export class Replay {
  isOpen = false;
  isPlaying = false;
  #speed = 1;
  #frame = 0;

  constructor(readonly widget: Widget) {}

  toggle(): void {
    const { picture, state, view } = this.widget;
    if (this.isPlaying || !state.replayable) return this.pause();
    if (!this.isOpen || picture.cursor === state.cursors - 1) picture.cursor = 0;
    this.isOpen = this.isPlaying = true;
    let seconds = view.secondsAt(picture.cursor ?? 0) ?? 0;
    let last: number | undefined;
    const advance = (now: number): void => {
      // A tab that was in the background does not jump ahead.
      seconds += (Math.min(now - (last ?? now), 250) / 1000) * this.#speed;
      last = now;
      picture.moveCursor(this.widget.view.cursorAtSeconds(seconds));
      if (picture.cursor === this.widget.state.cursors - 1) this.pause();
      else this.#frame = requestAnimationFrame(advance);
    };
    this.#frame = requestAnimationFrame(advance);
    this.widget.redraw();
  }

  pause(): void {
    cancelAnimationFrame(this.#frame);
    if (this.isPlaying) this.widget.redraw();
    this.isPlaying = false;
  }

  close(): void {
    this.pause();
    if (this.isOpen) this.widget.picture.moveCursor(undefined);
    this.isOpen = false;
  }

  #goTo(cursor: number): void {
    this.pause();
    this.widget.picture.moveCursor(Math.max(cursor, 0), true);
  }

  playButton(): TemplateResult {
    const label = this.isPlaying ? "Pause" : this.isOpen ? "Play" : "Replay";
    return html`<button class="play" @click=${() => this.toggle()}>
      ${icon(this.isPlaying ? "pause" : "play")}${label}
    </button>`;
  }

  transport(): TemplateResult {
    const { picture, state, view } = this.widget;
    const cursor = picture.cursor ?? 0;
    const heading = view.read(cursor)?.heading ?? "";
    return html`<div class="bar" role="group" aria-label="Replay">
      <button aria-label="Step back" @click=${() => this.#goTo(cursor - 1)}>${icon("back")}</button>
      <button aria-label="Step forward" @click=${() => this.#goTo(cursor + 1)}>
        ${icon("forward")}
      </button>
      <input
        type="range"
        aria-label="Replay position"
        aria-valuetext=${heading}
        max=${state.cursors - 1}
        .valueAsNumber=${cursor}
        @input=${(event: Event) => this.#goTo((event.target as HTMLInputElement).valueAsNumber)}
      />
      <span class="when">${heading}</span>
      <select
        aria-label="Replay speed"
        @change=${(event: Event) => (this.#speed = Number((event.target as HTMLSelectElement).value))}
      >
        ${SPEEDS.map(([speed, label]) => html`<option value=${speed} .selected=${speed === this.#speed}>${label}</option>`)}
      </select>
      <button aria-label="Close replay" @click=${() => this.close()}>${icon("close")}</button>
    </div>`;
  }
}
