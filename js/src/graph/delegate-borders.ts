/** Finds where tensors cross a delegate's border. */

import { getOrCreate, unique } from "../shared/collections";
import type { Edge, GroupLayout, PlacedBox } from "./layout/group-layout";
import { ancestors, type Box } from "./model";
import { type TensorRef, tensorOf } from "./selection/tracing";

export interface BorderCrossing {
  edge: Edge;
  x: number;
  y: number;
}

/** Returns the box if it is a delegate, and otherwise the delegate that contains it. */
function delegateOf(box: Box): Box | undefined {
  return [box, ...ancestors(box)].find(({ node }) => node?.backend);
}

function contains(outer: Box, inner: Box | undefined): boolean {
  return !!inner && (inner === outer || ancestors(inner).includes(outer));
}

/** Returns the boxes that read a tensor. A reader with a stub counts as reading every result. */
export function readersOf({ source, result }: TensorRef): Box[] {
  if ((source.node?.outputs.length ?? 0) < 2) return source.readers;
  return source.readers.filter((reader) => {
    const { plan, children, nets, results } = reader.parent ?? reader;
    const arriving = (plan?.wires ?? []).filter((wire) => children[wire[2]] === reader);
    const ours = arriving.map((wire) => wire[4]).filter((net) => nets[net] === source);
    return !ours.length || ours.some((net) => (results?.[net] ?? 0) === result);
  });
}

const crossingCache = new WeakMap<GroupLayout, BorderCrossing[]>();

/** Returns the ends of a group's edges that enter or leave a delegate, even a hidden one. */
export function borderCrossings({ box: group, layout }: PlacedBox): BorderCrossing[] {
  if (!layout) return [];
  return getOrCreate(crossingCache, layout, () => {
    const open = new Set(layout.children.flatMap(({ box, layout }) => (layout ? [box] : [])));
    const bordered = (vertex: number) => {
      const child = group.children[vertex];
      return child && (!open.has(child) || child.kind === "delegate") ? child : undefined;
    };
    return layout.edges.flatMap((edge) => {
      const [producer, reader] = [bordered(edge.wire[0]), bordered(edge.wire[2])];
      const takers = readersOf(tensorOf(group, edge));
      const leaving = producer && contains(producer, delegateOf(edge.source));
      const entering = reader && takers.some((taker) => contains(reader, delegateOf(taker)));
      const found: BorderCrossing[] = [];
      if (leaving) found.push({ edge, x: edge.x1, y: edge.y1 });
      if (entering) found.push({ edge, x: edge.x2, y: edge.y2 });
      return found;
    });
  });
}

/** Says which delegates a tensor leaves and enters. The text is empty if there are none. */
export function describeBorders(tensor: TensorRef): string {
  const home = delegateOf(tensor.source);
  const away = unique(readersOf(tensor).map(delegateOf)).filter((other) => other !== home);
  const entered = away.flatMap((box) => (box ? delegateName(box) : []));
  const parts = [];
  if (home && away.length) parts.push(`leaves ${delegateName(home)}`);
  if (entered.length) parts.push(`enters ${entered.join(", ")}`);
  return parts.join(", ");
}

function delegateName({ node }: Box): string {
  return `${node?.backend?.replace(/Backend$/, "")} #${node?.partition}`;
}
