/** Paints a scene from too far away to read, at a cost that follows the pixels and not the boxes. */

import { groupBy, type Rect } from "../../shared/collections";
import { mix } from "../../shared/theme";
import type { GroupLayout, PlacedBox } from "../layout/group-layout";
import type { Box } from "../model";
import type { Camera } from "../navigation/camera";
import { colourOf, severity } from "../overlays/overlay";
import { FONTS, groupTitle } from "./labels";
import { FADED_ALPHA, type PaintState, paintText } from "./primitives";

/** An open group that is fewer pixels tall than this is drawn as one block. */
const MIN_GROUP_HEIGHT = 14;

export interface CoarseScene {
  groups: PlacedBox[];
  blocks: PlacedBox[];
}

/** What there is to draw between two heights of the scene, parents first. */
export function coarseScene(
  layout: GroupLayout,
  top: number,
  bottom: number,
  scale: number,
): CoarseScene {
  const found: CoarseScene = { groups: [], blocks: [] };
  const visit = ({ children }: GroupLayout, left: number, upper: number) => {
    for (const { box, layout, x, y, width, height } of children) {
      if (upper + y > bottom || upper + y + height < top) continue;
      const placed = { box, layout, x: left + x, y: upper + y, width, height };
      const opens = layout && height * scale >= MIN_GROUP_HEIGHT;
      (opens ? found.groups : found.blocks).push(placed);
      if (opens) visit(layout, placed.x, placed.y);
    }
  };
  visit(layout, 0, 0);
  return found;
}

/** `pixel` is the size of one pixel in the scene. Nothing is drawn thinner. */
export function paintBlocks(painter: PaintState, blocks: PlacedBox[], pixel: Rect): void {
  const { context, theme, overlay, trace, found } = painter;
  const fill = (colour: string, some: PlacedBox[], least: number) => {
    context.fillStyle = colour;
    for (const { x, y, width, height } of some) {
      const wide = Math.max(width, least * pixel.width);
      context.fillRect(x + (width - wide) / 2, y, wide, Math.max(height, pixel.height));
    }
  };
  const datum = (box: Box) => overlay?.byBox.get(box)?.value ?? null;
  const faded = mix(theme.canvas, theme.border, FADED_ALPHA);
  const hit = mix(theme.found, theme.text, 0.3);
  const neutral = overlay ? mix(theme.canvas, theme.border, 0.6) : theme.border;
  const colour = ({ box }: PlacedBox) => {
    // Hits stand out by the rest fading, since a colour of their own could pass for a value.
    if ((trace && !trace.boxes.has(box)) || (found.size && !found.has(box))) return faded;
    const value = datum(box);
    if (overlay && value !== null) return colourOf(theme, overlay.scale, value);
    if (!overlay && (trace || found.size)) return found.size ? hit : theme.accent;
    if (found.size) return theme.muted;
    return box.kind === "delegate" && !overlay ? theme.delegate : neutral;
  };
  const badness = ([shade, [first]]: [string, PlacedBox[]]) => {
    if (shade === faded) return -Infinity;
    const value = first ? datum(first.box) : null;
    if (!overlay || value === null) return -Number.MAX_VALUE;
    return overlay.scale.categories ? -value : severity(overlay.scale, value);
  };
  // Blocks may share a pixel, so the worst go on top.
  const batches = [...groupBy(blocks, colour)].sort((a, b) => badness(a) - badness(b));
  for (const [shade, some] of batches) fill(shade, some, found.size && shade !== faded ? 8 : 4);
}

export function paintGroupOutlines(
  { context, theme }: PaintState,
  groups: PlacedBox[],
  scale: number,
): void {
  context.lineWidth = 0.7 / scale;
  for (const { box, x, y, width, height } of groups) {
    context.strokeStyle = box.kind === "delegate" ? theme.delegate : theme.rule;
    context.strokeRect(x, y, width, height);
  }
  context.lineWidth = 1;
}

const MARGIN_LABEL_HEIGHT = 15;
const MARGIN_LABEL_WIDTH = 150;

/** `groups` come parents first. The context must be in the canvas's coordinates. */
export function paintMarginLabels(painter: PaintState, groups: PlacedBox[], camera: Camera): void {
  const { context, theme } = painter;
  const signs: { text: string; top: number; bottom: number }[] = [];
  let right = -Infinity;
  for (const placed of groups) {
    const { x, y, width, height } = camera.toCanvas(placed);
    // A group that fills the pane is in the breadcrumbs, and its parts tell more.
    if (placed.layout && height > camera.height * 0.6) continue;
    right = Math.max(right, x + width);
    if (!placed.box.plan || height < MARGIN_LABEL_HEIGHT) continue;
    const [top, bottom] = [Math.max(y, 0), Math.min(y + height, camera.height)];
    const free = signs.every((sign) => sign.bottom <= top || bottom <= sign.top);
    if (free && bottom - top >= MARGIN_LABEL_HEIGHT)
      signs.push({ text: groupTitle(placed.box), top, bottom });
  }
  const left = Math.round(right) + 10;
  const room = Math.min(MARGIN_LABEL_WIDTH, camera.width - camera.minimapWidth - left - 10);
  for (const { text, top, bottom } of room > 40 ? signs : []) {
    context.fillStyle = theme.border;
    context.fillRect(left, top + 1, 1, bottom - top - 2);
    paintText(painter, text, left + 7, (top + bottom) / 2, {
      font: FONTS.detail,
      colour: theme.muted,
      room,
    });
  }
}
