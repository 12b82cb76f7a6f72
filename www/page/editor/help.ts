/** The language in brief, under the editor. docs/rules.md has all of it. */
import { html } from "lit-html";

const LINES = [
  ['title "How high?"', "The chart's question. credit says whose work it is."],
  ["rate 20", "Ticks a second. ticks 200 is the length of the run."],
  ["slider g = 0.08 from 0 to 0.2", "A number to drag, sweep, solve for or fit."],
  ["choice ground = grass: 0.6, ice: 0.98", "A word, and its number."],
  ["switch water = off", "1 or 0."],
  ["key jump = 1..5, 20", "The ticks on which it is down. pressed(jump) is 1 as it goes down."],
  ["let half = g / 2", "A constant or, in the tick, a variable."],
  ['state y = 0 "Height (blocks)"', "What the tick changes. Any line may end in such a label."],
  ["each tick { y += vy }", "With = += -= *= /=, if (…) … else …, and stop."],
  ["plot y, vy", "A panel each. Also plot y against x, and path x, y."],
  ["answer peak = highest(y)", "Also lowest(y), and first(tick, y > 1)."],
];

export const help = html`<details class="help">
  <summary>What can I write?</summary>
  <dl>
    ${LINES.map(
      ([line, meaning]) =>
        html`<dt><code>${line}</code></dt>
          <dd>${meaning}</dd>`,
    )}
  </dl>
  <p>Ctrl+Space lists the functions and your own names, and Tab takes one.</p>
</details>`;
