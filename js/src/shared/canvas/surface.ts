/** A canvas that follows the size of its element, and paints at most once per frame. */

import type { Size } from "../geometry";
import { SMALL_FONT } from "../theme";
import { h } from "../ui/dom";
import { watchSize } from "../widget/lifecycle";

/** Text is measured on a separate canvas, so that measuring does not change a painter's font. */
let measuringContext: CanvasRenderingContext2D | undefined;
let measuringFont = "";

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser refused to make a canvas.");
  return context;
}

export function textWidth(text: string, font: string): number {
  // Hinting changes glyph widths with the size, so zoomed text would overflow its box.
  measuringContext ??= Object.assign(contextOf(h("canvas", { width: "1", height: "1" })), {
    textRendering: "geometricPrecision",
  });
  if (measuringFont !== font) measuringContext.font = measuringFont = font;
  return measuringContext.measureText(text).width;
}

export class CanvasSurface {
  readonly canvas = h("canvas", { tabindex: "0", role: "application" });
  readonly element = h("div", { class: "ow-viewport" }, this.canvas);
  readonly context = contextOf(this.canvas);
  #request = 0;

  /**
   * `onResize` and `paint` are called only while the canvas has a size, so never in a hidden tab.
   * The surface writes its size in CSS pixels into `size`, which may be a graph's camera.
   */
  constructor(
    onResize: (previous: Size) => void,
    private readonly paint: () => void,
    signal: AbortSignal,
    readonly size: Size = { width: 0, height: 0 },
  ) {
    const resize = () => {
      const { clientWidth: width, clientHeight: height } = this.element;
      if (!width || !height) return;
      // A view that comes back from a hidden tab, or from off screen, has not been resized.
      if (width === size.width && height === size.height) return this.repaint();
      const previous = { width: size.width, height: size.height };
      Object.assign(size, { width, height });
      onResize(previous);
      this.paintNow();
    };
    watchSize(this.element, resize, signal);
    // Browsers may drop the pixels of a canvas that is off screen.
    const visibility = new IntersectionObserver(() => this.repaint());
    visibility.observe(this.element);
    this.canvas.addEventListener("contextrestored", () => this.repaint(), { signal });
    signal.addEventListener("abort", () => {
      visibility.disconnect();
      cancelAnimationFrame(this.#request);
      // A width of 0 frees the pixels now, without waiting for the garbage collector.
      this.canvas.width = size.width = 0;
    });
  }

  /** Fills the canvas with a colour, and sets the context up for small text in CSS pixels. */
  clear(colour: string): void {
    this.context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    Object.assign(this.context, { font: SMALL_FONT, textBaseline: "middle", textAlign: "left" });
    this.context.lineWidth = 1;
    this.fillRect(colour, 0, 0, this.size.width, this.size.height);
  }

  fillRect(colour: string, x: number, y: number, width: number, height: number): void {
    this.context.fillStyle = colour;
    this.context.fillRect(x, y, width, height);
  }

  fillText(text: string, x: number, y: number, colour: string, align: CanvasTextAlign = "left") {
    Object.assign(this.context, { fillStyle: colour, textAlign: align }).fillText(text, x, y);
  }

  /** Schedules one paint for the next animation frame. */
  repaint(): void {
    this.#request ||= requestAnimationFrame(() => {
      this.#request = 0;
      if (this.size.width) this.paintNow();
    });
  }

  measure(text: string, font = SMALL_FONT): number {
    return textWidth(text, font);
  }

  paintNow(): void {
    for (const side of ["width", "height"] as const) {
      const pixels = Math.round(this.size[side] * devicePixelRatio);
      if (this.canvas[side] !== pixels) this.canvas[side] = pixels;
    }
    this.paint();
  }
}
