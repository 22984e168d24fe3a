/** Finds where tensors cross a delegate's border. */

import { getOrCreate, unique } from "../shared/collections";
import type { Edge, GroupLayout, PlacedBox } from "./layout/group-layout";
import { ancestors, type Box } from "./model";
import type { TensorRef } from "./selection/tracing";

export interface BorderCrossing {
  edge: Edge;
  x: number;
  y: number;
}

/** The delegate that a box is, or is in. */
export function delegateOf(box: Box): Box | undefined {
  return [box, ...ancestors(box)].find(({ node }) => node?.backend);
}

function contains(outer: Box, inner: Box | undefined): boolean {
  return !!inner && (inner === outer || ancestors(inner).includes(outer));
}

/** The boxes that read a tensor. A reader by way of a stub has no edge to tell its result by. */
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

/** The ends of a group's edges that lie on a border. A closed group has those that it hides. */
export function borderCrossings({ box: group, layout }: PlacedBox): BorderCrossing[] {
  if (!layout) return [];
  return getOrCreate(crossingCache, layout, () => {
    const open = new Set(layout.children.flatMap(({ box, layout }) => (layout ? [box] : [])));
    const bordered = (vertex: number) => {
      const child = group.children[vertex];
      return child && (!open.has(child) || child.kind === "delegate") ? child : undefined;
    };
    return layout.edges.flatMap((edge) => {
      const [maker, reader] = [bordered(edge.wire[0]), bordered(edge.wire[2])];
      const takers = readersOf({ source: edge.source, result: group.results?.[edge.net] ?? 0 });
      const leaving = maker && contains(maker, delegateOf(edge.source));
      const entering = reader && takers.some((taker) => contains(reader, delegateOf(taker)));
      return [
        ...(leaving ? [{ edge, x: edge.x1, y: edge.y1 }] : []),
        ...(entering ? [{ edge, x: edge.x2, y: edge.y2 }] : []),
      ];
    });
  });
}

/** The borders that a tensor crosses, in words, or nothing if it crosses none. */
export function describeBorders(tensor: TensorRef): string {
  const home = delegateOf(tensor.source);
  const away = unique(readersOf(tensor).map(delegateOf)).filter((other) => other !== home);
  const entered = away.flatMap((box) => (box ? delegateName(box) : []));
  const parts = [
    home && away.length > 0 && `leaves ${delegateName(home)}`,
    entered.length > 0 && `enters ${entered.join(", ")}`,
  ];
  return parts.filter(Boolean).join(", ");
}

function delegateName({ node }: Box): string {
  return `${node?.backend?.replace(/Backend$/, "")} #${node?.partition}`;
}
