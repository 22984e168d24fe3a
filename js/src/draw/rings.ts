/** The outlines that mark the selection and search hits. */

import type { Placed } from "../layout/frame";
import { type Brush, shape } from "./brush";
import { isSmall } from "./labels";

function radiusOf({ box, frame, height }: Placed): number {
  return isSmall(box) ? height / 2 : frame ? 8 : 5;
}

export function paintRing(brush: Brush, placed: Placed): void {
  const { context, theme } = brush;
  const pixel = 1 / Math.min(brush.scale, 1);
  context.lineWidth = 7 * pixel;
  shape(brush, placed, radiusOf(placed), undefined, `${theme.accent}2e`);
  context.lineWidth = 2 * pixel;
  if (!brush.selected.has(placed.box)) context.setLineDash([5 * pixel, 3 * pixel]);
  shape(brush, placed, radiusOf(placed), undefined, theme.accent);
  context.setLineDash([]);
  context.lineWidth = 1;
}

/** Painted before the box, so that it shows around it as a highlighter's mark would. */
export function paintHalo(brush: Brush, placed: Placed): void {
  const height = placed.height + (placed.box.plan ? 3 : 0);
  brush.context.lineWidth = 7;
  shape(brush, { ...placed, height }, radiusOf(placed), undefined, brush.theme.found);
  brush.context.lineWidth = 1;
}
