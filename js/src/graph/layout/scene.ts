/** Tracks which groups are open, and gives the position of every box. */

import { at, getOrCreate } from "../../shared/collections";
import { overlaps, type Rect } from "../../shared/geometry";
import { ancestors, type Box, visibleBox } from "../model";
import type { Plan } from "../wire";
import {
  type BoxSizes,
  type ChildLayouts,
  type GroupLayout,
  layOutGroup,
  type PlacedBox,
} from "./group-layout";

const EMPTY: GroupLayout = { width: 0, height: 0, entries: [], exits: [], children: [], edges: [] };

export class Scene {
  readonly #open = new Set<Box>();
  /** Opening a group changes only the layouts of its ancestors, so the others are kept. */
  readonly #layoutByGroup = new Map<Box, GroupLayout>();
  readonly #cache: LayoutCache;

  constructor(
    readonly root: Box,
    sizes: BoxSizes,
  ) {
    this.#cache = new LayoutCache(sizes);
    this.#open.add(root);
  }

  get open(): ReadonlySet<Box> {
    return this.#open;
  }

  get layout(): GroupLayout {
    return this.#layoutOf(this.root) ?? EMPTY;
  }

  get placedRoot(): PlacedBox {
    const { root, layout } = this;
    return { box: root, layout, x: 0, y: 0, width: layout.width, height: layout.height };
  }

  setOpen(group: Box, open: boolean): void {
    if (!group.plan || group === this.root || this.#open.has(group) === open) return;
    if (open) this.#open.add(group);
    else this.#open.delete(group);
    for (const around of ancestors(group)) this.#layoutByGroup.delete(around);
  }

  reveal(box: Box): void {
    for (const group of ancestors(box)) this.setOpen(group, true);
  }

  /** Returns the rectangle of a box, or of the closed group that hides it. */
  locate(box: Box): Rect {
    const shown = visibleBox(box, this.#open);
    let rect: Rect = { x: 0, y: 0, width: this.layout.width, height: this.layout.height };
    for (const step of [...ancestors(shown).reverse(), shown]) {
      const around = step.parent && this.#layoutOf(step.parent);
      const placed = around?.children.find((child) => child.box === step);
      if (placed) rect = { ...placed, x: rect.x + placed.x, y: rect.y + placed.y };
    }
    return rect;
  }

  /** Returns the boxes that touch an area, parents first, in the root's coordinates. */
  within(area?: Rect): PlacedBox[] {
    const found: PlacedBox[] = [];
    const visit = (layout: GroupLayout, x: number, y: number) => {
      const local = area && { ...area, x: area.x - x, y: area.y - y };
      for (const child of layout.children) {
        if (local && !overlaps(child, local)) continue;
        found.push({ ...child, x: x + child.x, y: y + child.y });
        if (child.layout) visit(child.layout, x + child.x, y + child.y);
      }
    };
    visit(this.layout, 0, 0);
    return found;
  }

  /** Returns the boxes that touch an area, without the open groups. */
  closedWithin(area: Rect): PlacedBox[] {
    return this.within(area).filter((placed) => !placed.layout);
  }

  #layoutOf(box: Box): GroupLayout | undefined {
    if (!box.plan || !this.#open.has(box)) return undefined;
    const { plan } = box;
    return getOrCreate(this.#layoutByGroup, box, () => {
      const inner = box.children.map((child) => this.#layoutOf(child));
      return this.#cache.layOut(box, plan, inner);
    });
  }
}

/** Lays out identical blocks once. A model's layers have different boxes but the same geometry. */
class LayoutCache {
  readonly #known = new Map<Plan, Map<string, GroupLayout>>();

  constructor(private readonly sizes: BoxSizes) {}

  /** Returns what `layOutGroup` would, but reuses the geometry of an identical block. */
  layOut(group: Box, plan: Plan, inner: ChildLayouts): GroupLayout {
    const known = getOrCreate(this.#known, plan, () => new Map<string, GroupLayout>());
    const key = this.#cacheKey(group, inner);
    const cached = known.get(key);
    if (cached) return withBoxesOf(cached, group, inner);
    const layout = layOutGroup(group, plan, inner, this.sizes);
    known.set(key, layout);
    return layout;
  }

  /** Returns a text of everything, apart from the plan, that a layout's geometry depends on. */
  #cacheKey(group: Box, inner: ChildLayouts): string {
    const children = group.children.map((box, vertex) => {
      const layout = inner[vertex];
      if (layout) return `${layout.width} ${layout.height} ${layout.entries} ${layout.exits}`;
      const { width, height, aside } = this.sizes.closed(box);
      return `${box.kind} ${width} ${height} ${aside}`;
    });
    return `${!group.parent} ${this.sizes.title(group)};${children.join(";")}`;
  }
}

function withBoxesOf(cached: GroupLayout, group: Box, inner: ChildLayouts): GroupLayout {
  const children = cached.children.map(({ x, y, width, height }, vertex) => {
    return { box: at(group.children, vertex), layout: inner[vertex], x, y, width, height };
  });
  const edges = cached.edges.map(({ wire, net, target, x1, y1, top, bottom, x2, y2 }) => {
    const source = at(group.nets, net);
    const end = target && group.children[wire[2]];
    return { wire, net, source, target: end, x1, y1, x2, top, bottom, y2 };
  });
  return { ...cached, children, edges };
}
