/** Finds where tensors cross a delegate's border. */

import { ancestors, type Box } from "./graph";
import type { Edge, Frame, Placed } from "./layout/frame";
import type { Tensor } from "./tracing";
import { remember, unique } from "./util";

export interface Crossing {
  edge: Edge;
  x: number;
  y: number;
}

/** The delegate that a box is, or is in. */
export function delegateOf(box: Box): Box | undefined {
  return [box, ...ancestors(box)].find(({ node }) => node?.backend);
}

function holds(outer: Box, inner: Box | undefined): boolean {
  return !!inner && (inner === outer || ancestors(inner).includes(outer));
}

/** The boxes that read a tensor. A reader by way of a stub has no edge to tell its result by. */
export function readersOf({ source, result }: Tensor): Box[] {
  if ((source.node?.outputs.length ?? 0) < 2) return source.readers;
  return source.readers.filter((reader) => {
    const { plan, children, nets, results } = reader.parent ?? reader;
    const arriving = (plan?.wires ?? []).filter((wire) => children[wire[2]] === reader);
    const ours = arriving.map((wire) => wire[4]).filter((net) => nets[net] === source);
    return !ours.length || ours.some((net) => (results?.[net] ?? 0) === result);
  });
}

const found = new WeakMap<Frame, Crossing[]>();

/** The ends of a group's edges that lie on a border. A closed group has those that it hides. */
export function crossings({ box: group, frame }: Placed): Crossing[] {
  if (!frame) return [];
  return remember(found, frame, () => {
    const open = new Set(frame.children.flatMap(({ box, frame }) => (frame ? [box] : [])));
    const bordered = (vertex: number) => {
      const child = group.children[vertex];
      return child && (!open.has(child) || child.kind === "delegate") ? child : undefined;
    };
    return frame.edges.flatMap((edge) => {
      const [maker, reader] = [bordered(edge.wire[0]), bordered(edge.wire[2])];
      const takers = readersOf({ source: edge.source, result: group.results?.[edge.net] ?? 0 });
      const leaving = maker && holds(maker, delegateOf(edge.source));
      const entering = reader && takers.some((taker) => holds(reader, delegateOf(taker)));
      return [
        ...(leaving ? [{ edge, x: edge.x1, y: edge.y1 }] : []),
        ...(entering ? [{ edge, x: edge.x2, y: edge.y2 }] : []),
      ];
    });
  });
}

/** The borders that a tensor crosses, in words, or nothing if it crosses none. */
export function passageOf(tensor: Tensor): string {
  const home = delegateOf(tensor.source);
  const away = unique(readersOf(tensor).map(delegateOf)).filter((other) => other !== home);
  const entered = away.flatMap((box) => (box ? nameOf(box) : []));
  const parts = [
    home && away.length > 0 && `leaves ${nameOf(home)}`,
    entered.length > 0 && `enters ${entered.join(", ")}`,
  ];
  return parts.filter(Boolean).join(", ");
}

function nameOf({ node }: Box): string {
  return `${node?.backend?.replace(/Backend$/, "")} #${node?.partition}`;
}
