/** The embed as readers will get it. Its heights are measured here, so a snippet can hold its room. */
import { LEAST_SQUEEZED } from "../../element/surface.js";

const WIDTHS = { article: 700, phone: 340 };

export class Preview {
  readonly box = Object.assign(document.createElement("div"), { className: "preview" });
  readonly #chart = document.createElement("tickplot-chart");

  constructor() {
    this.box.append(this.#chart);
  }

  /** Its box must be in the page. */
  async measure(link: string): Promise<[number, number, number]> {
    const chart = this.#chart;
    const waiting = new AbortController();
    await new Promise<void>((drawn, failed) => {
      const { signal } = waiting;
      // A sweep's answers and notes come with its last drawing.
      chart.addEventListener("draw", () => chart.scene?.state.progress === null && drawn(), {
        signal,
      });
      chart.addEventListener("error", () => failed(new Error("The preview could not be loaded.")), {
        signal,
      });
      chart.link = link;
      chart.keepAwake();
    }).finally(() => waiting.abort());
    const heightAt = (width: number): number => {
      chart.style.width = `${width}px`;
      return Math.ceil(chart.getBoundingClientRect().height);
    };
    const [article, phone] = [heightAt(WIDTHS.article), heightAt(WIDTHS.phone)];
    chart.style.setProperty("--least", `${LEAST_SQUEEZED}px`);
    const squeezed = heightAt(WIDTHS.phone);
    chart.style.cssText = "";
    return [article, phone, squeezed];
  }
}
