/** The chart of cumulative and local SQNR, op by op. */

import { h, s } from "../ui/dom";
import { onKeys } from "../ui/keys";
import { at, clamp } from "../util";
import { Axis, grid, key, Plot, path, text } from "./chart";
import type { Context, Layer } from "./wire";
import { decibels, errorsOf, lastName } from "./words";

const HINT = "Lower is worse. Click to select a layer.";
const HOLLOW = "High only because little is quantized.";
/** The SQNR of equal values. */
const EXACT = 100;
/** The least width in pixels of a module that is named under the chart. */
const BAND = 44;

export class Along {
  readonly element: HTMLElement;
  readonly #plot: Plot;
  readonly #cursor = path("ow-cursor", "");
  readonly #hover = path("ow-hover", "");
  #x = new Axis(0, 1, 0, 1);
  #y = this.#x;
  #index = -1;

  constructor(
    private readonly context: Context,
    private readonly layers: Layer[],
    choose: (id: string) => void,
  ) {
    const label = "SQNR along the model";
    const plot = new Plot(label, (width, height) => this.#draw(width, height), context.signal);
    this.#plot = plot;
    const hint = context.report.findings[0]?.kind === "not_quantized" ? HOLLOW : HINT;
    const readout = h("span", { class: "ow-readout" }, hint);
    plot.onHover((x) => {
      const index = x === undefined ? -1 : this.#nearest(x);
      const layer = layers[index];
      readout.textContent = layer ? `${layer.id}: ${errorsOf(layer) || "not measured"}` : hint;
      this.#hover.setAttribute("d", this.#upright(index));
    });
    const visit = (index: number) => choose(at(layers, clamp(index, 0, layers.length - 1)).id);
    plot.element.addEventListener("click", (event) => {
      const marked = (event.target as Element).closest<SVGElement>("[data-node]")?.dataset.node;
      if (marked) choose(marked);
      else visit(this.#nearest(plot.across(event)));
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
      key("ow-cumulative", "cumulative", "With the error that arrives from earlier layers"),
      key("ow-local", "local", "This layer alone, fed the reference's inputs"),
      readout,
    );
    this.element = h("figure", { class: "ow-along" }, caption, plot.element);
  }

  select(id: string | undefined): void {
    this.#index = this.layers.findIndex((layer) => layer.id === id);
    this.#cursor.setAttribute("d", this.#upright(this.#index));
    const value = { ariaValueNow: Math.max(0, this.#index), ariaValueText: id ?? "None" };
    Object.assign(this.#plot.element, value);
  }

  #nearest(x: number): number {
    return clamp(Math.round(this.#x.value(x)), 0, this.layers.length - 1);
  }

  #upright(index: number): string {
    return index < 0 ? "" : `M${this.#x.place(index)} ${this.#y.start}V${this.#y.end}`;
  }

  #draw(width: number, height: number): SVGElement[] {
    const { layers } = this;
    const all = layers.flatMap((layer) => [layer.cumulative, layer.local]).filter(Number.isFinite);
    const least = all.reduce((a, b) => Math.min(a, b), EXACT);
    // Exact ops would flatten all the others.
    const top = clamp(Math.ceil(least / 20) * 20 + 20, 60, EXACT);
    const x = new Axis(-0.5, layers.length - 0.5, 62, width - 12);
    const y = new Axis(clamp(Math.floor(least / 5) * 5, -40, 0), top, height - 20, 20);
    [this.#x, this.#y] = [x, y];
    this.select(layers[this.#index]?.id);
    const points = (values: number[]) =>
      values.flatMap((db, n) => (Number.isNaN(db) ? [] : `${x.place(n)} ${y.place(db)}`));
    // Once error has entered, an op that is still exact lies on a side path, such as a mask's.
    const entered = layers.findIndex((layer) => layer.cumulative < EXACT);
    const aside = (db: number, n: number) => entered >= 0 && n > entered && db >= EXACT;
    const line = points(layers.map(({ cumulative: db }, n) => (aside(db, n) ? NaN : db)));
    const dots = points(layers.map((layer) => layer.local));
    const below = layers.some((layer) => layer.cumulative < y.low || layer.local < y.low);
    const sign = (db: number) => (db === top ? "≥ " : db === y.low && below ? "≤ " : "");
    const label = (db: number) => sign(db) + decibels(db).replace(".0", "");
    return [
      ...this.#bands(),
      ...grid(x, y, y.ticks(16, 20), label),
      this.#hover,
      this.#cursor,
      path("ow-cumulative", `M${line.join("L")}`),
      path("ow-local", dots.map((point) => `M${point}h0`).join("")),
      ...this.#findings(),
    ];
  }

  #findings(): SVGElement[] {
    const marks = this.context.report.findings.map(({ node }, rank) => {
      const index = this.layers.findIndex((layer) => layer.id === node);
      return { node, rank, place: this.#x.place(index) };
    });
    // Findings are often neighbours, so their numbers step aside.
    let free = 0;
    return marks
      .sort((a, b) => a.place - b.place)
      .map(({ node, rank, place }, order) => {
        const last = this.#x.end + 3 - 17 * (marks.length - 1 - order);
        const cx = Math.min(Math.max(place, free), last);
        free = cx + 17;
        return s(
          "g",
          { class: "ow-marked", "data-node": node },
          path("", `M${cx} 9L${place} ${this.#y.end + 4}V${this.#y.start}`),
          s("circle", { cx, cy: 9, r: 8 }),
          text(cx, 9, `${rank + 1}`),
        );
      });
  }

  /** Names the modules of the depth at which the most of them have room for it. */
  #bands(): SVGElement[] {
    const [x, y] = [this.#x, this.#y];
    const deepest = this.layers.reduce((most, layer) => Math.max(most, layer.modules.length), 0);
    let best: { name: string; left: number; right: number }[] = [];
    for (let depth = 0; depth < deepest; depth++) {
      const runs: typeof best = [];
      this.layers.forEach(({ modules }, index) => {
        const [name, run, right] = [modules[depth] ?? "", runs.at(-1), x.place(index + 0.5)];
        if (run?.name === name) run.right = right;
        else runs.push({ name, left: x.place(index - 0.5), right });
      });
      const named = runs.filter((run) => run.name && run.right - run.left >= BAND);
      const names = new Set(named.map((run) => lastName(run.name)));
      if (names.size === named.length && named.length > best.length) best = named;
    }
    return best.flatMap(({ name, left, right }) => {
      const [short, fits] = [lastName(name), Math.floor((right - left) / 6)];
      return [
        path("ow-band", `M${left + 1} ${y.start + 1}v3H${right - 1}v-3`),
        text(
          (left + right) / 2,
          y.start + 12,
          short.length > fits ? `…${short.slice(1 - fits)}` : short,
        ),
      ];
    });
  }
}
