/** What the charts share: a frame that redraws at its own size, axes and a key. */

import { clamp } from "../collections";
import { h, svg } from "../ui/dom";

export class Axis {
  constructor(
    readonly low: number,
    readonly high: number,
    readonly start: number,
    readonly end: number,
  ) {}

  /** What lies beyond an end is put at that end. */
  toPixel(value: number): number {
    const share = clamp((value - this.low) / (this.high - this.low), 0, 1);
    return Math.round(10 * (this.start + share * (this.end - this.start))) / 10;
  }

  toValue(place: number): number {
    return this.low + ((place - this.start) / (this.end - this.start)) * (this.high - this.low);
  }

  /** Round values, at least `apart` pixels from each other and `finest` in value. */
  ticks(apart: number, finest = 0): number[] {
    const perPixel = (this.high - this.low) / Math.max(1, Math.abs(this.end - this.start));
    const least = Math.max(finest, perPixel * apart);
    const power = 10 ** Math.floor(Math.log10(least));
    const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
    const first = Math.ceil(this.low / step);
    const length = Math.floor(this.high / step) - first + 1;
    return Array.from({ length }, (_, index) => (first + index) * step);
  }
}

export function svgText(x: number, y: number, words: string, anchor = "middle", name = "") {
  return svg("text", { x, y: y + 3.5, "text-anchor": anchor, class: name }, words);
}

export function svgPath(name: string, d: string): SVGElement {
  return svg("path", { class: name, d });
}

/** A line across the chart at each of some values, with its label. */
export function gridLines(x: Axis, y: Axis, ticks: number[], label: (tick: number) => string) {
  return [
    svgPath("ow-gridline", ticks.map((tick) => `M${x.start} ${y.toPixel(tick)}H${x.end}`).join("")),
    ...ticks.map((tick) => svgText(x.start - 5, y.toPixel(tick), label(tick), "end")),
  ];
}

/** The outline of bars that stand side by side across the whole of `x`. */
export function barOutline(x: Axis, y: Axis, values: number[]): string {
  const width = (x.end - x.start) / values.length;
  const tops = values.map((v, n) => `V${y.toPixel(v)}H${(x.start + (n + 1) * width).toFixed(1)}`);
  return `M${x.start} ${y.start}${tops.join("")}V${y.start}`;
}

/** An entry of a chart's legend. `name` picks its swatch. */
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
    const observer = new ResizeObserver(() => this.#redraw());
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** Calls back with the pointer's place across the plot, or with nothing once it has left. */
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
