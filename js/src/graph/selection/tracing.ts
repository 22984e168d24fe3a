/** Follows edges: to a box's neighbours, or to everything upstream or downstream of it. */

import { getOrCreate, unique } from "../../shared/collections";
import type { Edge, GroupLayout } from "../layout/group-layout";
import { type Box, leaves, withAncestors } from "../model";

export type Direction = "upstream" | "downstream";

/** One output tensor of a box. */
export interface TensorRef {
  source: Box;
  result: number;
}

export function tensorOf(group: Box, edge: Edge): TensorRef {
  return { source: edge.source, result: group.results?.[edge.net] ?? 0 };
}

/** Returns the boxes, other than groups, that a box reads or that read it. */
export function neighbours(box: Box, direction: Direction): Box[] {
  const inside = new Set(leaves(box));
  const all = [...inside].flatMap((leaf) => adjacent(leaf, direction));
  return unique(all).filter((other) => !inside.has(other));
}

function adjacent(box: Box, direction: Direction): Box[] {
  return direction === "upstream" ? box.reads : box.readers;
}

/** A set of boxes to highlight, and the edges between them. */
export class BoxTrace {
  /** The members and all the groups around them. */
  readonly boxes: Set<Box>;
  readonly #edgeCache = new WeakMap<GroupLayout, Set<Edge>>();

  /** An edge is included if it leads from one of `sources` to one of `members`. */
  constructor(
    readonly members: ReadonlySet<Box>,
    private readonly sources: ReadonlySet<Box> = members,
  ) {
    this.boxes = withAncestors(members);
  }

  edges(group: Box, layout: GroupLayout): Set<Edge> {
    return getOrCreate(this.#edgeCache, layout, () => {
      const live = new Set<Edge>();
      if (!this.boxes.has(group)) return live;
      const [passing, leading] = [new Set<number>(), new Set<number>()];
      // Edges are visited from the bottom up, because a lane counts only if it leads to a member.
      for (const edge of layout.edges.toSorted((a, b) => b.y1 - a.y1)) {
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

export function traceFrom(from: Box[], direction: Direction): BoxTrace {
  const found = new Set(from.flatMap(leaves));
  // A loop over a Set also visits the entries that are added during the loop.
  for (const box of found) for (const next of adjacent(box, direction)) found.add(next);
  return new BoxTrace(found);
}
