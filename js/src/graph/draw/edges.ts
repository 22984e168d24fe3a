/** Paints edges and the shapes beside them, and finds the edge under the pointer. */

import { at } from "../../shared/collections";
import { clamp, overlaps, type Rect } from "../../shared/geometry";
import { FONT_FAMILY } from "../../shared/theme";
import type { Edge, PlacedBox } from "../layout/group-layout";
import type { Box } from "../model";
import { type TensorRef, tensorOf } from "../selection/tracing";
import { formatShape } from "./labels";
import { FADED_ALPHA, type Painter, TEXT_SCALE } from "./painter";

/** Edges are labelled with shapes from this scale on. The initial view is always below it. */
const SHAPE_SCALE = 1.26;
const SHAPE_FONT = `9px ${FONT_FAMILY}`;

type Paths = { lines: Path2D; heads: Path2D };

/** Collects edges into a few paths, because each stroke is slow and extra segments are not. */
export class EdgeBatch {
  readonly #plain = { lines: new Path2D(), heads: new Path2D() };
  readonly #highlighted = { lines: new Path2D(), heads: new Path2D() };
  readonly #starts: (TensorRef & { x: number; y: number })[] = [];

  constructor(private readonly painter: Painter) {}

  /** Adds the visible edges of an open group. */
  add({ box, layout, x, y }: PlacedBox): void {
    if (!layout) return;
    const { trace, highlights, pane } = this.painter;
    const { area, scale } = pane.camera;
    const { tensor } = pane.selection.target;
    const [top, bottom] = [area.y - y, area.y + area.height - y];
    const live = (trace ?? pane.selection.incoming).edges(box, layout);
    const isHighlighted = (edge: Edge) => {
      if (trace) return live.has(edge);
      if (!tensor) return live.has(edge) || highlights.selected.has(edge.source);
      return edge.source === tensor.source && tensorOf(box, edge).result === tensor.result;
    };
    for (const edge of layout.edges) {
      if (edge.y2 < top || edge.y1 > bottom) continue;
      this.#addPath(edge, x, y, isHighlighted(edge) ? this.#highlighted : this.#plain);
      const producer = scale >= SHAPE_SCALE && box.children[edge.wire[0]];
      if (!producer || layout.children.find((child) => child.box === producer)?.layout) continue;
      const startY = y + edge.y1 + (producer.plan ? 2 : 0);
      this.#starts.push({ ...tensorOf(box, edge), x: x + edge.x1, y: startY });
    }
  }

  stroke(): void {
    const { context, theme, trace, pane } = this.painter;
    const paint = ({ lines, heads }: Paths, colour: string, width: number, alpha: number) => {
      context.globalAlpha = alpha;
      context.strokeStyle = context.fillStyle = colour;
      context.lineWidth = Math.max(width, (0.6 * width) / pane.camera.scale);
      context.stroke(lines);
      context.fill(heads);
    };
    paint(this.#plain, theme.edge, 1.15, trace ? FADED_ALPHA : 1);
    paint(this.#highlighted, theme.accent, pane.selection.target.tensor ? 2.4 : 1.7, 1);
    context.lineWidth = 1;
  }

  /** Writes each tensor's shape where it leaves its box, if there is room. Returns the texts. */
  writeShapes(): string[] {
    const { painter } = this;
    const { context, theme, labels } = painter;
    const taken: (Rect & { text: string })[] = [];
    const starts = this.#starts;
    starts.forEach(({ source, result, x, y }, index) => {
      const value = source.node?.outputs[result];
      const text = value ? formatShape(value) : "";
      if (!text || starts.findIndex((other) => other.x === x && other.y === y) < index) return;
      const width = labels.width(text, SHAPE_FONT);
      const ports = starts.map((other) => ({ x: other.x, y: other.y, width: 1, height: 10 }));
      const place = [x + 5, x - 5 - width]
        .map((left) => ({ x: left, y: y + 2.5, width, height: 9, text }))
        .find((rect) => ![...taken, ...ports].some((other) => overlaps(rect, other)));
      if (!place) return;
      taken.push(place);
      painter.setText(SHAPE_FONT, theme.muted);
      Object.assign(context, { strokeStyle: theme.canvas, lineWidth: 2.5, lineJoin: "round" });
      context.strokeText(text, place.x, y + 7.5);
      painter.text(text, place.x, y + 7.5, width);
    });
    context.lineWidth = 1;
    return taken.map(({ text }) => text);
  }

  #addPath(edge: Edge, x: number, y: number, { lines, heads }: Paths): void {
    const x1 = x + edge.x1;
    const x2 = x + edge.x2;
    const y2 = y + edge.y2;
    const head = edge.target && this.painter.pane.camera.scale >= TEXT_SCALE ? 5 : 0;
    lines.moveTo(x1, y + edge.y1);
    if (Math.abs(x2 - x1) > 0.01) {
      const [top, bottom] = [y + edge.top, y + edge.bottom - head];
      const drop = bottom - top;
      lines.lineTo(x1, top);
      lines.bezierCurveTo(x1, top + drop * 0.8, x2, top + drop * 0.2, x2, bottom);
    }
    lines.lineTo(x2, y2 - head);
    if (!head) return;
    heads.moveTo(x2, y2);
    heads.lineTo(x2 - 3, y2 - head - 0.5);
    heads.lineTo(x2 + 3, y2 - head - 0.5);
  }
}

/** Returns points along an edge that approximate its curve. */
export function edgePoints({ x1, y1, top, bottom, x2, y2 }: Edge): [x: number, y: number][] {
  const bend = Array.from({ length: 13 }, (_, step): [number, number] => {
    const [t, u] = [step / 12, 1 - step / 12];
    const down = 2.4 * u * u * t + 0.6 * u * t * t + t ** 3;
    return [x1 + (x2 - x1) * (3 * u * t * t + t ** 3), top + (bottom - top) * down];
  });
  return [[x1, y1], ...bend, [x2, y2]];
}

/** Returns the tensor of the edge of `groups` that is nearest to a point, if within `reach`. */
export function edgeAt(groups: PlacedBox[], x: number, y: number, reach: number) {
  let nearest: [Box, Edge] | undefined;
  for (const group of groups) {
    const [px, py] = [x - group.x, y - group.y];
    for (const edge of group.layout?.edges ?? []) {
      if (py < edge.y1 || py > edge.y2) continue;
      const points = edgePoints(edge);
      for (const [index, [bx, by]] of points.slice(1).entries()) {
        const [ax, ay] = at(points, index);
        const [dx, dy] = [bx - ax, by - ay];
        // `t` is the share of the segment from a to b at which it is nearest to the point.
        const t = clamp(((px - ax) * dx + (py - ay) * dy) / (dx * dx + dy * dy || 1), 0, 1);
        const distance = Math.hypot(ax + t * dx - px, ay + t * dy - py);
        if (distance >= reach) continue;
        reach = distance;
        nearest = [group.box, edge];
      }
    }
  }
  return nearest && tensorOf(...nearest);
}
