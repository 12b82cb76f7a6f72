import { html, nothing, type TemplateResult } from "lit-html";
import type { Solved } from "../../generated/all.js";
import { type Option, select, valueOf } from "../fields.js";
import type { Context } from "./context.js";
import { LongWork } from "./long-work.js";

export class Solve {
  #chart = "";
  #param = "";
  #answer = "";
  #target = "";
  /** The link with the nearest answer, when the target is out of reach. */
  #nearest: string | undefined;
  readonly #work: LongWork;

  constructor(readonly context: Context) {
    this.#work = new LongWork(context);
  }

  async #solve(param: string, answer: string): Promise<void> {
    const { tools, scene } = this.context;
    this.#nearest = undefined;
    const solved = (await this.#work.run(() =>
      tools.Task.solve(scene.view, param, scene.state.run, answer, this.#target),
    )) as Solved | undefined;
    if (!solved) return;
    if (solved.reached) scene.edit(() => solved.link);
    else this.#nearest = solved.link;
    this.#work.say(solved.message, !solved.reached);
  }

  #useNearest(link: string): void {
    this.#nearest = undefined;
    this.#work.say("");
    this.context.scene.edit(() => link);
  }

  render(): TemplateResult {
    const { scene, numberParams } = this.context;
    if (this.#chart !== scene.state.chart) {
      [this.#chart, this.#target, this.#nearest] = [scene.state.chart, "", undefined];
      this.#work.stop();
    }
    const answers =
      scene.state.runs[scene.state.run]?.answers.filter(({ numeric }) => numeric) ?? [];
    const param = numberParams.find(({ name }) => name === this.#param) ?? numberParams[0];
    const answer = answers.find(({ key }) => key === this.#answer) ?? answers[0];
    if (!param || !answer) return html`<p>This chart has no number to solve for.</p>`;
    const submit = (event: Event): void => {
      event.preventDefault();
      void this.#solve(param.name, answer.key);
    };
    const nearest = this.#work.isCurrent ? this.#nearest : undefined;
    return html`<p class="hint">What value gives this answer?</p>
      <form class="row" @submit=${submit}>
        <label
          >Value to find
          ${select(
            numberParams.map(({ name, label }): Option => [name, label]),
            param.name,
            (name) => this.context.change(() => (this.#param = name)),
          )}</label
        >
        <label
          >Answer
          ${select(
            answers.map(({ key, label }): Option => [key, label]),
            answer.key,
            (key) => this.context.change(() => (this.#answer = key)),
          )}</label
        >
        <label
          >Target${answer.unit && ` (${answer.unit})`}
          <input
            class="short"
            placeholder=${answer.value === null ? "" : answer.text}
            .value=${this.#target}
            @input=${(event: Event) => this.context.change(() => (this.#target = valueOf(event)))}
          />
        </label>
        <button class="primary" aria-disabled=${this.#work.isRunning}>Find it</button>
      </form>
      ${this.#work.render()}
      ${nearest ? html`<button class="once" @click=${() => this.#useNearest(nearest)}>Use the nearest</button>` : nothing}`;
  }
}
