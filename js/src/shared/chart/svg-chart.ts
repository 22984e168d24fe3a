/** The parts of SVG charts: axes, grid lines, bars, legend keys and a frame that resizes. */

import { format } from "d3-format";
import { clamp } from "../geometry";
import { h, svg } from "../ui/dom";
import { watchSize } from "../widget/lifecycle";
import { LinearAxis } from "./axis";

/** An axis for SVG paths. It clamps values to its range, and rounds pixels to keep paths short. */
export class ChartAxis extends LinearAxis {
  override toPixel(value: number): number {
    return Math.round(10 * super.toPixel(clamp(value, this.low, this.high))) / 10;
  }
}

type TickLabel = (tick: number) => string;

const formatWithPrefix = format("~s");

/** Returns a histogram's logarithmic axis. It starts below 1, so that a count of 1 has a bar. */
export function logCountAxis(counts: number[], chartHeight: number): ChartAxis {
  return new ChartAxis(-0.5, Math.log10(Math.max(10, ...counts)), chartHeight - 18, 6);
}

export function logCountGrid(x: ChartAxis, y: ChartAxis): SVGElement[] {
  return gridLines(x, y, y.ticks(16, 1), (power) => formatWithPrefix(10 ** power));
}

export function svgText(x: number, y: number, words: string, anchor = "middle") {
  return svg("text", { x, y: y + 3.5, "text-anchor": anchor }, words);
}

export function svgPath(name: string, d: string): SVGElement {
  return svg("path", { class: name, d });
}

/** Returns a horizontal line and a label for each tick of `y`. */
export function gridLines(x: ChartAxis, y: ChartAxis, ticks: number[], label: TickLabel) {
  return [
    svgPath("ow-gridline", ticks.map((tick) => `M${x.start} ${y.toPixel(tick)}H${x.end}`).join("")),
    ...ticks.map((tick) => svgText(x.start - 5, y.toPixel(tick), label(tick), "end")),
  ];
}

/** Returns the path of bars that stand side by side across the whole of `x`. */
export function barOutline(x: ChartAxis, y: ChartAxis, values: number[]): string {
  const width = (x.end - x.start) / values.length;
  const tops = values.map((v, n) => `V${y.toPixel(v)}H${(x.start + (n + 1) * width).toFixed(1)}`);
  return `M${x.start} ${y.start}${tops.join("")}V${y.start}`;
}

/** Returns an entry of a chart's legend. `name` is the CSS class of its swatch. */
export function legendKey(name: string, words: string, title = ""): HTMLElement {
  return h("span", { class: "ow-key", title }, h("i", { class: name }), words);
}

export class SvgChart {
  readonly element = h("div", { class: "ow-plot" });

  constructor(
    private readonly label: string,
    private readonly draw: (width: number, height: number) => SVGElement[],
    signal: AbortSignal,
  ) {
    watchSize(this.element, () => this.#redraw(), signal);
  }

  /** Calls back with the pointer's x in the chart, or with undefined once the pointer leaves. */
  onHover(hover: (x?: number) => void): void {
    this.element.addEventListener("pointermove", (event) => hover(this.pointerX(event)));
    this.element.addEventListener("pointerleave", () => hover());
  }

  pointerX(event: MouseEvent): number {
    return event.clientX - this.element.getBoundingClientRect().left;
  }

  #redraw(): void {
    const { clientWidth, clientHeight } = this.element;
    if (!clientWidth) return;
    const picture = svg("svg", { role: "img", "aria-label": this.label });
    picture.append(...this.draw(clientWidth, clientHeight));
    this.element.replaceChildren(picture);
  }
}
