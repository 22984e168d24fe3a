/** Paints edges and the shapes beside them, and finds the edge under the pointer. */

import { clamp, overlaps, type Rect } from "../../shared/collections";
import type { Edge, PlacedBox } from "../layout/group-layout";
import type { Box } from "../model";
import { type TensorRef, type Trace, tensorOf } from "../selection/tracing";
import { FONT_FAMILY, formatShape } from "./labels";
import { FADED_ALPHA, type PaintState, paintText, setFont, TEXT_SCALE } from "./primitives";

/** From this scale on, edges are labelled. The first view is never this close. */
const SHAPE_SCALE = 1.26;
const SHAPE_FONT = `9px ${FONT_FAMILY}`;

/** Collects edges into a few paths, since a stroke costs far more than a segment. */
export class EdgeBatch {
  readonly #plain = { lines: new Path2D(), heads: new Path2D() };
  readonly #lit = { lines: new Path2D(), heads: new Path2D() };
  readonly #starts: (TensorRef & { x: number; y: number })[] = [];

  /** `feeding` holds the edges that lead into the selection. */
  constructor(
    private readonly painter: PaintState,
    private readonly area: Rect,
    readonly feeding: Trace,
  ) {}

  add({ box, layout, x, y }: PlacedBox): void {
    if (!layout) return;
    const { trace, tensor, selected, scale } = this.painter;
    const [top, bottom] = [this.area.y - y, this.area.y + this.area.height - y];
    const live = (trace ?? this.feeding).edges(box, layout);
    const isLit = (edge: Edge) => {
      if (trace) return live.has(edge);
      if (!tensor) return live.has(edge) || selected.has(edge.source);
      return edge.source === tensor.source && tensorOf(box, edge).result === tensor.result;
    };
    for (const edge of layout.edges) {
      if (edge.y2 < top || edge.y1 > bottom) continue;
      this.#addPath(edge, x, y, isLit(edge));
      const maker = scale >= SHAPE_SCALE && box.children[edge.wire[0]];
      if (!maker || layout.children.find((child) => child.box === maker)?.layout) continue;
      this.#starts.push({
        ...tensorOf(box, edge),
        x: x + edge.x1,
        y: y + edge.y1 + (maker.plan ? 2 : 0),
      });
    }
  }

  stroke(): void {
    const { context, theme, scale, trace, tensor } = this.painter;
    for (const [{ lines, heads }, colour, width, alpha] of [
      [this.#plain, theme.edge, 1.15, trace ? FADED_ALPHA : 1],
      [this.#lit, theme.accent, tensor ? 2.4 : 1.7, 1],
    ] as const) {
      context.globalAlpha = alpha;
      context.strokeStyle = context.fillStyle = colour;
      context.lineWidth = Math.max(width, (0.6 * width) / scale);
      context.stroke(lines);
      context.fill(heads);
    }
    context.lineWidth = 1;
  }

  /** Writes each tensor's shape where it leaves its box, if there is room. Returns the texts. */
  label(): string[] {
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
      setFont(painter, SHAPE_FONT);
      Object.assign(context, { textAlign: "left", lineJoin: "round" });
      Object.assign(context, { strokeStyle: theme.canvas, lineWidth: 2.5 });
      context.strokeText(text, place.x, y + 7.5);
      paintText(painter, text, place.x, y + 7.5, {
        font: SHAPE_FONT,
        colour: theme.muted,
        room: width,
      });
    });
    context.lineWidth = 1;
    return taken.map(({ text }) => text);
  }

  #addPath(edge: Edge, x: number, y: number, lit: boolean): void {
    const { lines, heads } = lit ? this.#lit : this.#plain;
    const [x1, x2, y2] = [x + edge.x1, x + edge.x2, y + edge.y2];
    const head = edge.target && this.painter.scale >= TEXT_SCALE ? 5 : 0;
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

/** Points along an edge, close enough together to stand for its curve. */
export function edgePoints({ x1, y1, top, bottom, x2, y2 }: Edge): [x: number, y: number][] {
  const bend = Array.from({ length: 13 }, (_, step): [number, number] => {
    const [t, u] = [step / 12, 1 - step / 12];
    const down = 2.4 * u * u * t + 0.6 * u * t * t + t ** 3;
    return [x1 + (x2 - x1) * (3 * u * t * t + t ** 3), top + (bottom - top) * down];
  });
  return [[x1, y1], ...bend, [x2, y2]];
}

/** The tensor of the nearest edge within reach of a point, among those of some open groups. */
export function edgeAt(
  groups: PlacedBox[],
  x: number,
  y: number,
  reach: number,
): TensorRef | undefined {
  let nearest: [Box, Edge] | undefined;
  for (const group of groups) {
    const [px, py] = [x - group.x, y - group.y];
    for (const edge of group.layout?.edges ?? []) {
      if (py < edge.y1 || py > edge.y2) continue;
      edgePoints(edge).reduce(([ax, ay], [bx, by]) => {
        const [dx, dy] = [bx - ax, by - ay];
        const t = clamp(((px - ax) * dx + (py - ay) * dy) / (dx * dx + dy * dy || 1), 0, 1);
        const distance = Math.hypot(ax + t * dx - px, ay + t * dy - py);
        if (distance < reach) [reach, nearest] = [distance, [group.box, edge]];
        return [bx, by];
      });
    }
  }
  return nearest && tensorOf(...nearest);
}
