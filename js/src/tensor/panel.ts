/** One tensor: its controls, statistics, heat map, histogram and numbers. */

import { THEMES, type Theme } from "../draw/theme";
import type { Model } from "../model";
import { h } from "../ui/dom";
import { Controls } from "./controls";
import controls from "./controls.css";
import { figures } from "./figures";
import { Grid } from "./grid";
import { HeatMap } from "./heat";
import { Histogram } from "./histogram";
import type { Ask } from "./kernel";
import pictures from "./pictures.css";
import { shadesOf } from "./shades";
import styles from "./styles.css";
import type { Sight, TensorTraits } from "./wire";

/** What a panel needs of a Store. */
export interface Source extends Pick<Model<TensorTraits>, "get"> {
  follow(names: (keyof TensorTraits)[], update: () => void, signal: AbortSignal): void;
}

export class TensorPanel {
  readonly element = h("section", { class: "ow-tensor", "aria-label": "Tensor" });
  readonly #message = h("p", { class: "ow-message" });
  readonly #content = h("div", { class: "ow-fill" });
  readonly #figures = h("div", { class: "ow-figures" });
  readonly #readout = h("p", { class: "ow-cursor-value", "aria-live": "polite" });
  readonly #controls: Controls;
  readonly #heat = new HeatMap((row, column) => this.#grid.go(row, column, true));
  readonly #histogram: Histogram;
  readonly #grid: Grid;
  #colours = shadesOf(THEMES.light);
  #shown?: Sight;
  #atCursor = "";
  /** A cell to go to, once its slice has come. */
  #wanted?: { slice: string; row: number; column: number };

  constructor(
    private readonly source: Source,
    ask: Ask,
    signal: AbortSignal,
  ) {
    const tell = (words?: string) => {
      this.#readout.textContent = words ?? this.#atCursor;
    };
    this.#controls = new Controls(ask);
    this.#histogram = new Histogram(tell, signal);
    this.#grid = new Grid(
      {
        fetch: (row, column) => ask({ do: "scroll", row, column }),
        onMove: (inSight) => this.#heat.outline(inSight),
        onCursor: (words) => {
          this.#atCursor = words;
          tell();
        },
      },
      signal,
    );
    const charts = h("div", { class: "ow-pictures" }, this.#heat.element, this.#histogram.element);
    const numbers = h("div", { class: "ow-fill" }, this.#grid.element, this.#readout);
    const body = h("div", { class: "ow-tensor-body" }, charts, numbers);
    this.#content.append(this.#controls.element, this.#figures, body);
    this.element.append(h("style", {}, controls + styles + pictures), this.#message, this.#content);
    source.follow(["_tensor", "_cells"], () => this.#update(), signal);
  }

  setTheme(theme: Theme): void {
    this.#colours = shadesOf(theme);
    if (this.#shown) this.#heat.show(this.#shown, this.#colours);
    this.#update();
  }

  #update(): void {
    const sight = this.source.get("_tensor");
    this.#content.hidden = !("serial" in sight);
    this.#message.hidden = "serial" in sight;
    if (!("serial" in sight)) {
      this.#message.textContent = sight.message ?? "";
      return;
    }
    if (sight.serial !== this.#shown?.serial) {
      this.#shown = sight;
      this.#controls.show(sight);
      this.#figures.replaceChildren(figures(sight, (index) => this.#visit(sight, index)));
      this.#heat.show(sight, this.#colours);
      this.#histogram.show(sight);
    }
    this.#grid.show(sight, this.source.get("_cells"), this.#colours);
    if (this.#wanted?.slice !== sight.slice) return;
    this.#grid.go(this.#wanted.row, this.#wanted.column, true);
    this.#wanted = undefined;
  }

  /** Shows the plane that an element lies in, with the cursor on it. */
  #visit({ shape, slice: current }: Sight, index: number[]): void {
    const kept = shape.flatMap((size, axis) => (size === 1 ? [] : axis)).slice(-2);
    const slice = `[${index.map((place, axis) => (kept.includes(axis) ? ":" : place)).join(", ")}]`;
    const [column = 0, row = 0] = kept.map((axis) => index[axis]).reverse();
    this.#wanted = { slice, row, column };
    if (slice === current) this.#update();
    else void this.#controls.choose({ slice });
  }
}
