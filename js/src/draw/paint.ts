/** Paints the part of a scene that is in sight. */

import type { Camera } from "../camera";
import type { Box } from "../graph";
import type { Edge, Frame } from "../layout/frame";
import type { Scene } from "../layout/scene";
import type { Rect } from "../util";
import { paintBox, paintGroup, paintRing } from "./boxes";
import { type Brush, TEXT_SCALE } from "./brush";

/** Stub labels reach this far beyond their box. */
const OVERHANG = 160;

export function paint(brush: Brush, scene: Scene, camera: Camera): void {
  const { context, theme } = brush;
  const ratio = context.canvas.width / camera.width;
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.fillStyle = theme.canvas;
  context.fillRect(0, 0, camera.width + 1, camera.height + 1);
  context.translate(Math.round(camera.x), Math.round(camera.y));
  context.scale(camera.scale, camera.scale);
  context.textBaseline = "middle";
  context.textRendering = "geometricPrecision";

  const { area } = camera;
  const shown = scene.within({ ...area, x: area.x - OVERHANG, width: area.width + OVERHANG });
  const edges = new EdgeBatch(brush, area);
  edges.add(scene.frame, 0, 0);
  for (const placed of shown) {
    if (!placed.frame) continue;
    paintGroup(brush, placed);
    edges.add(placed.frame, placed.x, placed.y);
  }
  edges.stroke();
  for (const placed of shown) if (!placed.frame) paintBox(brush, placed);
  for (const placed of shown) {
    if (brush.selected.has(placed.box) || brush.holding.has(placed.box)) paintRing(brush, placed);
  }
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  paintScrollHint(brush, scene.frame, camera);
}

/** Collects edges into a few paths, since a stroke costs far more than a segment. */
class EdgeBatch {
  readonly #plain = { lines: new Path2D(), heads: new Path2D() };
  readonly #lit = { lines: new Path2D(), heads: new Path2D() };
  readonly #sources: Set<Box>;

  constructor(
    private readonly brush: Brush,
    private readonly area: Rect,
  ) {
    this.#sources = new Set([...brush.selected].flatMap((box) => [box, ...box.reads]));
  }

  add(frame: Frame, x: number, y: number): void {
    const [top, bottom] = [this.area.y - y, this.area.y + this.area.height - y];
    for (const edge of frame.edges) {
      if (edge.y2 >= top && edge.y1 <= bottom) this.#trace(edge, x, y);
    }
  }

  stroke(): void {
    const { context, theme, scale } = this.brush;
    for (const [{ lines, heads }, colour, width] of [
      [this.#plain, theme.edge, 1.15],
      [this.#lit, theme.accent, 1.7],
    ] as const) {
      context.strokeStyle = context.fillStyle = colour;
      context.lineWidth = Math.max(width, (0.6 * width) / scale);
      context.stroke(lines);
      context.fill(heads);
    }
    context.lineWidth = 1;
  }

  #trace(edge: Edge, x: number, y: number): void {
    const { lines, heads } = this.#sources.has(edge.source) ? this.#lit : this.#plain;
    const [x1, x2, y2] = [x + edge.x1, x + edge.x2, y + edge.y2];
    const head = edge.target && this.brush.scale >= TEXT_SCALE ? 5 : 0;
    lines.moveTo(x1, y + edge.y1);
    if (Math.abs(x2 - x1) > 0.01) {
      const [top, bottom] = [y + edge.top, y + edge.bottom - head];
      lines.lineTo(x1, top);
      lines.bezierCurveTo(
        x1,
        top + (bottom - top) * 0.8,
        x2,
        top + (bottom - top) * 0.2,
        x2,
        bottom,
      );
    }
    lines.lineTo(x2, y2 - head);
    if (!head) return;
    heads.moveTo(x2, y2);
    heads.lineTo(x2 - 3, y2 - head - 0.5);
    heads.lineTo(x2 + 3, y2 - head - 0.5);
  }
}

/** A thin bar says how much of a tall graph is in sight, and which part. */
function paintScrollHint({ context, theme }: Brush, frame: Frame, camera: Camera): void {
  const { area, width, height } = camera;
  const start = Math.max(0, area.y / frame.height);
  const end = Math.min(1, (area.y + area.height) / frame.height);
  if (end - start > 0.99) return;
  context.fillStyle = theme.border;
  context.beginPath();
  context.roundRect(width - 6, 3 + start * (height - 22), 3, (end - start) * (height - 22) + 16, 2);
  context.fill();
}
