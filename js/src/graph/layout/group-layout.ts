/** Lays out one open group, given the layouts of the open groups inside it. */

import { at, groupBy, maxOf, minOf } from "../../shared/collections";
import { clamp, type Rect, type Size } from "../../shared/geometry";
import type { Box } from "../model";
import type { Plan, Wire } from "../wire";
import { placeColumns, type Slot } from "./columns";
import { straightWires } from "./straight-wires";

export const HEADER_HEIGHT = 24;
const PADDING = 12;
const GAP = 18;
const PORT_SPACING = 14;

export interface BoxSize extends Size {
  /** The room that stub labels need, to the right of the box. */
  aside: number;
}

export interface BoxSizes {
  closed(box: Box): BoxSize;
  /** The room that an open group's title needs, to the left of its first port. */
  title(box: Box): number;
}

export interface PlacedBox extends Rect {
  box: Box;
  /** Set for an open group. */
  layout?: GroupLayout;
}

/**
 * Runs down from (`x1`, `y1`), bends to `x2` between `top` and `bottom`, and runs down to `y2`.
 * No box lies between `top` and `bottom`.
 */
export interface Edge {
  /** The wire of the group's plan that this edge draws. */
  wire: Wire;
  /** The index of the group's net that the edge carries. */
  net: number;
  source: Box;
  /** The closed box that the edge ends at, if it ends at one. */
  target?: Box;
  x1: number;
  y1: number;
  top: number;
  bottom: number;
  x2: number;
  y2: number;
}

/** The layout of an open group. Coordinates are relative to its top left corner. */
export interface GroupLayout extends Size {
  /** The x of each port on the top border, and of each on the bottom border. */
  entries: number[];
  exits: number[];
  children: PlacedBox[];
  edges: Edge[];
}

/** The layout of each child of a group, or undefined for a child that is not an open group. */
export type ChildLayouts = (GroupLayout | undefined)[];

interface Cell extends Slot {
  placed?: PlacedBox;
}

const LANE: Cell = { width: 0, margin: 12, entry: () => 0, exit: () => 0 };

export function layOutGroup(group: Box, plan: Plan, inner: ChildLayouts, sizes: BoxSizes) {
  const straight = straightWires(plan, group.children);
  const cells = makeCells(group, plan, inner, sizes, straight);
  const xs = placeColumns(plan, cells, straight);
  const ports = (level: number) => (plan.ranks.at(level) ?? []).map((vertex) => at(xs, vertex));

  const left = minOf(xs) - PADDING;
  const origin = Math.min(left, (ports(0)[0] ?? Infinity) - sizes.title(group));
  const right = maxOf(xs.map((x, vertex) => x + at(cells, vertex).width));
  for (const vertex of xs.keys()) xs[vertex] = at(xs, vertex) - origin;

  const { edges, height } = stackRanks(group, plan, cells, xs);
  const children = cells.flatMap((cell) => cell.placed ?? []);
  const width = Math.max(right - origin + PADDING, sizes.title(group));
  return { width, height, entries: ports(0), exits: ports(-1), children, edges };
}

function makeCells(group: Box, plan: Plan, inner: ChildLayouts, sizes: BoxSizes, straight: Wire[]) {
  const cells = plan.ranks.flat().map(() => LANE);
  const [entering, leaving] = [portSpread(plan, straight, 2, 3), portSpread(plan, straight, 0, 1)];
  // Boxes that are alone in their rank get the same width, so that a chain has even sides.
  const alone = new Set(
    plan.ranks
      .map((row) => row.flatMap((vertex) => (inner[vertex] ? [] : (group.children[vertex] ?? []))))
      .flatMap((row) => (row.length === 1 ? row : []))
      .filter((box) => box.kind !== "input" && box.kind !== "output"),
  );
  const shared = [...alone].reduce((width, box) => Math.max(width, sizes.closed(box).width), 0);

  group.children.forEach((box, vertex) => {
    const layout = inner[vertex];
    const size = layout ? { ...layout, aside: 0 } : sizes.closed(box);
    const width = alone.has(box) ? shared : size.width;
    cells[vertex] = {
      placed: { box, layout, x: 0, y: 0, width, height: size.height },
      width: width + size.aside,
      margin: 16,
      entry: layout ? (port) => at(layout.entries, port) : entering(vertex, width),
      exit: layout ? (port) => at(layout.exits, port) : leaving(vertex, width),
    };
  });
  return cells;
}

/** Spaces the ports of a closed box so that the one with the straight wire is in the middle. */
function portSpread(plan: Plan, straight: Wire[], end: 0 | 2, port: 1 | 3) {
  const wires = groupBy(plan.wires, (wire) => wire[end]);
  const middles = new Map(straight.map((wire) => [wire[end], wire[port]]));
  return (vertex: number, width: number) => {
    const last = (wires.get(vertex) ?? []).reduce((most, wire) => Math.max(most, wire[port]), 0);
    const middle = middles.get(vertex) ?? last / 2;
    const step = Math.min(PORT_SPACING, (width / 2 - 10) / Math.max(middle, last - middle, 1));
    return (index: number) => width / 2 + (index - middle) * step;
  };
}

function stackRanks(group: Box, plan: Plan, cells: Cell[], xs: number[]) {
  const leaving = groupBy(plan.wires, ([upper]) => upper);
  const edges: Edge[] = [];
  let y = 0;
  plan.ranks.slice(0, -1).forEach((row, level) => {
    let top = level === 0 && group.parent ? HEADER_HEIGHT : y;
    for (const vertex of row) {
      const { placed } = at(cells, vertex);
      if (!placed) continue;
      Object.assign(placed, { x: at(xs, vertex), y });
      top = Math.max(top, y + placed.height);
    }
    const pieces = row
      .flatMap((vertex) => leaving.get(vertex) ?? [])
      .map((wire) => {
        const [upper, from, lower, to, net] = wire;
        const [start, end] = [at(cells, upper), at(cells, lower)];
        return {
          wire,
          net,
          source: at(group.nets, net),
          target: end.placed?.layout ? undefined : end.placed?.box,
          x1: at(xs, upper) + start.exit(from),
          y1: y + (start.placed?.height ?? 0),
          x2: at(xs, lower) + end.entry(to),
        };
      });
    // A wire that runs far sideways needs a taller gap, to be told from its neighbours.
    const reach = pieces.reduce((most, { x1, x2 }) => Math.max(most, Math.abs(x2 - x1)), 0);
    const border = level === 0 || level === plan.ranks.length - 2;
    const least = border && reach <= 1 ? 10 : GAP;
    y = top + Math.round(clamp(least + (reach - 120) / 9, least, 72));
    for (const piece of pieces) edges.push({ ...piece, top, bottom: y, y2: y });
  });
  return { edges, height: y };
}
