/** The state of one paint of a pane, and the basic shapes that all painting uses. */

import type { Rect } from "../../shared/geometry";
import type { Theme } from "../../shared/theme";
import type { Box } from "../model";
import type { Overlay } from "../overlays/overlay";
import type { GraphPane } from "../pane";
import type { Highlights } from "../selection/pane-selection";
import type { BoxTrace } from "../selection/tracing";
import type { BoxLabels } from "./labels";

/** Below this scale a box shows only its name. */
export const DETAIL_SCALE = 0.55;
/** Below this scale boxes have no text. */
export const TEXT_SCALE = 0.3;
/** The opacity of what lies outside an upstream or downstream trace. */
export const FADED_ALPHA = 0.25;

export class Painter {
  readonly context: CanvasRenderingContext2D;
  readonly theme: Theme;
  readonly labels: BoxLabels;
  /** The overlay that colours the boxes. */
  readonly overlay?: Overlay;
  readonly highlights: Highlights;
  readonly trace?: BoxTrace;
  #font = "";

  constructor(readonly pane: GraphPane) {
    this.context = pane.surface.context;
    this.theme = pane.theme;
    this.labels = pane.labels;
    this.overlay = pane.overlays.colour;
    this.highlights = pane.selection.highlightsIn(pane.scene);
    this.trace = pane.selection.trace;
  }

  /** Makes what is painted next faint, if there is a trace and the box is outside it. */
  fadeFor(box: Box): void {
    if (this.trace) this.context.globalAlpha = this.trace.boxes.has(box) ? 1 : FADED_ALPHA;
  }

  /** Paints a rounded rectangle. An empty colour leaves out the fill or the outline. */
  roundRect({ x, y, width, height }: Rect, radius: number, fill: string, line: string): void {
    const { context } = this;
    context.beginPath();
    context.roundRect(x, y, width, height, radius);
    if (fill) {
      context.fillStyle = fill;
      context.fill();
    }
    if (line) {
      context.strokeStyle = line;
      context.stroke();
    }
  }

  /** Sets how text is written. Parsing a font is slow, so the font is set only when it changes. */
  setText(font: string, colour: string, align: CanvasTextAlign = "left"): void {
    if (this.#font !== font) this.context.font = this.#font = font;
    this.context.fillStyle = colour;
    this.context.textAlign = align;
  }

  /** Writes a text, which is shortened to fit `maxWidth`. */
  text(text: string, x: number, y: number, maxWidth: number): void {
    if (text) this.context.fillText(this.labels.shorten(text, this.#font, maxWidth), x, y);
  }

  chevron(x: number, y: number, direction: "right" | "down"): void {
    const { context } = this;
    context.beginPath();
    for (const side of [-3.5, 0, 3.5]) {
      const forward = side ? -1.75 : 1.75;
      if (direction === "down") context.lineTo(x + side, y + forward);
      else context.lineTo(x + forward, y + side);
    }
    context.strokeStyle = this.theme.muted;
    context.lineWidth = 1.4;
    context.stroke();
    context.lineWidth = 1;
  }
}
