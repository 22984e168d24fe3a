/** Paints a scene from too far away to read, at a cost that follows the pixels and not the boxes. */

import type { Box } from "../graph";
import { colourOf, severity } from "../layers";
import type { Frame, Placed } from "../layout/frame";
import { groupBy, type Rect } from "../util";
import { type Brush, FADED } from "./brush";
import { mix } from "./theme";

/** An open group that is fewer pixels tall than this is drawn as one block. */
const SMALLEST_GROUP = 14;

export interface Outline {
  groups: Placed[];
  blocks: Placed[];
}

/** What there is to draw between two heights of the scene, parents first. */
export function outline(frame: Frame, top: number, bottom: number, scale: number): Outline {
  const found: Outline = { groups: [], blocks: [] };
  const visit = ({ children }: Frame, left: number, upper: number) => {
    for (const { box, frame, x, y, width, height } of children) {
      if (upper + y > bottom || upper + y + height < top) continue;
      const placed = { box, frame, x: left + x, y: upper + y, width, height };
      const opens = frame && height * scale >= SMALLEST_GROUP;
      (opens ? found.groups : found.blocks).push(placed);
      if (opens) visit(frame, placed.x, placed.y);
    }
  };
  visit(frame, 0, 0);
  return found;
}

/** `pixel` is the size of one pixel in the scene. Nothing is drawn thinner. */
export function paintBlocks(brush: Brush, blocks: Placed[], pixel: Rect): void {
  const { context, theme, layer, trace, found } = brush;
  const fill = (colour: string, some: Placed[], least: number) => {
    context.fillStyle = colour;
    for (const { x, y, width, height } of some) {
      const wide = Math.max(width, least * pixel.width);
      context.fillRect(x + (width - wide) / 2, y, wide, Math.max(height, pixel.height));
    }
  };
  const datum = (box: Box) => layer?.byBox.get(box)?.value ?? null;
  const faded = mix(theme.canvas, theme.border, FADED);
  const hit = mix(theme.found, theme.text, 0.3);
  const neutral = layer ? mix(theme.canvas, theme.border, 0.6) : theme.border;
  const colour = ({ box }: Placed) => {
    // Hits stand out by the rest fading, since a colour of their own could pass for a value.
    if ((trace && !trace.boxes.has(box)) || (found.size && !found.has(box))) return faded;
    const value = datum(box);
    if (layer && value !== null) return colourOf(theme, layer.scale, value);
    if (!layer && (trace || found.size)) return found.size ? hit : theme.accent;
    if (found.size) return theme.muted;
    return box.kind === "delegate" && !layer ? theme.delegate : neutral;
  };
  const badness = ([shade, [first]]: [string, Placed[]]) => {
    if (shade === faded) return -Infinity;
    const value = first ? datum(first.box) : null;
    if (!layer || value === null) return -Number.MAX_VALUE;
    return layer.scale.categories ? -value : severity(layer.scale, value);
  };
  // Blocks may share a pixel, so the worst go on top.
  const batches = [...groupBy(blocks, colour)].sort((a, b) => badness(a) - badness(b));
  for (const [shade, some] of batches) fill(shade, some, found.size && shade !== faded ? 8 : 4);
}

export function paintFarGroups({ context, theme }: Brush, groups: Placed[], scale: number): void {
  context.lineWidth = 0.7 / scale;
  for (const { box, x, y, width, height } of groups) {
    context.strokeStyle = box.kind === "delegate" ? theme.delegate : theme.rule;
    context.strokeRect(x, y, width, height);
  }
  context.lineWidth = 1;
}
