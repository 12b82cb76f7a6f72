/** A slider is at rest once it has made no step for this long. */
const REST_MS = 400;

/** Tells a run of steps from a single change, and says when either is over. */
export class Rest {
  /** The last step came soon after another. */
  isMoving = false;
  #due = 0;
  #timer = 0;

  constructor(readonly rested: () => void) {}

  /** One timer serves many steps. A new one for each would cost as much as a short simulation. */
  step(): void {
    this.isMoving = !!this.#timer;
    this.#due = performance.now() + REST_MS;
    if (!this.isMoving) this.#wait();
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.isMoving = false;
  }

  #wait(): void {
    const left = this.#due - performance.now();
    if (left > 0) return void (this.#timer = setTimeout(() => this.#wait(), left));
    this.cancel();
    this.rested();
  }
}
