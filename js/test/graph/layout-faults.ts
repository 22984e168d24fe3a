/** Counts what is wrong with a laid-out group, from its coordinates alone. */

import type { Edge, GroupLayout } from "../../src/graph/layout/group-layout";
import type { Plan } from "../../src/graph/wire";
import { groupBy } from "../../src/shared/collections";
import { overlaps, type Rect } from "../../src/shared/geometry";

function pairs<T>(entries: T[], test: (a: T, b: T) => boolean): number {
  return entries.reduce(
    (sum, a, i) => sum + entries.slice(0, i).filter((b) => test(a, b)).length,
    0,
  );
}

/** Boxes that touch each other, or their group's border. */
export function overlapping({ children, width, height }: GroupLayout): number {
  const inside = (a: Rect) =>
    a.x > 0 && a.y >= 0 && a.x + a.width < width && a.y + a.height < height;
  return pairs(children, overlaps) + children.filter((box) => !inside(box)).length;
}

/** Rectangles that together cover the edge. */
function cover({ x1, y1, top, bottom, x2, y2 }: Edge): Rect[] {
  return [
    { x: x1, y: y1, width: 0, height: top - y1 },
    { x: Math.min(x1, x2), y: top, width: Math.abs(x2 - x1), height: bottom - top },
    { x: x2, y: bottom, width: 0, height: y2 - bottom },
  ];
}

/** Edges that run through a box. */
export function piercing({ children, edges }: GroupLayout): number {
  const hits = (piece: Rect) => children.some((box) => overlaps(piece, box));
  return edges.filter((edge) => cover(edge).some(hits)).length;
}

/** Edges bend only in the gap between two ranks, so they cross where their ends swap sides. */
export function crossings({ edges }: GroupLayout): number {
  const swapped = (a: Edge, b: Edge) => (a.x1 - b.x1) * (a.x2 - b.x2) < -1e-6;
  const gaps = [...groupBy(edges, (edge) => edge.top).values()];
  return gaps.reduce((sum, gap) => sum + pairs(gap, swapped), 0);
}

/** For each link of a chain, whether it is straight. Its upper end feeds only its lower end,
 * which reads nothing else. */
export function chainLinks({ children, edges }: GroupLayout, { ranks }: Plan): boolean[] {
  const ports = new Set([...(ranks[0] ?? []), ...(ranks.at(-1) ?? [])]);
  const isEnd = (vertex: number) => vertex < children.length || ports.has(vertex);
  const leaving = groupBy(edges, ({ wire }) => wire[0]);
  const entering = groupBy(edges, ({ wire }) => wire[2]);
  return [...leaving.keys()].filter(isEnd).flatMap((start) => {
    let [vertex, straight] = [start, true];
    do {
      const [edge, another] = leaving.get(vertex) ?? [];
      if (!edge || another || entering.get(edge.wire[2])?.length !== 1) return [];
      straight &&= Math.abs(edge.x1 - edge.x2) < 1e-6;
      vertex = edge.wire[2];
    } while (!isEnd(vertex));
    return [straight];
  });
}
