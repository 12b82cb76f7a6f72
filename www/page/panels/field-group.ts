import { html, type TemplateResult } from "lit-html";
import type { Scene } from "../../element/scene.js";
import { typed } from "../../element/views/typed.js";
import type { View } from "../../generated/all.js";

/**
 * Fields that make one value together, such as a range's two ends. While they are refused, each
 * keeps what was typed in it, so that the reader can mend any of them.
 */
export class FieldGroup {
  #refused: { link: string; texts: string[] } | undefined;

  /** `name` is the control at which its complaints stand. */
  constructor(readonly name: string) {}

  /** Returns a maker of each field. `given` are the texts that the link has for them. */
  fields(
    scene: Scene,
    given: string[],
    write: (view: View, texts: string[]) => string,
  ): (index: number, label: string, placeholder: string) => TemplateResult {
    const { touched, complaint, typing } = scene.looking;
    const isBeingMended = (touched === this.name && complaint) || typing?.id.startsWith(this.name);
    if (!isBeingMended || this.#refused?.link !== scene.link) this.#refused = undefined;
    const texts = this.#refused?.texts ?? given;
    const take = (next: string[]): boolean => {
      const isTaken = scene.edit((view) => write(view, next), this.name);
      this.#refused = isTaken ? undefined : { link: scene.link, texts: next };
      return true;
    };
    return (index, label, placeholder) =>
      html`<label
        >${label}
        <input
          class="short"
          autocomplete="off"
          placeholder=${placeholder}
          aria-invalid=${texts[index] !== given[index]}
          ${typed(scene, { id: `${this.name}-${index}`, text: texts[index] ?? "", write: (text) => take(texts.with(index, text)) })}
      /></label>`;
  }
}
