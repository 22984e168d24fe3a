/** The histogram of the finite values of a tensor or of its slice. */

import {
  barOutline,
  ChartAxis,
  logCountAxis,
  logCountGrid,
  SvgChart,
  svgPath,
  svgText,
} from "../../shared/chart/svg-chart";
import { clamp } from "../../shared/geometry";
import { formatCount, roundSignificant } from "../../shared/numbers";
import { button, h } from "../../shared/ui/dom";
import { childSignals } from "../../shared/widget/lifecycle";
import type { TensorState, TensorSummary } from "./wire";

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
  readonly #nextSignal: () => AbortSignal;

  constructor(
    private readonly showReadout: (text?: string) => void,
    signal: AbortSignal,
  ) {
    this.#nextSignal = childSignals(signal);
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

    this.#body.replaceChildren(this.#plot((this.#sliced && tensor.part) || tensor.whole));
  }

  #plot(summary: TensorSummary): HTMLElement {
    const signal = this.#nextSignal();
    const { bins, width, integers } = summary;
    const { min } = summary.figures;
    const [first, last] = summary.ends;
    if (!min || !first || !last) return h("p", { class: "ow-message" }, "No finite values.");
    const low = Number(min[1]);
    let x = new ChartAxis(0, bins.length);
    const draw = (across: number, height: number) => {
      x = new ChartAxis(0, bins.length, 38, across - 10);
      const y = logCountAxis(bins, height);
      const zero = x.toPixel(-low / width + (integers ? 0.5 / width : 0));
      const room = 7 * Math.max(first.length, last.length) + 6;
      const marked = low < 0 && zero > x.start + room && zero < x.end - room;
      const parts = [
        ...logCountGrid(x, y),
        svgPath("ow-bars", barOutline(x, y, bins.map(Math.log10))),
        svgText(x.start, height - 8, first, "start"),
        svgText(x.end, height - 8, last, "end"),
      ];
      if (marked) parts.push(svgText(zero, height - 8, "0"));
      return parts;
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
    const plot = new SvgChart(`A histogram from ${first} to ${last}`, draw, signal);
    plot.onHover((place) => {
      const bin = clamp(Math.floor(x.toValue(place ?? 0)), 0, bins.length - 1);
      this.showReadout(
        place === undefined ? undefined : `${formatCount(bins[bin] ?? 0)} ${range(bin)}`,
      );
    });
    return plot.element;
  }
}
