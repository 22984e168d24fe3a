/** One tensor: its controls, statistics, heat map, histogram and numbers. */

import chartStyles from "../../shared/chart/styles.css";
import { THEMES, type Theme } from "../../shared/theme";
import { h } from "../../shared/ui/dom";
import controls from "../../shared/ui/form.css";
import type { KernelRequest } from "../../shared/widget/kernel";
import type { Store } from "../../shared/widget/store";
import { SliceHeatMap, shadeColours } from "./heat-map";
import { TensorHistogram } from "./histogram";
import { statisticsTable } from "./statistics";
import styles from "./styles.css";
import { TensorToolbar } from "./toolbar";
import { ValueGrid } from "./value-grid";
import type { TensorState, TensorTraits } from "./wire";

export class TensorViewer {
  readonly element = h("section", { class: "ow-tensor ow-fill", "aria-label": "Tensor" });
  readonly #message = h("p", { class: "ow-message" });
  readonly #content = h("div", { class: "ow-fill" });
  readonly #statistics = h("div", { class: "ow-figures" });
  readonly #readout = h("p", { class: "ow-cursor-value", "aria-live": "polite" });
  readonly #controls: TensorToolbar;
  readonly #heat = new SliceHeatMap((row, column) => this.#grid.go(row, column, "centre"));
  readonly #histogram: TensorHistogram;
  readonly #grid: ValueGrid;
  #colours = shadeColours(THEMES.light);
  #shown?: TensorState;
  #atCursor = "";
  /** The cell to move the cursor to, once the kernel has sent its slice. */
  #wanted?: { slice: string; row: number; column: number };

  constructor(
    private readonly store: Store<TensorTraits>,
    ask: KernelRequest,
    signal: AbortSignal,
  ) {
    const showReadout = (text?: string) => {
      this.#readout.textContent = text ?? this.#atCursor;
    };
    this.#controls = new TensorToolbar(ask);
    this.#histogram = new TensorHistogram(showReadout, signal);
    this.#grid = new ValueGrid(
      {
        fetch: (row, column) => ask({ do: "scroll", row, column }),
        onMove: (visible) => this.#heat.outline(visible),
        onCursor: (text) => {
          this.#atCursor = text;
          showReadout();
        },
      },
      signal,
    );
    const charts = h("div", { class: "ow-pictures" }, this.#heat.element, this.#histogram.element);
    const numbers = h("div", { class: "ow-fill" }, this.#grid.element, this.#readout);
    const body = h("div", { class: "ow-tensor-body" }, charts, numbers);
    this.#content.append(this.#controls.element, this.#statistics, body);
    const style = h("style", {}, controls + chartStyles + styles);
    this.element.append(style, this.#message, this.#content);
    store.watch(["_tensor", "_cells"], () => this.#update(), signal);
  }

  setTheme(theme: Theme): void {
    this.#colours = shadeColours(theme);
    if (this.#shown) this.#heat.show(this.#shown, this.#colours);
    this.#update();
  }

  #update(): void {
    const tensor = this.store.get("_tensor");
    this.#content.hidden = !("serial" in tensor);
    this.#message.hidden = "serial" in tensor;
    if (!("serial" in tensor)) {
      this.#message.textContent = tensor.message ?? "";
      return;
    }
    if (tensor.serial !== this.#shown?.serial) {
      this.#shown = tensor;
      this.#controls.show(tensor);
      this.#statistics.replaceChildren(
        statisticsTable(tensor, (index) => this.#goToElement(tensor, index)),
      );
      this.#heat.show(tensor, this.#colours);
      this.#histogram.show(tensor);
    }
    this.#grid.show(tensor, this.store.get("_cells"), this.#colours);
    if (this.#wanted?.slice !== tensor.slice) return;
    this.#grid.go(this.#wanted.row, this.#wanted.column, "centre");
    this.#wanted = undefined;
  }

  /** Shows the 2D slice that contains an element, with the cursor on the element. */
  #goToElement({ shape, slice: current }: TensorState, index: number[]): void {
    const kept = shape.flatMap((size, axis) => (size === 1 ? [] : axis)).slice(-2);
    const slice = `[${index.map((place, axis) => (kept.includes(axis) ? ":" : place)).join(", ")}]`;
    const [column = 0, row = 0] = kept.map((axis) => index[axis]).reverse();
    this.#wanted = { slice, row, column };
    if (slice === current) this.#update();
    else void this.#controls.choose({ slice });
  }
}
