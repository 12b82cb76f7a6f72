/** One spell of live play: the clock, the keys and the pointer. The wasm makes a run of them. */
import type { Phase, Play, PlayControl, View } from "../../../generated/all.js";
import type { Scene } from "../../scene.js";
import { LONGEST_FRAME_MS, NO_REPLAY } from "../../views/replay.js";
import { type Binding, bindings, isBound } from "./keys.js";

const HAS_OWN_ESCAPE = "[contenteditable], dialog *";
const TYPED_IN = `input:not([type=range], [type=radio], [type=checkbox]), textarea, ${HAS_OWN_ESCAPE}`;
/** An arrow key turns the aim by this much. Nearer to the actor, a pointer has no direction. */
const TURN_DEG = 15;
const LEAST_AIM_PIXELS = 8;

export class Player {
  controls: PlayControl[] = [];
  bindings: Binding[] = [];
  phase: Phase = "running";
  isPaused = false;
  /** What holds which control down: a key by its code, or a pointer by its id. */
  readonly #holders = new Map<string, number>();
  #aim = 0;
  /** The wasm's side, and the view and link that it began from. */
  #game: { play: Play; view: View; link: string } | undefined;
  #lastFrame: number | undefined;
  readonly #ended = new AbortController();
  readonly #sight = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting || this.stop());

  constructor(
    readonly host: Scene["host"],
    readonly live: { from: number },
  ) {
    const options = { capture: true, signal: this.#ended.signal };
    addEventListener("keydown", (event) => this.#keyDown(event), options);
    addEventListener("keyup", (event) => this.#keyUp(event), options);
    addEventListener("pointermove", (event) => this.aimAt(event), options);
    for (const type of ["pointerup", "pointercancel"] as const)
      addEventListener(type, (event) => this.#letGo(String(event.pointerId), event), options);
    addEventListener("blur", (event) => event.target === window && this.#pause(), options);
    document.addEventListener("visibilitychange", () => document.hidden && this.#pause(), options);
    addEventListener("click", (event) => this.#stopIfLeaving(event), options);
    this.#sight.observe(host);
    requestAnimationFrame((now) => this.#frame(now));
  }

  get attempts(): number {
    return this.#game?.play.attempts() ?? 1;
  }

  /** The place of the control that is such a device, or -1. */
  controlOf(wanted: PlayControl["device"]): number {
    return this.controls.findIndex(({ device }) => device === wanted);
  }

  isDown(control: number): boolean {
    return [...this.#holders.values()].includes(control);
  }

  /** None once the chart has gone on to something else. */
  get #scene(): Scene | undefined {
    const { scene } = this.host;
    return scene?.looking.live === this.live && !this.#ended.signal.aborted ? scene : undefined;
  }

  #begin({ module, view, link, state, focusPicture }: Scene): void {
    if (!this.#game) focusPicture(false);
    this.#game?.play.free();
    this.#game = undefined;
    const play = new module.Play!(view, state.run, this.live.from);
    [this.#game, this.#lastFrame, this.controls] = [
      { play, view, link },
      undefined,
      play.controls(),
    ];
    this.bindings = bindings(this.controls);
    this.#aim = 0;
    for (const control of this.#holders.values()) play.steer(control, 1, 0);
  }

  #secondsUntil(time: number, { looking }: Scene): number {
    const passed = Math.min(time - (this.#lastFrame ?? time), LONGEST_FRAME_MS);
    return (Math.max(passed, 0) / 1000) * looking.replaySpeed;
  }

  #frame(now: number): void {
    const scene = this.#scene;
    if (!scene) return this.#dispose();
    requestAnimationFrame((next) => this.#frame(next));
    try {
      // A slider starts it anew.
      if (this.#game?.view !== scene.view || this.#game.link !== scene.link) this.#begin(scene);
      if (this.isPaused) return;
      this.phase = this.#game!.play.advance(scene.view, this.#secondsUntil(now, scene));
    } catch (cause) {
      this.stop();
      return scene.look({
        complaint: scene.state.error ? undefined : `The run ends here. ${(cause as Error).message}`,
      });
    }
    this.#lastFrame = now;
    if (this.phase === "over") this.stop();
    else scene.look({ cursor: Infinity });
  }

  /** It counts from the tick in which it happened, and not from the next frame. */
  #steer(control: number, value: number, { timeStamp }: Event): void {
    const scene = this.#scene;
    if (scene) this.#game?.play.steer(control, value, this.#secondsUntil(timeStamp, scene));
  }

  hold(holder: string, control: number, event: Event): void {
    this.resume();
    this.#holders.set(holder, control);
    this.#steer(control, 1, event);
  }

  #letGo(holder: string, event: Event): void {
    const control = this.#holders.get(holder);
    this.#holders.delete(holder);
    if (control !== undefined && !this.isDown(control)) this.#steer(control, 0, event);
  }

  #aimTo(degrees: number, event: Event): void {
    this.#aim = Math.round(degrees) % 360;
    if (!this.isPaused) this.#steer(this.controlOf("pointer"), this.#aim, event);
  }

  /** A finger on a button is not aiming. */
  aimAt(event: PointerEvent): void {
    if (this.controlOf("pointer") < 0) return;
    const [game, sheet] = [
      this.#scene && this.#game,
      this.host.shadowRoot?.querySelector(".sheet"),
    ];
    const isOnButton = event.pointerType !== "mouse" && this.#holders.has(String(event.pointerId));
    if (!game || !sheet || isOnButton) return;
    const [{ left, top }, [x = 0, y = 0]] = [
      sheet.getBoundingClientRect(),
      game.play.middle(game.view),
    ];
    const [right, up] = [event.clientX - left - x, top + y - event.clientY];
    if (Math.hypot(right, up) >= LEAST_AIM_PIXELS)
      this.#aimTo((Math.atan2(up, right) * 180) / Math.PI, event);
  }

  /** A link or button of the page around the chart is to find the run in the chart's link. */
  #stopIfLeaving({ target }: Event): void {
    if ((target as Element).closest("a, button")) this.stop();
  }

  #keyDown(event: KeyboardEvent): void {
    const target = event.composedPath()[0] as Element;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const isTyping = target.matches(event.key === "Escape" ? HAS_OWN_ESCAPE : TYPED_IN);
    if (!this.#scene || isShortcut || isTyping) return;
    const control = this.bindings.findIndex((binding) => isBound(binding, event));
    const turn = { ArrowLeft: TURN_DEG, ArrowRight: -TURN_DEG }[event.code];
    if (event.key === "Escape") this.stop();
    else if (control >= 0 && !event.repeat) this.hold(event.code, control, event);
    else if (turn && this.controlOf("pointer") >= 0) this.#aimTo(this.#aim + turn, event);
    // The picture's own keys would move it, and some would scroll the page.
    else if (control < 0 && (!target.matches("canvas") || /^(Tab|F\d+)$/.test(event.key))) return;
    event.preventDefault();
    event.stopPropagation();
  }

  #keyUp(event: KeyboardEvent): void {
    // Firefox presses a focused button when Space goes up.
    if (this.#holders.has(event.code)) event.preventDefault();
    this.#letGo(event.code, event);
  }

  /** No key would be heard going up. */
  #pause(): void {
    const scene = this.#scene;
    for (const control of this.#holders.values()) this.#game?.play.steer(control, 0, 0);
    this.#holders.clear();
    [this.isPaused, this.#lastFrame] = [true, undefined];
    scene?.look({});
  }

  resume(): void {
    this.isPaused = false;
  }

  /** Puts the run in the link. */
  stop(): void {
    const [scene, game] = [this.#scene, this.#game];
    const played = game && game.link === scene?.link ? game.play.link() : undefined;
    this.#dispose();
    if (!scene) return;
    scene.view.open(scene.link, false);
    if (played) scene.edit(() => played);
    if (this.host.matches(":focus-within")) scene.focusPicture(false);
    scene.look({ ...NO_REPLAY, live: undefined, middle: undefined });
  }

  #dispose(): void {
    this.#ended.abort();
    this.#sight.disconnect();
    this.#game?.play.free();
    this.#game = undefined;
  }
}
