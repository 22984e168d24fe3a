/** Follows edges: to a box's neighbours, or to everything upstream or downstream of it. */

import { at, getOrCreate, unique } from "../../shared/collections";
import type { Edge, GroupLayout } from "../layout/group-layout";
import { type Box, leaves, withAncestors } from "../model";

export type Direction = "upstream" | "downstream";

/** One result of a box. */
export interface TensorRef {
  source: Box;
  result: number;
}

export function tensorOf(group: Box, edge: Edge): TensorRef {
  return { source: edge.source, result: group.results?.[edge.net] ?? 0 };
}

/** The innermost boxes outside a box that it reads, or that read it. */
export function neighbours(box: Box, direction: Direction): Box[] {
  const inside = new Set(leaves(box));
  const all = [...inside].flatMap((leaf) => adjacent(leaf, direction));
  return unique(all).filter((other) => !inside.has(other));
}

function adjacent(box: Box, direction: Direction): Box[] {
  return direction === "upstream" ? box.reads : box.readers;
}

/** Some boxes, and the edges that lead from one of them to another. */
export class Trace {
  /** With the groups around them. */
  readonly boxes: Set<Box>;
  readonly #edgeCache = new WeakMap<GroupLayout, Set<Edge>>();

  /** With `sources` given, the edges are those from these to the boxes. */
  constructor(
    readonly members: ReadonlySet<Box>,
    private readonly sources: ReadonlySet<Box> = members,
  ) {
    this.boxes = withAncestors(members);
  }

  edges(group: Box, layout: GroupLayout): Set<Edge> {
    return getOrCreate(this.#edgeCache, layout, () => {
      const live = new Set<Edge>();
      const [passing, leading] = [new Set<number>(), new Set<number>()];
      // From the bottom up, since a lane counts only if it leads to a member.
      for (const edge of this.boxes.has(group)
        ? layout.edges.toSorted((a, b) => b.y1 - a.y1)
        : []) {
        const [upper, , lower] = edge.wire;
        const child = group.children[lower];
        const arrives = child ? this.boxes.has(child) : leading.has(lower) || !passing.has(lower);
        passing.add(upper);
        if (!arrives || !this.sources.has(edge.source)) continue;
        live.add(edge);
        leading.add(upper);
      }
      return live;
    });
  }
}

export function traceFrom(from: Box[], direction: Direction): Trace {
  const queue = unique(from.flatMap(leaves));
  const found = new Set(queue);
  for (let index = 0; index < queue.length; index++) {
    for (const next of adjacent(at(queue, index), direction)) {
      if (!found.has(next)) queue.push(next);
      found.add(next);
    }
  }
  return new Trace(found);
}
