/** What painting needs to know, and its small shared strokes. */

import type { Rect } from "../../shared/collections";
import type { Theme } from "../../shared/theme";
import type { Box } from "../model";
import type { Overlay } from "../overlays/overlay";
import type { TensorRef, Trace } from "../selection/tracing";
import type { BoxLabels } from "./labels";

export interface PaintState {
  context: CanvasRenderingContext2D;
  theme: Theme;
  labels: BoxLabels;
  scale: number;
  /** The left edge of what is in sight, in the scene's coordinates. */
  left: number;
  /** The font that the context has. */
  font?: string;
  overlay?: Overlay;
  /** Whether the graph has any delegates, and so borders to mark. */
  delegates: boolean;
  hovered?: Box;
  /** The boxes that show a selected node. */
  selected: ReadonlySet<Box>;
  /** The closed groups that hide one. */
  holding: ReadonlySet<Box>;
  /** The boxes that show or hide a search hit. */
  found: ReadonlySet<Box>;
  trace?: Trace;
  /** The tensor of the selected edge. */
  tensor?: TensorRef;
}

/** Below these scales, second lines and then all text are too small to be worth drawing. */
export const DETAIL_SCALE = 0.55;
export const TEXT_SCALE = 0.3;
/** How strongly what lies outside a trace is drawn. */
export const FADED_ALPHA = 0.25;

export function paintRoundRect(
  { context }: PaintState,
  rect: Rect,
  radius: number,
  fill?: string,
  line?: string,
) {
  context.beginPath();
  context.roundRect(rect.x, rect.y, rect.width, rect.height, radius);
  if (fill) {
    context.fillStyle = fill;
    context.fill();
  }
  if (line) {
    context.strokeStyle = line;
    context.stroke();
  }
}

export interface TextStyle {
  font: string;
  colour: string;
  room: number;
  align?: CanvasTextAlign;
}

/** Parsing a font is the dearest part of writing, so it is done only when the font changes. */
export function setFont(painter: PaintState, font: string): void {
  if (painter.font !== font) painter.context.font = painter.font = font;
}

export function paintText(
  painter: PaintState,
  text: string,
  x: number,
  y: number,
  pen: TextStyle,
): void {
  if (!text) return;
  const { context } = painter;
  setFont(painter, pen.font);
  context.fillStyle = pen.colour;
  context.textAlign = pen.align ?? "left";
  context.fillText(painter.labels.shorten(text, pen.font, pen.room), x, y);
}

export function paintChevron(
  { context, theme }: PaintState,
  x: number,
  y: number,
  open: boolean,
): void {
  context.beginPath();
  for (const [along, across] of [
    [-1.75, -3.5],
    [1.75, 0],
    [-1.75, 3.5],
  ] as const) {
    context.lineTo(x + (open ? across : along), y + (open ? along : across));
  }
  context.strokeStyle = theme.muted;
  context.lineWidth = 1.4;
  context.stroke();
  context.lineWidth = 1;
}
