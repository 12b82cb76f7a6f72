let pixel: CanvasRenderingContext2D | null | undefined;

/**
 * Whether the page around a chart is dark, judged by its text colour. A wiki's night skin does
 * not show in `prefers-color-scheme`, and each host marks it in its own way.
 */
export class HostTheme {
  /** Inherits the host's colour through a CSS transition, whose end tells of any change. */
  readonly probe = document.createElement("i");
  #dark: boolean | undefined;

  constructor(changed: () => void) {
    this.probe.className = "probe";
    this.probe.ontransitionend = () => {
      this.forget();
      changed();
    };
  }

  forget(): void {
    this.#dark = undefined;
  }

  isDark(): boolean {
    if (this.#dark === undefined) {
      // A canvas turns a colour of any notation into bytes.
      pixel ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
      if (!pixel) return false;
      pixel.clearRect(0, 0, 1, 1);
      pixel.fillStyle = getComputedStyle(this.probe).color;
      pixel.fillRect(0, 0, 1, 1);
      const [red = 0, green = 0, blue = 0] = pixel.getImageData(0, 0, 1, 1).data;
      this.#dark = 0.3 * red + 0.59 * green + 0.11 * blue > 140;
    }
    return this.#dark;
  }
}
