/** A canvas that follows the size of its place, and paints at most once a frame. */

import { Camera } from "../../graph/navigation/camera";
import type { Rect } from "../collections";
import { h } from "../ui/dom";

/** Text is measured on a canvas of its own, so that measuring leaves a painter's font alone. */
let measuringContext: CanvasRenderingContext2D | undefined;
let measuringFont = "";

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser refused to make a canvas.");
  return context;
}

export class CanvasSurface {
  readonly canvas = h("canvas", { tabindex: "0", role: "application" });
  readonly element = h("div", { class: "ow-viewport" }, this.canvas);
  readonly camera = new Camera();
  readonly context = contextOf(this.canvas);
  #request = 0;

  /**
   * `resized` gets the part of the scene that was in sight. It and `paint` are called only while
   * the canvas has a size, so not in a hidden tab.
   */
  constructor(
    resized: (previous: Rect) => void,
    private readonly paint: () => void,
    signal: AbortSignal,
  ) {
    const observer = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = this.element;
      if (!width || !height) return;
      // A view that comes back from a hidden tab, or from off screen, has not been resized.
      if (width === this.camera.width && height === this.camera.height) return this.repaint();
      const previous = this.camera.area;
      Object.assign(this.camera, { width, height });
      resized(previous);
      this.paintNow();
    });
    observer.observe(this.element);
    // Browsers may drop the pixels of a canvas that is out of sight.
    const returning = new IntersectionObserver(() => this.repaint());
    returning.observe(this.element);
    this.canvas.addEventListener("contextrestored", () => this.repaint(), { signal });
    signal.addEventListener("abort", () => {
      observer.disconnect();
      returning.disconnect();
      cancelAnimationFrame(this.#request);
      // The pixels go now, and not whenever the element is collected.
      this.canvas.width = this.camera.width = 0;
    });
  }

  repaint(): void {
    this.#request ||= requestAnimationFrame(() => {
      this.#request = 0;
      if (this.camera.width) this.paintNow();
    });
  }

  measure(text: string, font: string): number {
    // Hinted glyphs have other widths at each size, so text would outgrow its box when zoomed.
    measuringContext ??= Object.assign(contextOf(h("canvas", { width: "1", height: "1" })), {
      textRendering: "geometricPrecision",
    });
    if (measuringFont !== font) measuringContext.font = measuringFont = font;
    return measuringContext.measureText(text).width;
  }

  paintNow(): void {
    for (const side of ["width", "height"] as const) {
      const pixels = Math.round(this.camera[side] * devicePixelRatio);
      if (this.canvas[side] !== pixels) this.canvas[side] = pixels;
    }
    this.paint();
  }
}
