import { html, nothing, type TemplateResult } from "lit-html";

const SLICE_MS = 10;

interface Steps<T> {
  /** Null until the last step. */
  step(): T | null;
  readonly progress: number;
  free(): void;
}

/** Runs a job in slices, with a progress bar and a button to stop it, and keeps its last word. */
export class LongWork {
  message = "";
  failed = false;
  #running: Steps<unknown> | undefined;

  constructor(readonly update: () => void) {}

  get isRunning(): boolean {
    return !!this.#running;
  }

  say(message: string, failed = false): void {
    [this.message, this.failed] = [message, failed];
  }

  /** Gives nothing if the job fails, which is then said, or if it is stopped. */
  async run<T>(begin: () => Steps<T>): Promise<T | undefined> {
    let job: Steps<T> | undefined;
    try {
      this.say("");
      this.#running = job = begin();
      while (this.#running === job) {
        for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
          const result = job.step();
          if (result !== null) return result;
        }
        this.update();
        await new Promise((resume) => setTimeout(resume));
      }
    } catch (cause) {
      this.say((cause as Error).message, true);
    } finally {
      if (this.#running === job) this.#running = undefined;
      job?.free();
      // After the caller has had its turn with the result.
      setTimeout(this.update);
    }
    return undefined;
  }

  stop(message = ""): void {
    this.#running = undefined;
    this.say(message);
  }

  render(): TemplateResult {
    return html`${
        this.#running
          ? html`<div class="row">
              <progress aria-label="Progress" .value=${this.#running.progress}></progress>
              <button type="button" @click=${() => this.stop("Stopped. Nothing was changed.")}>
                Stop
              </button>
            </div>`
          : nothing
      }
      <p role="status">${this.failed ? "" : this.message}</p>
      ${this.failed ? html`<p role="alert">${this.message}</p>` : nothing}`;
  }
}
