/** The chart of cumulative and local SQNR, op by op. */

import {
  ChartAxis,
  gridLines,
  legendKey,
  SvgChart,
  svgPath,
  svgText,
} from "../../shared/chart/svg-chart";
import { at, minOf } from "../../shared/collections";
import { clamp } from "../../shared/geometry";
import { h, svg } from "../../shared/ui/dom";
import { onKeys } from "../../shared/ui/keys";
import { describeErrors, formatDecibels, lastName } from "./format";
import type { DiagnosisContext, LayerErrors } from "./wire";

const HINT = "Lower is worse. Click to select a layer.";
const NOT_QUANTIZED_HINT = "The SQNR is high only because few ops are quantized.";
/** The SQNR that Python reports for equal values. */
const EXACT_DB = 100;
/** The line breaks over more ops than this, where it would suggest values that they lack. */
const LONGEST_STEP = 5;
/** A module is named under the chart only if it is at least this many pixels wide. */
const MIN_BAND_WIDTH = 44;

export class SqnrChart {
  readonly element: HTMLElement;
  readonly #plot: SvgChart;
  readonly #cursor = svgPath("ow-cursor", "");
  readonly #hover = svgPath("ow-hover", "");
  #x = new ChartAxis(0, 1);
  #y = this.#x;
  #index = -1;

  constructor(
    private readonly context: DiagnosisContext,
    private readonly layers: LayerErrors[],
    choose: (id: string) => void,
  ) {
    const label = "SQNR along the model";
    const plot = new SvgChart(label, (width, height) => this.#draw(width, height), context.signal);
    this.#plot = plot;
    const hint = context.report.findings[0]?.kind === "not_quantized" ? NOT_QUANTIZED_HINT : HINT;
    const readout = h("span", { class: "ow-readout ow-truncate" }, hint);
    plot.onHover((x) => {
      const index = x === undefined ? -1 : this.#nearest(x);
      const layer = layers[index];
      readout.textContent = layer
        ? `${layer.id}: ${describeErrors(layer) || "not measured"}`
        : hint;
      this.#hover.setAttribute("d", this.#verticalLine(index));
    });
    const visit = (index: number) => choose(at(layers, clamp(index, 0, layers.length - 1)).id);
    plot.element.addEventListener("click", (event) => {
      const marked = (event.target as Element).closest<SVGElement>("[data-node]")?.dataset.node;
      if (marked) choose(marked);
      else visit(this.#nearest(plot.pointerX(event)));
    });
    Object.assign(plot.element, { tabIndex: 0, role: "slider", ariaLabel: "Selected layer" });
    Object.assign(plot.element, { ariaValueMin: 0, ariaValueMax: layers.length - 1 });
    onKeys(plot.element, {
      ArrowLeft: () => visit(this.#index - 1),
      ArrowRight: () => visit(this.#index + 1),
    });
    const caption = h(
      "figcaption",
      {},
      h("strong", {}, label),
      legendKey("ow-cumulative", "cumulative", "With the error that arrives from earlier layers"),
      legendKey("ow-local", "local", "This layer alone, fed the reference's inputs"),
      readout,
    );
    this.element = h("figure", { class: "ow-along" }, caption, plot.element);
  }

  select(id: string | undefined): void {
    this.#index = this.layers.findIndex((layer) => layer.id === id);
    this.#cursor.setAttribute("d", this.#verticalLine(this.#index));
    const value = { ariaValueNow: Math.max(0, this.#index), ariaValueText: id ?? "None" };
    Object.assign(this.#plot.element, value);
  }

  #nearest(x: number): number {
    return clamp(Math.round(this.#x.toValue(x)), 0, this.layers.length - 1);
  }

  #verticalLine(index: number): string {
    return index < 0 ? "" : `M${this.#x.toPixel(index)} ${this.#y.start}V${this.#y.end}`;
  }

  #draw(width: number, height: number): SVGElement[] {
    const { layers } = this;
    const all = layers.flatMap((layer) => [layer.cumulative, layer.local]).filter(Number.isFinite);
    const least = Math.min(minOf(all), EXACT_DB);
    // The axis stops below the SQNR of exact ops, which would flatten all the others.
    const top = clamp(Math.ceil(least / 20) * 20 + 20, 60, EXACT_DB);
    const x = new ChartAxis(-0.5, layers.length - 0.5, 62, width - 12);
    const y = new ChartAxis(clamp(Math.floor(least / 5) * 5, -40, 0), top, height - 20, 20);
    this.#x = x;
    this.#y = y;
    this.select(layers[this.#index]?.id);
    const points = (values: number[]) =>
      values.flatMap((db, n) => (Number.isNaN(db) ? [] : `${x.toPixel(n)} ${y.toPixel(db)}`));
    // After the first error, an exact op is on a side path, such as a mask's, and the line skips
    // it.
    const entered = layers.findIndex((layer) => layer.cumulative < EXACT_DB);
    const aside = (db: number, n: number) => entered >= 0 && n > entered && db >= EXACT_DB;
    const onLine = layers.flatMap(({ cumulative: db }, n) =>
      Number.isNaN(db) || aside(db, n) ? [] : { n, point: `${x.toPixel(n)} ${y.toPixel(db)}` },
    );
    const line = onLine.map(({ n, point }, place) => {
      const previous = onLine[place - 1];
      return previous && n - previous.n <= LONGEST_STEP ? `L${point}` : `M${point}`;
    });
    const dots = points(layers.map((layer) => layer.local));
    const below = layers.some((layer) => layer.cumulative < y.low || layer.local < y.low);
    const label = (db: number) => {
      const text = formatDecibels(db).replace(".0", "");
      if (db === top) return `≥ ${text}`;
      return db === y.low && below ? `≤ ${text}` : text;
    };
    return [
      ...this.#moduleBands(),
      ...gridLines(x, y, y.ticks(16, 20), label),
      this.#hover,
      this.#cursor,
      svgPath("ow-cumulative", line.join("")),
      svgPath("ow-local", dots.map((point) => `M${point}h0`).join("")),
      ...this.#findingMarkers(),
    ];
  }

  #findingMarkers(): SVGElement[] {
    const marks = this.context.report.findings.map(({ node }, rank) => {
      const index = this.layers.findIndex((layer) => layer.id === node);
      return { node, rank, place: this.#x.toPixel(index) };
    });
    // Findings are often adjacent, so each marker moves right until it is clear of the last.
    let free = 0;
    return marks
      .sort((a, b) => a.place - b.place)
      .map(({ node, rank, place }, order) => {
        const last = this.#x.end + 3 - 17 * (marks.length - 1 - order);
        const cx = Math.min(Math.max(place, free), last);
        free = cx + 17;
        return svg(
          "g",
          { class: "ow-marked", "data-node": node },
          svgPath("", `M${cx} 9L${place} ${this.#y.end + 4}V${this.#y.start}`),
          svg("circle", { cx, cy: 9, r: 8 }),
          svgText(cx, 9, `${rank + 1}`),
        );
      });
  }

  /** Labels the modules under the chart, at the depth where the most labels fit. */
  #moduleBands(): SVGElement[] {
    const [x, y] = [this.#x, this.#y];
    const deepest = this.layers.reduce((most, layer) => Math.max(most, layer.modules.length), 0);
    let best: { name: string; left: number; right: number }[] = [];
    for (let depth = 0; depth < deepest; depth++) {
      const runs: typeof best = [];
      this.layers.forEach(({ modules }, index) => {
        const name = modules[depth] ?? "";
        const run = runs.at(-1);
        const right = x.toPixel(index + 0.5);
        if (run?.name === name) run.right = right;
        else runs.push({ name, left: x.toPixel(index - 0.5), right });
      });
      const named = runs.filter((run) => run.name && run.right - run.left >= MIN_BAND_WIDTH);
      const names = new Set(named.map((run) => lastName(run.name)));
      if (names.size === named.length && named.length > best.length) best = named;
    }
    return best.flatMap(({ name, left, right }) => {
      const fits = Math.floor((right - left) / 6);
      let text = lastName(name);
      if (text.length > fits) text = `…${text.slice(1 - fits)}`;
      const bracket = svgPath("ow-band", `M${left + 1} ${y.start + 1}v3H${right - 1}v-3`);
      return [bracket, svgText((left + right) / 2, y.start + 12, text)];
    });
  }
}
