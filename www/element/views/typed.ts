/** Text fields, which show the link's value unless the reader is typing over it. */
import { html, nothing, type TemplateResult } from "lit-html";
import { Directive, directive, type ElementPart } from "lit-html/directive.js";
import type { Scene } from "../scene.js";

export interface Typed {
  /** Tells it from the chart's other fields. */
  id: string;
  text: string;
  /** Returns whether the text was taken. */
  write: (text: string) => boolean;
  /** It takes a code that is pasted whole, and so need not wait for Enter. */
  takesPaste?: boolean;
}

function bind(input: HTMLInputElement, scene: Scene, { id, text, write, takesPaste }: Typed): void {
  const typing = scene.looking.typing?.id === id ? scene.looking.typing : undefined;
  const shown = typing?.text ?? text;
  if (input.value !== shown) input.value = shown;
  const commit = (): void => {
    if (write(input.value)) scene.look({ typing: undefined });
  };
  const commitIfNew = (): void => {
    if (!typing?.isRefused && (typing || input.value !== text)) commit();
  };
  input.onchange = input.onblur = commitIfNew;
  input.oninput = (event) => {
    scene.look({ typing: { id, text: input.value }, ...(!typing && { complaint: undefined }) });
    if (takesPaste && event.inputType?.startsWith("insertFrom")) commit();
  };
  input.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing) commitIfNew();
    if (event.key === "Escape" && typing) scene.look({ typing: undefined, complaint: undefined });
  };
}

/** Goes inside an input's tag. */
export const typed = directive(
  class extends Directive {
    /** Never called, since there is no server. It gives the directive its type. */
    render(...given: [Scene, Typed]): unknown {
      return given;
    }

    override update({ element }: ElementPart, [scene, field]: [Scene, Typed]): void {
      bind(element as HTMLInputElement, scene, field);
    }
  },
);

/** What is wrong with the last edit of a control, to stand beside it. */
export function complaintAt(
  { looking, state }: Scene,
  control: string,
): TemplateResult | typeof nothing {
  const refusal = looking.touched === control && looking.complaint;
  const message = refusal || (looking.blamed === control && state.complaint);
  return message ? html`<p class="complaint" role="alert">${message}</p>` : nothing;
}
