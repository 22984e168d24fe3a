/** Paints what is visible of a scene, and marks selection, search hits and delegate borders. */

import { borderCrossings } from "../delegate-borders";
import type { PlacedBox } from "../layout/group-layout";
import { cornerRadius, paintBox, paintGroup } from "./boxes";
import { EdgeBatch } from "./edges";
import { type Painter, TEXT_SCALE } from "./painter";
import { coarseScene, paintBlocks, paintGroupOutlines, paintMarginLabels } from "./zoomed-out";

/** Stub labels reach this far to the right of their box. */
const STUB_OVERHANG = 160;
/** Below this scale the gap between two boxes is less than a pixel, so edges are not drawn. */
const EDGE_SCALE = 0.05;
const DIAMOND_RADIUS = 4.5;

/** Returns the shapes that it wrote on edges. It leaves the context in the canvas's coordinates. */
export function paintScene(painter: Painter): string[] {
  const { context, theme, highlights } = painter;
  const { camera, selection } = painter.pane;
  const ratio = context.canvas.width / camera.width;
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.fillStyle = theme.canvas;
  context.fillRect(0, 0, camera.width + 1, camera.height + 1);
  context.translate(Math.round(camera.x), Math.round(camera.y));
  context.scale(camera.scale, camera.scale);
  context.textBaseline = "middle";
  context.textRendering = "geometricPrecision";
  const edges = new EdgeBatch(painter);
  const zoomedOut = camera.scale < TEXT_SCALE;
  const shown = zoomedOut ? paintZoomedOut(painter, edges) : paintDetailed(painter, edges);
  const shapes = edges.writeShapes();
  for (const placed of shown) {
    const ringed = highlights.selected.has(placed.box) || highlights.shownAs.has(placed.box);
    if (ringed && !selection.target.tensor) paintSelectionRing(painter, placed);
  }
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  if (zoomedOut) paintMarginLabels(painter, shown);
  return shapes;
}

function paintDetailed(painter: Painter, edges: EdgeBatch): PlacedBox[] {
  const { scene, camera, graph, searchMatches } = painter.pane;
  const { x, y, width, height } = camera.area;
  const shown = scene.within({ x: x - STUB_OVERHANG, y, width: width + STUB_OVERHANG, height });
  edges.add(scene.placedRoot);
  for (const placed of shown) {
    if (!placed.layout) continue;
    painter.fadeFor(placed.box);
    paintGroup(painter, placed);
    edges.add(placed);
  }
  edges.stroke();
  for (const placed of shown) {
    if (placed.layout) continue;
    painter.fadeFor(placed.box);
    if (searchMatches.has(placed.box)) paintSearchHalo(painter, placed);
    paintBox(painter, placed);
  }
  if (graph.delegates) paintBorderCrossings(painter, [scene.placedRoot, ...shown]);
  painter.context.globalAlpha = 1;
  return shown;
}

function paintZoomedOut(painter: Painter, edges: EdgeBatch): PlacedBox[] {
  const { scene, camera, selection } = painter.pane;
  const { area, scale } = camera;
  const { groups, blocks } = coarseScene(scene.layout, area.y, area.y + area.height, scale);
  paintGroupOutlines(painter, groups);
  if (scale >= EDGE_SCALE) {
    for (const group of [scene.placedRoot, ...groups]) edges.add(group);
    edges.stroke();
  }
  paintBlocks(painter, painter.context, blocks, { width: 1 / scale, height: 1 / scale });
  // An open group that is drawn as one block gets the ring of any selected box inside it.
  for (const block of blocks) {
    if (block.layout && selection.incoming.boxes.has(block.box)) paintSelectionRing(painter, block);
  }
  return [...groups, ...blocks];
}

/** The ring is solid around a selected box, and dashed around a group that hides one. */
function paintSelectionRing(painter: Painter, placed: PlacedBox): void {
  const { context, theme } = painter;
  const pixel = 1 / Math.min(painter.pane.camera.scale, 1);
  context.lineWidth = 7 * pixel;
  painter.roundRect(placed, cornerRadius(placed), "", `${theme.accent}2e`);
  context.lineWidth = 2 * pixel;
  if (!painter.highlights.selected.has(placed.box)) context.setLineDash([5 * pixel, 3 * pixel]);
  painter.roundRect(placed, cornerRadius(placed), "", theme.accent);
  context.setLineDash([]);
  context.lineWidth = 1;
}

/** Call this before painting the box, so that only the outer half of the thick line shows. */
function paintSearchHalo(painter: Painter, placed: PlacedBox): void {
  const height = placed.height + (placed.box.plan ? 3 : 0);
  painter.context.lineWidth = 7;
  painter.roundRect({ ...placed, height }, cornerRadius(placed), "", painter.theme.found);
  painter.context.lineWidth = 1;
}

/** Paints a diamond wherever a tensor crosses a delegate's border. */
function paintBorderCrossings(painter: Painter, groups: PlacedBox[]): void {
  const { context, theme } = painter;
  Object.assign(context, { fillStyle: theme.text, strokeStyle: theme.canvas });
  for (const group of groups) {
    for (const crossing of borderCrossings(group)) {
      const [x, y] = [group.x + crossing.x, group.y + crossing.y];
      painter.fadeFor(crossing.edge.source);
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
