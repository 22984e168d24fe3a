/** Seeded random trees of boxes, with plans that obey the wire format. */

import type { BoxSizes } from "../src/graph/layout/group-layout";
import type { Box } from "../src/graph/model";
import type { Wire } from "../src/graph/wire";
import { at } from "../src/shared/collections";

/** Returns whole numbers from 0 up to, but not including, a limit. */
export type Random = (limit: number) => number;

export function seeded(seed: number): Random {
  let state = seed + 1;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return Math.floor(state / 7) % limit;
  };
}

export function leaf(name: string): Box {
  const links = { folded: [], children: [], nets: [], reads: [], readers: [], stubs: [] };
  return { kind: "op", name, type: "", path: "", ops: 1, ...links };
}

export function group(children: Box[], ranks: number[][], wires: Wire[]): Box {
  const box: Box = { ...leaf("group"), kind: "module", children, plan: { ranks, wires } };
  box.ops = children.reduce((sum, child) => sum + child.ops, 0);
  box.nets = [at(children, 0)];
  for (const child of children) child.parent = box;
  return box;
}

/** Boxes one below the other. */
export function chain(children: Box[]): Box {
  const count = children.length;
  const ranks = [count, ...children.keys(), count + 1].map((vertex) => [vertex]);
  const wires = ranks.slice(1).map((row, i): Wire => [at(at(ranks, i), 0), 0, at(row, 0), 0, 0]);
  return group(children, ranks, wires);
}

export function randomGroup(random: Random, depth: number, entries = 0, exits = 0): Box {
  const rows = Array.from({ length: 1 + random(5) }, () =>
    Array.from({ length: 1 + random(4) }, (_, index) => index === 0 || random(3) > 0),
  );
  const count = rows.flat().filter(Boolean).length;
  let [child, other] = [0, count];
  const ports = (length: number) => Array.from({ length }, () => other++);
  const inner = rows.map((row) => row.map((isBox) => (isBox ? child++ : other++)));
  const ranks = [
    ports(entries),
    ...inner.map((row) => row.sort(() => random(3) - 1)),
    ports(exits),
  ];

  const wires: Wire[] = [];
  const [tops, bottoms] = [new Array(other).fill(0), new Array(other).fill(0)];
  ranks.slice(1).forEach((row, level) => {
    const above = at(ranks, level);
    for (const lower of above.length ? row : []) {
      for (let left = lower < count ? random(4) : 1; left > 0; left--) {
        const upper = at(above, random(above.length));
        const port = upper < count ? random(bottoms[upper] + 1) : 0;
        bottoms[upper] = Math.max(bottoms[upper], port + 1);
        wires.push([upper, port, lower, tops[lower]++, 0]);
      }
    }
  });
  const children = Array.from({ length: count }, (_, index) =>
    depth > 0 && random(4) === 0
      ? randomGroup(random, depth - 1, tops[index], bottoms[index])
      : leaf("x".repeat(random(20))),
  );
  return group(children, ranks, wires);
}

export const SIZES: BoxSizes = {
  closed: ({ name: { length } }) => ({
    width: 60 + 7 * length,
    height: length % 3 ? 38 : 24,
    aside: length % 5 ? 0 : 50,
  }),
  title: (box) => (box.parent ? 70 : 0),
};

export function descendants(box: Box): Box[] {
  return box.children.flatMap((child) => [child, ...descendants(child)]);
}
