/** Draws a group and what is in it as nested tiles, as deep as there is room. */

import { type HierarchyNode, type HierarchyRectangularNode, treemapSquarify } from "d3-hierarchy";
import type { Rect } from "../../shared/geometry";
import { nameElement } from "../../shared/names";
import { formatBytes } from "../../shared/numbers";
import { h, muted } from "../../shared/ui/dom";
import type { WireTile } from "./wire";

/*! Includes d3-hierarchy: Copyright 2010-2026 Mike Bostock, ISC licence. */

export type Tile = HierarchyNode<WireTile>;

const HEADER = 17;
const INSET = 2;
const GAP = 1;
/** A smaller group is drawn as one tile. */
const MIN_OPEN_SIZE = { width: 64, height: 56 };
const squarify = treemapSquarify.ratio(1.2);

/** A group that is nearly all one weight stays closed, because its own name says more. */
function isWorthOpening({ children, data, height }: Tile): boolean {
  const largest = children?.[0]?.data.bytes ?? data.bytes;
  return height > 1 || largest < 0.95 * data.bytes;
}

export class Treemap {
  readonly element = h("div", { class: "ow-map", role: "tree", tabindex: "0" });
  readonly #drawn = new Map<Tile, HTMLElement>();
  readonly #tiles = new WeakMap<Element, Tile>();

  draw(top: Tile): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    this.#drawn.clear();
    this.#fill(top, { x: 3, y: 3, width: width - 5, height: height - 5 });
    this.element.replaceChildren(...this.#drawn.values());
  }

  tileAt(event: Event): Tile | undefined {
    const element = (event.target as Element).closest(".ow-tile");
    return element ? this.#tiles.get(element) : undefined;
  }

  /** Highlights tiles. A tile that is too small to draw highlights the nearest drawn group. */
  mark(tiles: Tile[]): void {
    const marked = new Set(tiles.map((tile) => tile.ancestors().find((t) => this.#drawn.has(t))));
    for (const [tile, element] of this.#drawn) element.ariaSelected = String(marked.has(tile));
  }

  #fill(group: Tile, { x, y, width, height }: Rect): void {
    const placed = group as HierarchyRectangularNode<WireTile>;
    if (!placed.children || width <= 0 || height <= 0) return;
    squarify(placed, x, y, x + width, y + height);
    for (const tile of placed.children) {
      const [left, top] = [Math.round(tile.x0), Math.round(tile.y0)];
      const [right, bottom] = [Math.round(tile.x1), Math.round(tile.y1)];
      if (right === left || bottom === top) continue;
      const [across, down] = [Math.max(1, right - left - GAP), Math.max(1, bottom - top - GAP)];
      this.#add(tile, { x: left, y: top, width: across, height: down });
    }
  }

  #add(tile: Tile, { x, y, width, height }: Rect): void {
    const { name, path, bytes, slot } = tile.data;
    const open =
      isWorthOpening(tile) && width >= MIN_OPEN_SIZE.width && height >= MIN_OPEN_SIZE.height;
    const element = h("div", {
      class: open ? "ow-tile ow-open" : "ow-tile",
      role: "treeitem",
      "aria-label": `${path}, ${formatBytes(bytes)}`,
      "aria-level": String(tile.depth),
      style: `left:${x}px;top:${y}px;width:${width}px;height:${height}px;--ow-hue:var(--ow-${slot})`,
    });
    if (width >= 30 && height >= HEADER) {
      const beside = open && muted(formatBytes(bytes));
      element.append(h("div", {}, h("strong", {}, nameElement(name)), beside));
      if (!open && width >= 52 && height >= 2 * HEADER)
        element.append(h("div", {}, formatBytes(bytes)));
    }
    this.#drawn.set(tile, element);
    this.#tiles.set(element, tile);
    if (!open) return;
    const inside = { width: width - 2 * INSET + GAP, height: height - HEADER - INSET + GAP };
    this.#fill(tile, { x: x + INSET, y: y + HEADER, ...inside });
  }
}
