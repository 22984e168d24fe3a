/** Paints the part of a scene that is in sight. */

import { borderCrossings } from "../delegate-borders";
import type { PlacedBox } from "../layout/group-layout";
import type { Scene } from "../layout/scene";
import type { Camera } from "../navigation/camera";
import type { Trace } from "../selection/tracing";
import { paintBox, paintGroup } from "./boxes";
import { EdgeBatch } from "./edges";
import { isSmall } from "./labels";
import { FADED_ALPHA, type PaintState, paintRoundRect, TEXT_SCALE } from "./primitives";
import { coarseScene, paintBlocks, paintGroupOutlines, paintMarginLabels } from "./zoomed-out";

/** Stub labels reach this far beyond their box. */
const OVERHANG = 160;
/** Below this scale the gap between two boxes is less than a pixel, and edges would not show. */
const EDGE_SCALE = 0.05;

export function rootOf({ root, layout }: Scene): PlacedBox {
  return { box: root, layout, x: 0, y: 0, width: layout.width, height: layout.height };
}

/** Leaves the context in the canvas's coordinates, and returns the shapes written on edges. */
export function paintScene(
  painter: PaintState,
  scene: Scene,
  camera: Camera,
  feeding: Trace,
): string[] {
  const { context, theme, scale } = painter;
  const ratio = context.canvas.width / camera.width;
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.fillStyle = theme.canvas;
  context.fillRect(0, 0, camera.width + 1, camera.height + 1);
  context.translate(Math.round(camera.x), Math.round(camera.y));
  context.scale(scale, scale);
  context.textBaseline = "middle";
  context.textRendering = "geometricPrecision";

  const edges = new EdgeBatch(painter, camera.area, feeding);
  const shown = (scale < TEXT_SCALE ? paintZoomedOut : paintDetailed)(
    painter,
    scene,
    camera,
    edges,
  );
  const shapes = edges.label();
  for (const placed of shown) {
    const { box } = placed;
    if (!painter.tensor && (painter.selected.has(box) || painter.holding.has(box))) {
      paintSelectionRing(painter, placed);
    }
  }
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  if (scale < TEXT_SCALE) paintMarginLabels(painter, shown, camera);
  return shapes;
}

function paintDetailed(
  painter: PaintState,
  scene: Scene,
  { area }: Camera,
  edges: EdgeBatch,
): PlacedBox[] {
  const { context, trace } = painter;
  const shown = scene.within({ ...area, x: area.x - OVERHANG, width: area.width + OVERHANG });
  const fade = ({ box }: PlacedBox) => {
    if (trace) context.globalAlpha = trace.boxes.has(box) ? 1 : FADED_ALPHA;
  };
  edges.add(rootOf(scene));
  for (const placed of shown) {
    if (!placed.layout) continue;
    fade(placed);
    paintGroup(painter, placed);
    edges.add(placed);
  }
  edges.stroke();
  for (const placed of shown) {
    if (placed.layout) continue;
    fade(placed);
    if (painter.found.has(placed.box)) paintSearchHalo(painter, placed);
    paintBox(painter, placed);
  }
  if (painter.delegates) paintCrossings(painter, [rootOf(scene), ...shown]);
  context.globalAlpha = 1;
  return shown;
}

function paintZoomedOut(
  painter: PaintState,
  scene: Scene,
  camera: Camera,
  edges: EdgeBatch,
): PlacedBox[] {
  const { area, scale } = camera;
  const { groups, blocks } = coarseScene(scene.layout, area.y, area.y + area.height, scale);
  paintGroupOutlines(painter, groups, scale);
  if (scale >= EDGE_SCALE) {
    for (const group of [rootOf(scene), ...groups]) edges.add(group);
    edges.stroke();
  }
  paintBlocks(painter, blocks, camera.toScene({ x: 0, y: 0, width: 1, height: 1 }));
  // An open group that is drawn as one block hides its part of the selection too.
  for (const block of blocks) {
    if (block.layout && edges.feeding.boxes.has(block.box)) paintSelectionRing(painter, block);
  }
  return [...groups, ...blocks];
}

function radiusOf({ box, layout, height }: PlacedBox): number {
  return isSmall(box) ? height / 2 : layout ? 8 : 5;
}

export function paintSelectionRing(painter: PaintState, placed: PlacedBox): void {
  const { context, theme } = painter;
  const pixel = 1 / Math.min(painter.scale, 1);
  context.lineWidth = 7 * pixel;
  paintRoundRect(painter, placed, radiusOf(placed), undefined, `${theme.accent}2e`);
  context.lineWidth = 2 * pixel;
  if (!painter.selected.has(placed.box)) context.setLineDash([5 * pixel, 3 * pixel]);
  paintRoundRect(painter, placed, radiusOf(placed), undefined, theme.accent);
  context.setLineDash([]);
  context.lineWidth = 1;
}

/** Painted before the box, so that it shows around it as a highlighter's mark would. */
export function paintSearchHalo(painter: PaintState, placed: PlacedBox): void {
  const height = placed.height + (placed.box.plan ? 3 : 0);
  painter.context.lineWidth = 7;
  paintRoundRect(painter, { ...placed, height }, radiusOf(placed), undefined, painter.theme.found);
  painter.context.lineWidth = 1;
}

const DIAMOND_RADIUS = 4.5;

export function paintCrossings({ context, theme, trace }: PaintState, groups: PlacedBox[]): void {
  Object.assign(context, { fillStyle: theme.text, strokeStyle: theme.canvas });
  for (const group of groups) {
    for (const crossing of borderCrossings(group)) {
      const [x, y] = [group.x + crossing.x, group.y + crossing.y];
      context.globalAlpha = !trace || trace.boxes.has(crossing.edge.source) ? 1 : FADED_ALPHA;
      context.beginPath();
      context.moveTo(x - DIAMOND_RADIUS, y);
      context.lineTo(x, y - DIAMOND_RADIUS);
      context.lineTo(x + DIAMOND_RADIUS, y);
      context.lineTo(x, y + DIAMOND_RADIUS);
      context.closePath();
      context.fill();
      context.stroke();
    }
  }
}
