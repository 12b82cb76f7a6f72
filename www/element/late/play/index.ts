/** What is on screen while a reader plays: the keys, as buttons too, and a way to stop. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { PlayControl } from "../../../generated/all.js";
import type { Scene } from "../../scene.js";
import { addStyles } from "../../styles/index.js";
import { speedMenu } from "../../views/replay.js";
import css from "./play.css";
import { Player } from "./player.js";

addStyles(css);

const players = new WeakMap<object, Player>();

function playerOf({ host, looking: { live } }: Scene): Player | undefined {
  if (live && !players.has(live)) players.set(live, new Player(host, live));
  return live && players.get(live);
}

function press(player: Player, control: number, event: PointerEvent): void {
  // The focus stays where the keys are heard, and nothing is selected.
  event.preventDefault();
  player.resume();
  if (control >= 0 && event.button === 0) player.hold(String(event.pointerId), control, event);
}

/** It lies over the picture. Where a pointer aims, a finger does only that. */
export function field(scene: Scene): TemplateResult | typeof nothing {
  const player = playerOf(scene);
  if (!player) return nothing;
  const pressed = (event: PointerEvent): void => {
    const onlyAims = player.controlOf("pointer") >= 0 && event.pointerType !== "mouse";
    press(player, onlyAims ? -1 : player.controlOf("button"), event);
    player.aimAt(event);
  };
  const words = player.isPaused
    ? "Paused. Press here to go on."
    : player.phase === "waiting"
      ? "Press a key to go again."
      : "";
  return html`<div
    class="field"
    @pointerdown=${pressed}
    @contextmenu=${(event: Event) => event.preventDefault()}
  >
    <span role="status">${words}</span>
  </div>`;
}

function key(player: Player, { device, label }: PlayControl, control: number): TemplateResult {
  if (device === "pointer") return html`<small>Point to steer, or use ← and →</small>`;
  return html`<button
    class="key"
    aria-label=${label}
    aria-pressed=${player.isDown(control)}
    @pointerdown=${(event: PointerEvent) => press(player, control, event)}
    @contextmenu=${(event: Event) => event.preventDefault()}
  >
    <kbd>${player.bindings[control]?.caption}</kbd>${label}
  </button>`;
}

export function controls(scene: Scene): TemplateResult | typeof nothing {
  const player = playerOf(scene);
  if (!player) return nothing;
  // A menu that kept the focus would open on Space.
  return html`<div
    class="bar live"
    role="group"
    aria-label="Play"
    @change=${() => scene.focusPicture(false)}
  >
    <div class="bar keys">
      ${player.controls.map((control, index) => key(player, control, index))}
    </div>
    ${player.attempts > 1 ? html`<small>Attempt ${player.attempts}</small>` : nothing}
    ${speedMenu(scene)}
    <button class="primary once" title="Escape" @click=${() => player.stop()}>Stop</button>
  </div>`;
}
