/** The finite values of the tensor or of its slice, counted. */

import {
  Axis,
  barOutline,
  gridLines,
  SvgChart,
  svgPath,
  svgText,
} from "../../shared/chart/svg-chart";
import { clamp } from "../../shared/collections";
import { roundSignificant } from "../../shared/numbers";
import { button, h } from "../../shared/ui/dom";
import { formatCount } from "./statistics";
import type { TensorState, TensorSummary } from "./wire";

const COUNT = new Intl.NumberFormat("en", { notation: "compact" });

export class TensorHistogram {
  readonly #tabs = h("div", { class: "ow-choices", role: "group", "aria-label": "Histogram of" });
  readonly #body = h("div", { class: "ow-fill" });
  readonly element = h(
    "figure",
    { class: "ow-histogram" },
    h("figcaption", {}, h("strong", {}, "Histogram"), this.#tabs),
    this.#body,
  );
  #sliced = false;
  #life = new AbortController();

  constructor(
    private readonly tell: (text?: string) => void,
    signal: AbortSignal,
  ) {
    signal.addEventListener("abort", () => this.#life.abort());
  }

  show(tensor: TensorState): void {
    const tab = (label: string, sliced: boolean) => {
      const pick = () => {
        this.#sliced = sliced;
        this.show(tensor);
        this.#tabs.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
      };
      return button({ "aria-pressed": `${sliced === this.#sliced}` }, pick, label);
    };
    this.#tabs.replaceChildren(...(tensor.part ? [tab("Tensor", false), tab("Slice", true)] : []));
    this.#life.abort();
    this.#life = new AbortController();
    this.#body.replaceChildren(this.#plot((this.#sliced && tensor.part) || tensor.whole));
  }

  #plot({
    bins,
    width,
    integers,
    figures: { min },
    ends: [first, last],
  }: TensorSummary): HTMLElement {
    if (!min || !first || !last) return h("p", { class: "ow-message" }, "No finite values.");
    const low = Number(min[1]);
    let x = new Axis(0, bins.length, 0, 1);
    const draw = (across: number, height: number) => {
      x = new Axis(0, bins.length, 38, across - 10);
      // Counts are logarithmic and start under 1, so that a lone outlier still has a bar.
      const y = new Axis(-0.5, Math.log10(Math.max(10, ...bins)), height - 18, 6);
      const zero = x.toPixel(-low / width + (integers ? 0.5 / width : 0));
      const room = 7 * Math.max(first.length, last.length) + 6;
      const marked = low < 0 && zero > x.start + room && zero < x.end - room;
      return [
        ...gridLines(x, y, y.ticks(16, 1), (power) => COUNT.format(10 ** power)),
        svgPath("ow-bars", barOutline(x, y, bins.map(Math.log10))),
        svgText(x.start, height - 8, first, "start"),
        ...(marked ? [svgText(zero, height - 8, "0")] : []),
        svgText(x.end, height - 8, last, "end"),
      ];
    };
    const range = (bin: number) => {
      if (!integers) {
        if (!width) return `equal to ${min[1]}`;
        const digits = clamp(Math.ceil(Math.log10(Math.abs(low) / width + 1)) + 2, 4, 17);
        const edge = (n: number) => roundSignificant(low + n * width, digits);
        return `from ${edge(bin)} to ${edge(bin + 1)}`;
      }
      const from = BigInt(min[1]) + BigInt(bin) * BigInt(width);
      return width === 1 ? `equal to ${from}` : `from ${from} to ${from + BigInt(width) - 1n}`;
    };
    const plot = new SvgChart(`A histogram from ${first} to ${last}`, draw, this.#life.signal);
    plot.onHover((place) => {
      const bin = clamp(Math.floor(x.toValue(place ?? 0)), 0, bins.length - 1);
      this.tell(place === undefined ? undefined : `${formatCount(bins[bin] ?? 0)} ${range(bin)}`);
    });
    return plot.element;
  }
}
