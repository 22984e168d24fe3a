/** Chooses the wires that are drawn straight. */

import { at, groupBy } from "../../shared/collections";
import type { Box } from "../model";
import type { Plan, Wire } from "../wire";

/** A wire that no input reaches has its weight divided by this. */
const SIDE_INPUT_DIVISOR = 64;

/** Returns, for each gap between ranks, the heaviest wires that neither cross nor share an end. */
export function straightWires(plan: Plan, children: Box[]): Wire[] {
  const rank: number[] = [];
  const order: number[] = [];
  plan.ranks.forEach((row, level) => {
    row.forEach((vertex, index) => {
      rank[vertex] = level;
      order[vertex] = index;
    });
  });
  const isLane = (v: number) =>
    v >= children.length && at(rank, v) > 0 && at(rank, v) < plan.ranks.length - 1;
  const weights = wireWeights(plan.wires, order, isLane);
  const gaps = groupBy(plan.wires, ([upper]) => at(rank, upper));
  // Wires that an input reaches are preferred, so weights and masks join from the side.
  const fed = new Set(plan.ranks[0]);
  for (const [vertex, box] of children.entries()) if (box.kind === "input") fed.add(vertex);
  const downwards = plan.ranks.flatMap((_, level) => gaps.get(level) ?? []);
  for (const wire of downwards) {
    if (fed.has(wire[0])) fed.add(wire[2]);
    else weights.set(wire, (weights.get(wire) ?? 0) / SIDE_INPUT_DIVISOR);
  }
  for (const wire of mainPath(plan, downwards, children.length, weights)) {
    weights.set(wire, (weights.get(wire) ?? 0) + 1e6);
  }
  return plan.ranks.flatMap((_, level) =>
    heaviestNonCrossing(gaps.get(level) ?? [], order, weights, plan.ranks[level + 1]?.length ?? 0),
  );
}

/**
 * Returns the path from an entry to an exit that passes the most boxes. When it is straight, a
 * block's exit is under its entry, and a stack of open blocks does not drift sideways.
 */
function mainPath(plan: Plan, downwards: Wire[], children: number, weights: Map<Wire, number>) {
  const reaching = new Map<number, Chain | undefined>(plan.ranks[0]?.map((v) => [v, undefined]));
  for (const wire of downwards) {
    const [upper, , lower] = wire;
    if (!reaching.has(upper)) continue;
    const before = reaching.get(upper);
    const tieBreak = Math.min(weights.get(wire) ?? 0, 40) / 1e5;
    const weight = (before?.weight ?? 0) + (lower < children ? 1 : 0) + tieBreak;
    reaching.set(lower, heavier(reaching.get(lower), { weight, wire, before }));
  }
  const ends = (plan.ranks.at(-1) ?? []).map((exit) => reaching.get(exit));
  return wiresOf(ends.reduce(heavier, undefined));
}

function wireWeights(wires: Wire[], order: number[], isLane: (vertex: number) => boolean) {
  const weights = new Map<Wire, number>();
  const solid = wires.filter(([upper, , lower]) => !isLane(upper) && !isLane(lower));
  const [below, above] = [groupBy(wires, (w) => w[0]), groupBy(wires, (w) => w[2])];
  for (const wire of wires) {
    const [upper, , lower] = wire;
    const only = below.get(upper)?.length === 1 && above.get(lower)?.length === 1;
    if (isLane(upper) && isLane(lower)) weights.set(wire, 1e4);
    else if (isLane(upper) || isLane(lower)) weights.set(wire, only ? 20 : 1);
    else weights.set(wire, only ? 1e8 : 30);
  }
  // Among wires that share an end, the middle one is preferred, so that the others spread evenly.
  for (const end of [0, 2] as const) {
    const otherEnd = end === 0 ? 2 : 0;
    for (const fan of groupBy(solid, (wire) => wire[end]).values()) {
      fan.sort((a, b) => at(order, a[otherEnd]) - at(order, b[otherEnd]));
      const middle = at(fan, (fan.length - 1) >> 1);
      weights.set(middle, (weights.get(middle) ?? 0) + 2);
    }
  }
  return weights;
}

interface Chain {
  weight: number;
  wire: Wire;
  before?: Chain;
}

const heavier = (a?: Chain, b?: Chain) => ((b?.weight ?? 0) > (a?.weight ?? 0) ? b : a);

function wiresOf(last?: Chain): Wire[] {
  const wires = [];
  for (let chain = last; chain; chain = chain.before) wires.push(chain.wire);
  return wires;
}

/** Finds the heaviest increasing subsequence, with a Fenwick tree over the lower ends. */
function heaviestNonCrossing(
  wires: Wire[],
  order: number[],
  weights: Map<Wire, number>,
  width: number,
): Wire[] {
  const tree: (Chain | undefined)[] = new Array(width + 1);
  const bestBefore = (end: number) => {
    let best: Chain | undefined;
    for (let i = end; i > 0; i -= i & -i) best = heavier(best, tree[i]);
    return best;
  };
  // The wires from one vertex are sorted right to left, so that no chain includes two of them.
  wires.sort((a, b) => at(order, a[0]) - at(order, b[0]) || at(order, b[2]) - at(order, a[2]));
  for (const wire of wires) {
    const end = at(order, wire[2]);
    const before = bestBefore(end);
    const chain = { weight: (before?.weight ?? 0) + (weights.get(wire) ?? 0), wire, before };
    for (let i = end + 1; i <= width; i += i & -i) tree[i] = heavier(tree[i], chain);
  }
  return wiresOf(bestBefore(width));
}
