import base from "./base.css";
import answers from "./answers.css";
import picture from "./picture.css";
import controls from "./controls.css";
import embed from "./embed.css";
import layout from "./layout.css";

const texts = [base, answers, picture, controls, embed];

/** Adopted, not inline, so that a strict content policy allows it. */
export const styles = new CSSStyleSheet();

/** For a view that comes late. The layout has the last word. */
export function addStyles(css: string): void {
  texts.push(css);
  styles.replaceSync(texts.join("") + layout);
}

addStyles("");
