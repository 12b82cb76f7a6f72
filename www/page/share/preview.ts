/** The embed as readers will get it. Its heights are measured here, so a snippet can hold its room. */
const WIDTHS = { article: 700, phone: 340 };

export class Preview {
  readonly box = Object.assign(document.createElement("div"), { className: "preview" });
  readonly #chart = document.createElement("tickplot-chart");

  constructor() {
    this.box.append(this.#chart);
  }

  /** Its box must be in the page. */
  async measure(link: string): Promise<[number, number]> {
    const chart = this.#chart;
    await new Promise((drawn, failed) => {
      chart.addEventListener("draw", drawn, { once: true });
      chart.addEventListener("error", () => failed(new Error("The preview could not be loaded.")), {
        once: true,
      });
      chart.link = link;
      chart.keepAwake();
    });
    const heightAt = (width: number): number => {
      chart.style.width = `${width}px`;
      return Math.ceil(chart.getBoundingClientRect().height);
    };
    const heights: [number, number] = [heightAt(WIDTHS.article), heightAt(WIDTHS.phone)];
    chart.style.width = "";
    return heights;
  }
}
