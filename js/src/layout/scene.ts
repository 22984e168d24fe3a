/** Which groups are open, and where that puts every box. */

import { ancestors, type Box, visibleBox } from "../graph";
import { overlaps, type Rect } from "../util";
import type { Frame, Placed, Sizes } from "./frame";
import { Frames } from "./reuse";

const EMPTY: Frame = { width: 0, height: 0, entries: [], exits: [], children: [], edges: [] };

export class Scene {
  readonly #open = new Set<Box>();
  /** Opening a group moves only what is around it, so other frames are kept. */
  readonly #frames = new Map<Box, Frame>();
  readonly #layouts: Frames;

  constructor(
    readonly root: Box,
    sizes: Sizes,
  ) {
    this.#layouts = new Frames(sizes);
    this.#open.add(root);
  }

  get open(): ReadonlySet<Box> {
    return this.#open;
  }

  get frame(): Frame {
    return this.#frameOf(this.root) ?? EMPTY;
  }

  setOpen(group: Box, open: boolean): void {
    if (!group.plan || group === this.root || this.#open.has(group) === open) return;
    if (open) this.#open.add(group);
    else this.#open.delete(group);
    for (const around of ancestors(group)) this.#frames.delete(around);
  }

  reveal(box: Box): void {
    for (const group of ancestors(box)) this.setOpen(group, true);
  }

  /** Where a box is or, if it is hidden, the closed group that stands for it. */
  locate(box: Box): Rect {
    const shown = visibleBox(box, this.#open);
    let rect: Rect = { x: 0, y: 0, width: this.frame.width, height: this.frame.height };
    for (const step of [...ancestors(shown).reverse(), shown]) {
      const around = step.parent && this.#frameOf(step.parent);
      const placed = around?.children.find((child) => child.box === step);
      if (placed) rect = { ...placed, x: rect.x + placed.x, y: rect.y + placed.y };
    }
    return rect;
  }

  /** The boxes that touch an area, parents first, in the root's coordinates. */
  within(area?: Rect): Placed[] {
    const found: Placed[] = [];
    const visit = (frame: Frame, x: number, y: number) => {
      const local = area && { ...area, x: area.x - x, y: area.y - y };
      for (const child of frame.children) {
        if (local && !overlaps(child, local)) continue;
        found.push({ ...child, x: x + child.x, y: y + child.y });
        if (child.frame) visit(child.frame, x + child.x, y + child.y);
      }
    };
    visit(this.frame, 0, 0);
    return found;
  }

  #frameOf(box: Box): Frame | undefined {
    if (!box.plan || !this.#open.has(box)) return undefined;
    let frame = this.#frames.get(box);
    if (!frame) {
      const inner = box.children.map((child) => this.#frameOf(child));
      frame = this.#layouts.lay(box, box.plan, inner);
      this.#frames.set(box, frame);
    }
    return frame;
  }
}
