// The peer of a slider step: uPlot, in a page that shows the texts which change in ours, as cheaply.

export const UPLOT_PAGE = `<link rel="stylesheet" href="uPlot.min.css"><script src="uPlot.iife.min.js"></script>
  <style>
    body { width: 800px; font: 12px/1.4 Arial, sans-serif }
    dl { display: grid; grid-template-columns: repeat(4, 1fr); gap: 8px }
    dl div { height: 40px; contain: strict }
    dd { height: 100%; margin: 0; contain: strict }
    dd b { font-size: 17px }
    table { width: 100%; line-height: 2 }
    td div { height: 26px; contain: strict }
    td b { font-size: 15px }
    #caption { height: 17px; text-align: right; contain: strict }
    #notes { margin: 6px 0; padding: 7px 11px; background: #fdf6e0; font-size: 13px; white-space: pre; contain: strict }
  </style>
  <div id="caption"> </div><div id="answers"></div><div id="plot"></div><p id="notes"> </p>
  <label hidden>Level <input type="range" min="1" max="45" style="width:220px"> <input size="4"></label>`;

/** Gives the page a `step` that shows the next of `steps`, whose points are finished. */
export async function openUplot(page, url, steps, canvas, hasSlider) {
  await page.goto(url);
  await page.evaluate(
    (json) => {
      const [steps, canvas, hasSlider] = JSON.parse(json);
      const part = (id) => document.getElementById(id);
      const { table, answers } = steps[0];
      const card = ({ label, unit }) => `<div><dt>${label}</dt><dd><b> </b> ${unit}</dd></div>`;
      const row = (cells) =>
        `<tr>${cells.map(({ unit }) => `<td><div><b> </b> ${unit}</div></td>`).join("")}</tr>`;
      part("answers").innerHTML =
        answers.length === 1
          ? `<dl>${answers[0].map(card).join("")}</dl>`
          : `<table>${answers.map(row).join("")}</table>`;
      document.querySelector("label").hidden = !hasSlider;
      const inputs = hasSlider ? [...document.querySelectorAll("input")] : [];
      const values = [...document.querySelectorAll("b")];
      const [captionBox, notesBox] = [part("caption"), part("notes")];
      const write = ({ firstChild: node }, text) => node.data !== text && (node.data = text);
      // Tickplot draws a dot on each tick only in the smallest of these charts.
      const isDotted = table[0].length <= 100;
      const lines = ["#2463eb", "#e0590b", "#0a9470", "#c23f9a"]
        .slice(0, answers.length)
        .map((stroke) => ({
          stroke,
          width: 2,
          points: { show: isDotted, size: 4, width: 0, fill: stroke },
        }));
      const plot = new window.uPlot(
        { ...canvas, scales: { x: { time: false } }, series: [{}, ...lines] },
        table,
        part("plot"),
      );
      notesBox.style.height = `${1.4 * Math.max(...steps.map(({ notes }) => notes.length))}em`;
      window.release = () => {};
      window.step = (step) => {
        const { table, answers, notes, caption, level } = steps[step % steps.length];
        plot.setData(table);
        answers.flat().forEach(({ text }, index) => values[index] && write(values[index], text));
        write(captionBox, caption);
        if (notes.length) write(notesBox, notes.join("\n"));
        notesBox.style.visibility = notes.length ? "" : "hidden";
        for (const input of inputs) input.value = level;
      };
    },
    JSON.stringify([steps, canvas, hasSlider]),
  );
}
