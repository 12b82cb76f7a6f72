import base from "./base.css";
import answers from "./answers.css";
import picture from "./picture.css";
import grid from "./grid.css";
import controls from "./controls.css";
import layout from "./layout.css";

/** Adopted, not inline, so that a strict content policy allows it. */
export const styles = new CSSStyleSheet();
styles.replaceSync([base, answers, picture, grid, controls, layout].join(""));
