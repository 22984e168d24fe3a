/** The whole slice at a glance. It also steers the grid. */

import { h } from "../ui/dom";
import { clamp, type Rect } from "../util";
import { grouped } from "./figures";
import { INFINITE, NAN } from "./shades";
import type { Sight } from "./wire";

export class HeatMap {
  readonly #canvas = h("canvas", { role: "img", "aria-label": "Heat map of the slice" });
  readonly #frame = h("div", { class: "ow-in-sight" });
  readonly #about = h("span", { class: "ow-muted" });
  readonly #legend = h("div", { class: "ow-shades" });
  readonly element = h(
    "figure",
    { class: "ow-heat" },
    h("figcaption", {}, h("strong", {}, "Heat map"), this.#about),
    h("div", { class: "ow-tiles" }, this.#canvas, this.#frame),
    this.#legend,
  );
  #sight?: Sight;

  constructor(go: (row: number, column: number) => void) {
    const canvas = this.#canvas;
    const steer = ({ clientX, clientY }: PointerEvent) => {
      const { x, y, width, height } = canvas.getBoundingClientRect();
      const { rows = 0, columns = 0 } = this.#sight ?? {};
      const place = (share: number, size: number) => clamp(Math.floor(share * size), 0, size - 1);
      go(place((clientY - y) / height, rows), place((clientX - x) / width, columns));
    };
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      steer(event);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (canvas.hasPointerCapture(event.pointerId)) steer(event);
    });
    // A canvas that was off screen may come back blank.
    canvas.addEventListener("contextrestored", () => this.#paint());
  }

  #paint = () => {};

  show(sight: Sight, colours: string[]): void {
    this.#sight = sight;
    const { heat } = sight;
    this.element.hidden = !heat;
    if (!heat) return;
    const [rows, columns] = heat.shape;
    const shades = Array.from(atob(heat.shades), (letter) => letter.charCodeAt(0));
    this.#paint = () => {
      Object.assign(this.#canvas, { width: columns, height: rows });
      const rgb = colours.map((c) => [1, 3, 5].map((n) => Number.parseInt(c.slice(n, n + 2), 16)));
      const pixels = Uint8ClampedArray.from(shades.flatMap((n) => [...(rgb[n] ?? []), 255]));
      this.#canvas.getContext("2d")?.putImageData(new ImageData(pixels, columns, rows), 0, 0);
    };
    this.#paint();
    const pooled = heat.steps.some((step) => step > 1);
    const tile = heat.steps.map(grouped).join("×");
    this.#about.textContent = `${grouped(sight.rows)}×${grouped(sight.columns)}`;
    if (pooled) this.#about.textContent += `, extremes of ${tile}`;
    this.#about.title = pooled ? `A tile shows the most extreme of ${tile} values.` : "";

    const swatch = (background = "", name = "") => {
      const element = h("i", { class: name });
      element.style.background = background;
      return element;
    };
    this.#legend.replaceChildren();
    if (heat.legend) {
      const [low, high, first, last] = heat.legend;
      const stops = colours.slice(first, last + 1);
      const ramp = swatch(`linear-gradient(to right, ${[stops[0], ...stops].join()})`, "ow-span");
      this.#legend.append(low, ramp, high);
    }
    if (shades.includes(NAN)) this.#legend.append(swatch(colours[NAN]), "NaN");
    if (shades.includes(INFINITE)) this.#legend.append(swatch(colours[INFINITE]), "±∞");
  }

  /** Outlines the rows and columns that the grid shows. */
  outline({ x, y, width, height }: Rect): void {
    const { rows = 1, columns = 1 } = this.#sight ?? {};
    const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;
    this.#frame.hidden = width >= columns && height >= rows;
    Object.assign(this.#frame.style, {
      ...{ left: percent(x, columns), width: percent(width, columns) },
      ...{ top: percent(y, rows), height: percent(height, rows) },
    });
  }
}
