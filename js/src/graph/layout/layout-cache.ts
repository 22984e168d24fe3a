/** Lays out like blocks once. A model's layers differ in their boxes, not in their geometry. */

import { at } from "../../shared/collections";
import type { Box } from "../model";
import type { Plan } from "../wire";
import { type BoxSizes, type GroupLayout, layOutGroup } from "./group-layout";

export class LayoutCache {
  readonly #known = new Map<Plan, Map<string, GroupLayout>>();

  constructor(private readonly sizes: BoxSizes) {}

  /** The same as `layFrame`. */
  layOut(group: Box, plan: Plan, inner: (GroupLayout | undefined)[]): GroupLayout {
    const known = this.#known.get(plan) ?? new Map<string, GroupLayout>();
    this.#known.set(plan, known);
    const key = this.#cacheKey(group, inner);
    const like = known.get(key);
    if (like) return withBoxesOf(like, group, inner);
    const layout = layOutGroup(group, plan, inner, this.sizes);
    known.set(key, layout);
    return layout;
  }

  /** Everything but the plan that a frame's geometry depends on. */
  #cacheKey(group: Box, inner: (GroupLayout | undefined)[]): string {
    const children = group.children.map((box, vertex) => {
      const layout = inner[vertex];
      if (layout) return `${layout.width} ${layout.height} ${layout.entries} ${layout.exits}`;
      const { width, height, aside } = this.sizes.closed(box);
      return `${box.kind} ${width} ${height} ${aside}`;
    });
    return `${!group.parent} ${this.sizes.title(group)};${children.join(";")}`;
  }
}

function withBoxesOf(
  like: GroupLayout,
  group: Box,
  inner: (GroupLayout | undefined)[],
): GroupLayout {
  const children = like.children.map(({ x, y, width, height }, vertex) => {
    return { box: at(group.children, vertex), layout: inner[vertex], x, y, width, height };
  });
  const edges = like.edges.map(({ wire, net, target, x1, y1, top, bottom, x2, y2 }) => {
    const source = at(group.nets, net);
    const end = target && group.children[wire[2]];
    return { wire, net, source, target: end, x1, y1, x2, top, bottom, y2 };
  });
  return { ...like, children, edges };
}
