/** Computes the x of each vertex in a group. */

import { at } from "../../shared/collections";
import { clamp } from "../../shared/geometry";
import type { Plan, Wire } from "../wire";

/** The horizontal space of a vertex. Ports are measured from its left side. */
export interface Slot {
  width: number;
  /** The least space to keep on either side. */
  margin: number;
  entry(port: number): number;
  exit(port: number): number;
}

/** Vertices that are joined by straight wires, and so move together. */
interface Column {
  x: number;
  left: Constraint[];
  right: Constraint[];
  /** The offsets from other columns at which the wires to them would be straight. */
  pulls: Constraint[];
}
type Constraint = [other: Column, distance: number];

const ROUNDS = 6;

/** Returns each vertex's left side. `straight` must run from the top rank to the bottom. */
export function placeColumns(plan: Plan, slots: Slot[], straight: Wire[]): number[] {
  const columns = slots.map((): Column => ({ x: 0, left: [], right: [], pulls: [] }));
  const offsets = slots.map(() => 0);
  const shift = ([upper, from, lower, to]: Wire) =>
    at(offsets, upper) + at(slots, upper).exit(from) - at(slots, lower).entry(to);
  for (const wire of straight) {
    columns[wire[2]] = at(columns, wire[0]);
    offsets[wire[2]] = shift(wire);
  }
  for (const row of plan.ranks) {
    for (let index = 1; index < row.length; index++) {
      const [a, b] = [at(row, index - 1), at(row, index)];
      const room = at(slots, a).width + Math.max(at(slots, a).margin, at(slots, b).margin);
      const distance = at(offsets, a) + room - at(offsets, b);
      at(columns, a).right.push([at(columns, b), distance]);
      at(columns, b).left.push([at(columns, a), distance]);
    }
  }
  for (const wire of plan.wires) {
    const [upper, lower] = [at(columns, wire[0]), at(columns, wire[2])];
    if (upper === lower) continue;
    const distance = shift(wire) - at(offsets, wire[2]);
    lower.pulls.push([upper, distance]);
    upper.pulls.push([lower, -distance]);
  }
  relaxColumns(leftToRight(new Set(columns)));
  return columns.map((column, vertex) => column.x + at(offsets, vertex));
}

/** Sorts the columns topologically. Straight wires never cross, so there is no cycle. */
function leftToRight(columns: Set<Column>): Column[] {
  const waiting = new Map([...columns].map((column) => [column, column.left.length]));
  const sorted = [...columns].filter((column) => column.left.length === 0);
  for (const column of sorted) {
    for (const [next] of column.right) {
      const remaining = (waiting.get(next) ?? 0) - 1;
      waiting.set(next, remaining);
      if (remaining === 0) sorted.push(next);
    }
  }
  return sorted;
}

/** Packs the columns to the left, then moves each towards the other ends of its wires. */
function relaxColumns(columns: Column[]): void {
  const least = (c: Column) => c.left.reduce((x, [o, d]) => Math.max(x, o.x + d), -Infinity);
  const most = (c: Column) => c.right.reduce((x, [o, d]) => Math.min(x, o.x - d), Infinity);
  for (const column of columns) column.x = column.left.length ? least(column) : 0;
  for (let round = 0; round < ROUNDS; round++) {
    const sweep = round % 2 ? columns : columns.toReversed();
    for (const column of sweep) {
      const targets = column.pulls.map(([other, distance]) => other.x + distance);
      const target = targets.sort((a, b) => a - b)[targets.length >> 1] ?? most(column);
      if (Number.isFinite(target)) column.x = clamp(target, least(column), most(column));
    }
  }
}
