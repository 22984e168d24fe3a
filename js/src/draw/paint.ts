/** Paints the part of a scene that is in sight. */

import type { Camera } from "../camera";
import type { Placed } from "../layout/frame";
import type { Scene } from "../layout/scene";
import type { Trace } from "../tracing";
import { paintBox, paintGroup } from "./boxes";
import { type Brush, FADED, TEXT_SCALE } from "./brush";
import { paintCrossings } from "./crossings";
import { EdgeBatch } from "./edges";
import { outline, paintBlocks, paintFarGroups } from "./far";
import { paintHalo, paintRing } from "./rings";
import { paintSignposts } from "./signposts";

/** Stub labels reach this far beyond their box. */
const OVERHANG = 160;
/** Below this scale the gap between two boxes is less than a pixel, and edges would not show. */
const EDGE_SCALE = 0.05;

export function rootOf({ root, frame }: Scene): Placed {
  return { box: root, frame, x: 0, y: 0, width: frame.width, height: frame.height };
}

/** Leaves the context in the canvas's coordinates, and returns the shapes written on edges. */
export function paint(brush: Brush, scene: Scene, camera: Camera, feeding: Trace): string[] {
  const { context, theme, scale } = brush;
  const ratio = context.canvas.width / camera.width;
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.fillStyle = theme.canvas;
  context.fillRect(0, 0, camera.width + 1, camera.height + 1);
  context.translate(Math.round(camera.x), Math.round(camera.y));
  context.scale(scale, scale);
  context.textBaseline = "middle";
  context.textRendering = "geometricPrecision";

  const edges = new EdgeBatch(brush, camera.area, feeding);
  const shown = (scale < TEXT_SCALE ? paintFar : paintNear)(brush, scene, camera, edges);
  const shapes = edges.label();
  for (const placed of shown) {
    const { box } = placed;
    if (!brush.tensor && (brush.selected.has(box) || brush.holding.has(box))) {
      paintRing(brush, placed);
    }
  }
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  if (scale < TEXT_SCALE) paintSignposts(brush, shown, camera);
  return shapes;
}

function paintNear(brush: Brush, scene: Scene, { area }: Camera, edges: EdgeBatch): Placed[] {
  const { context, trace } = brush;
  const shown = scene.within({ ...area, x: area.x - OVERHANG, width: area.width + OVERHANG });
  const fade = ({ box }: Placed) => {
    if (trace) context.globalAlpha = trace.boxes.has(box) ? 1 : FADED;
  };
  edges.add(rootOf(scene));
  for (const placed of shown) {
    if (!placed.frame) continue;
    fade(placed);
    paintGroup(brush, placed);
    edges.add(placed);
  }
  edges.stroke();
  for (const placed of shown) {
    if (placed.frame) continue;
    fade(placed);
    if (brush.found.has(placed.box)) paintHalo(brush, placed);
    paintBox(brush, placed);
  }
  if (brush.delegates) paintCrossings(brush, [rootOf(scene), ...shown]);
  context.globalAlpha = 1;
  return shown;
}

function paintFar(brush: Brush, scene: Scene, camera: Camera, edges: EdgeBatch): Placed[] {
  const { area, scale } = camera;
  const { groups, blocks } = outline(scene.frame, area.y, area.y + area.height, scale);
  paintFarGroups(brush, groups, scale);
  if (scale >= EDGE_SCALE) {
    for (const group of [rootOf(scene), ...groups]) edges.add(group);
    edges.stroke();
  }
  paintBlocks(brush, blocks, camera.toScene({ x: 0, y: 0, width: 1, height: 1 }));
  // An open group that is drawn as one block hides its part of the selection too.
  for (const block of blocks) {
    if (block.frame && edges.feeding.boxes.has(block.box)) paintRing(brush, block);
  }
  return [...groups, ...blocks];
}
