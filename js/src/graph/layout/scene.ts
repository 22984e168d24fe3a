/** Which groups are open, and where that puts every box. */

import { overlaps, type Rect } from "../../shared/collections";
import { ancestors, type Box, visibleBox } from "../model";
import type { BoxSizes, GroupLayout, PlacedBox } from "./group-layout";
import { LayoutCache } from "./layout-cache";

const EMPTY: GroupLayout = { width: 0, height: 0, entries: [], exits: [], children: [], edges: [] };

export class Scene {
  readonly #open = new Set<Box>();
  /** Opening a group moves only what is around it, so other frames are kept. */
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

  setOpen(group: Box, open: boolean): void {
    if (!group.plan || group === this.root || this.#open.has(group) === open) return;
    if (open) this.#open.add(group);
    else this.#open.delete(group);
    for (const around of ancestors(group)) this.#layoutByGroup.delete(around);
  }

  reveal(box: Box): void {
    for (const group of ancestors(box)) this.setOpen(group, true);
  }

  /** Where a box is or, if it is hidden, the closed group that stands for it. */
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

  /** The boxes that touch an area, parents first, in the root's coordinates. */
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

  #layoutOf(box: Box): GroupLayout | undefined {
    if (!box.plan || !this.#open.has(box)) return undefined;
    let layout = this.#layoutByGroup.get(box);
    if (!layout) {
      const inner = box.children.map((child) => this.#layoutOf(child));
      layout = this.#cache.layOut(box, box.plan, inner);
      this.#layoutByGroup.set(box, layout);
    }
    return layout;
  }
}
