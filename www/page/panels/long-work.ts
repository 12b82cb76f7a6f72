import { html, nothing, type TemplateResult } from "lit-html";
import { slice } from "../../api/slice.js";
import type { Fitted, Solved, Task } from "../../generated/all.js";
import type { Context } from "./context.js";

/** Runs a job in slices, with a progress bar and a button to stop it, and keeps its last word. */
export class LongWork {
  #said: { message: string | TemplateResult; failed: boolean; link: string } | undefined;
  #running: Task | undefined;

  constructor(readonly context: Context) {}

  /** Whether what was last said is still about the chart that is shown. */
  get isCurrent(): boolean {
    return this.#said?.link === this.context.link;
  }

  get isRunning(): boolean {
    return !!this.#running;
  }

  say(message: string | TemplateResult, failed = false): void {
    this.#said = { message, failed, link: this.context.link };
  }

  /** Gives nothing if the job fails, which is then said, or if it is stopped. */
  async run(begin: () => Task): Promise<Solved | Fitted | undefined> {
    const { link, update, chart } = this.context;
    let job: Task | undefined;
    let isOvertaken = false;
    try {
      this.say("");
      const task = (this.#running = job = begin());
      while (this.#running === job) {
        isOvertaken = this.context.link !== link;
        if (isOvertaken) throw new Error("Stopped, because the chart was changed.");
        if (!slice(() => task.work())) return task.result();
        update();
        await new Promise((resume) => setTimeout(resume));
      }
    } catch (cause) {
      this.say((cause as Error).message, true);
    } finally {
      if (this.#running === job) this.#running = undefined;
      job?.free();
      // After the caller has had its turn with the result.
      setTimeout(() => {
        update();
        // Not under the thumb of a reader who has gone on to a slider.
        if (!isOvertaken) chart.querySelector(".verdict")?.scrollIntoView({ block: "nearest" });
      });
    }
    return undefined;
  }

  stop(message = ""): void {
    this.#running = undefined;
    this.say(message);
  }

  render(): TemplateResult {
    const { message = "", failed = false } = (this.isCurrent && this.#said) || {};
    return html`${
        this.#running
          ? html`<div class="row">
              <progress aria-label="Progress" .value=${this.#running.progress()}></progress>
              <button type="button" @click=${() => this.stop("Stopped. Nothing was changed.")}>
                Stop
              </button>
            </div>`
          : nothing
      }
      <div class="verdict">
        <div role="status">${failed ? "" : message}</div>
        ${failed ? html`<p role="alert">${message}</p>` : nothing}
      </div>`;
  }
}
