/** Paints a scene that is zoomed out too far to read. The cost is bounded by the pixels. */

import { groupBy } from "../../shared/collections";
import type { Size } from "../../shared/geometry";
import { mix } from "../../shared/theme";
import type { GroupLayout, PlacedBox } from "../layout/group-layout";
import type { Box } from "../model";
import { colourOf, severity } from "../overlays/overlay";
import { FONTS, groupTitle } from "./labels";
import { FADED_ALPHA, type Painter } from "./painter";

/** An open group that is fewer pixels tall than this is drawn as one block. */
const MIN_GROUP_HEIGHT = 14;

/** Returns the groups to outline and the blocks to fill between two heights, parents first. */
export function coarseScene(layout: GroupLayout, top: number, bottom: number, scale: number) {
  const groups: PlacedBox[] = [];
  const blocks: PlacedBox[] = [];
  const visit = ({ children }: GroupLayout, left: number, upper: number) => {
    for (const { box, layout, x, y, width, height } of children) {
      if (upper + y > bottom || upper + y + height < top) continue;
      const placed = { box, layout, x: left + x, y: upper + y, width, height };
      if (layout && height * scale >= MIN_GROUP_HEIGHT) {
        groups.push(placed);
        visit(layout, placed.x, placed.y);
      } else blocks.push(placed);
    }
  };
  visit(layout, 0, 0);
  return { groups, blocks };
}

/** Fills blocks with their colours. `pixel` is a pixel's size in the scene, and the minimum. */
export function paintBlocks(
  painter: Painter,
  context: CanvasRenderingContext2D,
  blocks: PlacedBox[],
  pixel: Size,
): void {
  const { theme, overlay, trace } = painter;
  const found = painter.pane.searchMatches;
  const valueOfBox = (box: Box) => overlay?.byBox.get(box)?.value ?? null;
  const faded = mix(theme.canvas, theme.border, FADED_ALPHA);
  const hit = mix(theme.found, theme.text, 0.3);
  const neutral = overlay ? mix(theme.canvas, theme.border, 0.6) : theme.border;
  const colour = ({ box }: PlacedBox) => {
    // Other boxes fade around search hits, because a colour for hits could be read as a value.
    if ((trace && !trace.boxes.has(box)) || (found.size && !found.has(box))) return faded;
    const value = valueOfBox(box);
    if (overlay && value !== null) return colourOf(theme, overlay.scale, value);
    if (found.size) return overlay ? theme.muted : hit;
    if (trace && !overlay) return theme.accent;
    return box.kind === "delegate" && !overlay ? theme.delegate : neutral;
  };
  const badness = ([shade, [first]]: [string, PlacedBox[]]) => {
    if (shade === faded) return -Infinity;
    const value = first ? valueOfBox(first.box) : null;
    if (!overlay || value === null) return -Number.MAX_VALUE;
    return overlay.scale.categories ? -value : severity(overlay.scale, value);
  };
  // Several blocks may share a pixel, so the worst are painted last.
  const batches = [...groupBy(blocks, colour)].sort((a, b) => badness(a) - badness(b));
  for (const [shade, batch] of batches) {
    const minWidth = pixel.width * (found.size && shade !== faded ? 8 : 4);
    context.fillStyle = shade;
    for (const { x, y, width, height } of batch) {
      const drawnWidth = Math.max(width, minWidth);
      context.fillRect(x + (width - drawnWidth) / 2, y, drawnWidth, Math.max(height, pixel.height));
    }
  }
}

export function paintGroupOutlines({ context, theme, pane }: Painter, groups: PlacedBox[]): void {
  context.lineWidth = 0.7 / pane.camera.scale;
  for (const { box, x, y, width, height } of groups) {
    context.strokeStyle = box.kind === "delegate" ? theme.delegate : theme.rule;
    context.strokeRect(x, y, width, height);
  }
  context.lineWidth = 1;
}

const MARGIN_LABEL_HEIGHT = 15;
const MARGIN_LABEL_WIDTH = 150;

/** Names groups beside the graph. `groups` has parents first. It paints in canvas coordinates. */
export function paintMarginLabels(painter: Painter, groups: PlacedBox[]): void {
  const { context, theme } = painter;
  const { camera } = painter.pane;
  const labels: { text: string; top: number; bottom: number }[] = [];
  let right = -Infinity;
  for (const placed of groups) {
    const { x, y, width, height } = camera.toCanvas(placed);
    // A group that fills the pane is named in the breadcrumbs, so its children get the labels.
    if (placed.layout && height > camera.height * 0.6) continue;
    right = Math.max(right, x + width);
    if (!placed.box.plan || height < MARGIN_LABEL_HEIGHT) continue;
    const [top, bottom] = [Math.max(y, 0), Math.min(y + height, camera.height)];
    const free = labels.every((label) => label.bottom <= top || bottom <= label.top);
    if (free && bottom - top >= MARGIN_LABEL_HEIGHT)
      labels.push({ text: groupTitle(placed.box), top, bottom });
  }
  const left = Math.round(right) + 10;
  const maxWidth = Math.min(MARGIN_LABEL_WIDTH, camera.width - camera.minimapWidth - left - 10);
  if (maxWidth <= 40) return;
  for (const { text, top, bottom } of labels) {
    context.fillStyle = theme.border;
    context.fillRect(left, top + 1, 1, bottom - top - 2);
    painter.setText(FONTS.detail, theme.muted);
    painter.text(text, left + 7, (top + bottom) / 2, maxWidth);
  }
}
