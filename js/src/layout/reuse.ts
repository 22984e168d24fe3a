/** Lays out like blocks once. A model's layers differ in their boxes, not in their geometry. */

import type { Box } from "../graph";
import { at } from "../util";
import type { Plan } from "../wire";
import { type Frame, layFrame, type Sizes } from "./frame";

export class Frames {
  readonly #known = new Map<Plan, Map<string, Frame>>();

  constructor(private readonly sizes: Sizes) {}

  /** The same as `layFrame`. */
  lay(group: Box, plan: Plan, inner: (Frame | undefined)[]): Frame {
    const known = this.#known.get(plan) ?? new Map<string, Frame>();
    this.#known.set(plan, known);
    const key = this.#measurements(group, inner);
    const like = known.get(key);
    if (like) return refill(like, group, inner);
    const frame = layFrame(group, plan, inner, this.sizes);
    known.set(key, frame);
    return frame;
  }

  /** Everything but the plan that a frame's geometry depends on. */
  #measurements(group: Box, inner: (Frame | undefined)[]): string {
    const children = group.children.map((box, vertex) => {
      const frame = inner[vertex];
      if (frame) return `${frame.width} ${frame.height} ${frame.entries} ${frame.exits}`;
      const { width, height, aside } = this.sizes.closed(box);
      return `${box.kind} ${width} ${height} ${aside}`;
    });
    return `${!group.parent} ${this.sizes.title(group)};${children.join(";")}`;
  }
}

function refill(like: Frame, group: Box, inner: (Frame | undefined)[]): Frame {
  const children = like.children.map(({ x, y, width, height }, vertex) => {
    return { box: at(group.children, vertex), frame: inner[vertex], x, y, width, height };
  });
  const edges = like.edges.map(({ wire, net, target, x1, y1, top, bottom, x2, y2 }) => {
    const source = at(group.nets, net);
    const end = target && group.children[wire[2]];
    return { wire, net, source, target: end, x1, y1, x2, top, bottom, y2 };
  });
  return { ...like, children, edges };
}
