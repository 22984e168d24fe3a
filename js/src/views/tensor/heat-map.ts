/** The heat map of the whole slice. A press on it moves the grid of values there. */

import { onPressAndDrag } from "../../shared/canvas/gestures";
import { clamp, type Rect } from "../../shared/geometry";
import { formatCount } from "../../shared/numbers";
import { mix, rgbOf, type Theme } from "../../shared/theme";
import { h } from "../../shared/ui/dom";
import type { TensorState } from "./wire";

export class SliceHeatMap {
  readonly #canvas = h("canvas", { role: "img", "aria-label": "Heat map of the slice" });
  readonly #frame = h("div", { class: "ow-in-sight" });
  readonly #about = h("span", { class: "ow-muted ow-truncate" });
  readonly #legend = h("div", { class: "ow-shades" });
  readonly element = h(
    "figure",
    { class: "ow-heat" },
    h("figcaption", {}, h("strong", {}, "Heat map"), this.#about),
    h("div", { class: "ow-tiles" }, this.#canvas, this.#frame),
    this.#legend,
  );
  #tensor?: TensorState;

  constructor(go: (row: number, column: number) => void) {
    const canvas = this.#canvas;
    onPressAndDrag(canvas, ({ clientX, clientY }) => {
      const { x, y, width, height } = canvas.getBoundingClientRect();
      const { rows = 0, columns = 0 } = this.#tensor ?? {};
      const toIndex = (share: number, size: number) => clamp(Math.floor(share * size), 0, size - 1);
      go(toIndex((clientY - y) / height, rows), toIndex((clientX - x) / width, columns));
    });
    // A canvas that was off screen may come back blank.
    canvas.addEventListener("contextrestored", () => this.#paint());
  }

  #paint = () => {};

  show(tensor: TensorState, colours: string[]): void {
    this.#tensor = tensor;
    const { heat } = tensor;
    this.element.hidden = !heat;
    if (!heat) return;
    const [rows, columns] = heat.shape;
    const shades = Array.from(atob(heat.shades), (letter) => letter.charCodeAt(0));
    this.#paint = () => {
      Object.assign(this.#canvas, { width: columns, height: rows });
      const rgb = colours.map(rgbOf);
      const pixels = Uint8ClampedArray.from(shades.flatMap((n) => [...(rgb[n] ?? []), 255]));
      this.#canvas.getContext("2d")?.putImageData(new ImageData(pixels, columns, rows), 0, 0);
    };
    this.#paint();
    const pooled = heat.steps.some((step) => step > 1);
    const tile = heat.steps.map(formatCount).join("×");
    this.#about.textContent = `${formatCount(tensor.rows)}×${formatCount(tensor.columns)}`;
    if (pooled) this.#about.textContent += `, extremes of ${tile}`;
    this.#about.title = pooled ? `A tile shows the most extreme of ${tile} values.` : "";

    const swatch = (background = "", name = "") =>
      h("i", { class: name, style: `background: ${background}` });
    this.#legend.replaceChildren();
    if (heat.legend) {
      const [low, high, first, last] = heat.legend;
      const stops = colours.slice(first, last + 1);
      const ramp = swatch(`linear-gradient(to right, ${[stops[0], ...stops].join()})`, "ow-span");
      this.#legend.append(low, ramp, high);
    }
    if (shades.includes(NAN_SHADE)) this.#legend.append(swatch(colours[NAN_SHADE]), "NaN");
    if (shades.includes(INFINITE_SHADE)) this.#legend.append(swatch(colours[INFINITE_SHADE]), "±∞");
  }

  /** Outlines the rows and columns that the grid shows. */
  outline({ x, y, width, height }: Rect): void {
    const { rows = 1, columns = 1 } = this.#tensor ?? {};
    const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;
    this.#frame.hidden = width >= columns && height >= rows;
    const { style } = this.#frame;
    Object.assign(style, { left: percent(x, columns), width: percent(width, columns) });
    Object.assign(style, { top: percent(y, rows), height: percent(height, rows) });
  }
}

/** Python gives each value a shade: 0 is the most negative, and 250 the most positive. */
const NEUTRAL_SHADE = 125;
const INFINITE_SHADE = 254;
const NAN_SHADE = 255;

/** Returns each shade's colour. Colour-blind users can tell its blue (−) from its orange (+). */
export function shadeColours(theme: Theme): string[] {
  const [cold, hot, infinite] = theme.dark
    ? ["#56b4e9", "#f0854a", "#f06bdc"]
    : ["#0072b2", "#d55e00", "#b5179e"];
  return Array.from({ length: 256 }, (_, shade) => {
    if (shade > 2 * NEUTRAL_SHADE) return shade === NAN_SHADE ? theme.text : infinite;
    const strength = Math.abs(shade / NEUTRAL_SHADE - 1);
    return mix(theme.frame, shade > NEUTRAL_SHADE ? hot : cold, strength);
  });
}
