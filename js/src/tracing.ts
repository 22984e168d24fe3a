/** Follows edges: to a box's neighbours, or to everything upstream or downstream of it. */

import { type Box, leaves, withAncestors } from "./graph";
import type { Edge, Frame } from "./layout/frame";
import { at, remember, unique } from "./util";

export type Direction = "upstream" | "downstream";

/** One result of a box. */
export interface Tensor {
  source: Box;
  result: number;
}

export function tensorOf(group: Box, edge: Edge): Tensor {
  return { source: edge.source, result: group.results?.[edge.net] ?? 0 };
}

/** The innermost boxes outside a box that it reads, or that read it. */
export function neighbours(box: Box, direction: Direction): Box[] {
  const inside = new Set(leaves(box));
  const all = [...inside].flatMap((leaf) => step(leaf, direction));
  return unique(all).filter((other) => !inside.has(other));
}

function step(box: Box, direction: Direction): Box[] {
  return direction === "upstream" ? box.reads : box.readers;
}

/** Some boxes, and the edges that lead from one of them to another. */
export class Trace {
  /** With the groups around them. */
  readonly boxes: Set<Box>;
  readonly #live = new WeakMap<Frame, Set<Edge>>();

  /** With `sources` given, the edges are those from these to the boxes. */
  constructor(
    readonly members: ReadonlySet<Box>,
    private readonly sources: ReadonlySet<Box> = members,
  ) {
    this.boxes = withAncestors(members);
  }

  edges(group: Box, frame: Frame): Set<Edge> {
    return remember(this.#live, frame, () => {
      const live = new Set<Edge>();
      const [passing, leading] = [new Set<number>(), new Set<number>()];
      // From the bottom up, since a lane counts only if it leads to a member.
      for (const edge of this.boxes.has(group) ? frame.edges.toSorted((a, b) => b.y1 - a.y1) : []) {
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

export function trace(from: Box[], direction: Direction): Trace {
  const queue = unique(from.flatMap(leaves));
  const found = new Set(queue);
  for (let index = 0; index < queue.length; index++) {
    for (const next of step(at(queue, index), direction)) {
      if (!found.has(next)) queue.push(next);
      found.add(next);
    }
  }
  return new Trace(found);
}
