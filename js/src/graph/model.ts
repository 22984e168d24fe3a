/** A pane's graph as linked objects. A node is an op or a value, and a box is what is drawn. */

import { at, unique } from "../shared/collections";
import type {
  BoxKind,
  Field,
  NodeRole,
  Plan,
  SourceLine,
  TensorInfo,
  WireBox,
  WirePane,
} from "./wire";

export interface GraphNode {
  index: number;
  id: string;
  kind: string;
  op: string;
  target: string;
  /** True for a weight, and for a value that is computed only from weights. */
  constant: boolean;
  backend: string | null;
  /** The index of a delegate call among the graph's delegate calls. */
  partition?: number;
  tiedTo: string | null;
  /** True for a node that only wraps other nodes, as a delegate does. */
  inline: boolean;
  module: string;
  /** The classes of the modules around the node. */
  classes: string[];
  outputs: TensorInfo[];
  args: Field[];
  source: SourceLine | null;
  inputs: GraphNode[];
  users: GraphNode[];
  /** The box that shows this node: its own, or the one that it is folded into. */
  box?: Box;
}

export interface Box {
  kind: BoxKind;
  name: string;
  type: string;
  path: string;
  node?: GraphNode;
  folded: GraphNode[];
  parent?: Box;
  children: Box[];
  /** The number of op boxes in this box, counting itself. Unfolded weights have such boxes too. */
  ops: number;
  /** The order of the children. A box is a group exactly if it has a plan. */
  plan?: Plan;
  /** The box that produces each net of the plan. A net is one tensor with all its wires. */
  nets: Box[];
  /** The result of its producer that each net carries. Undefined if all carry the first. */
  results?: number[];
  reads: Box[];
  readers: Box[];
  /** The boxes outside this one whose values it reads through a label in place of an edge. */
  stubs: Box[];
}

export interface Graph {
  name: string;
  summary: string;
  nodes: GraphNode[];
  byId: Map<string, GraphNode>;
  /** Each parent comes before its children. */
  boxes: Box[];
  root: Box;
  delegates: boolean;
}

export function decodeGraph(pane: WirePane): Graph {
  const boxes = pane.boxes.map((box) => emptyBox(box, pane.plans));
  const nodes = decodeNodes(pane, boxes);
  const pick = (indices: number[] = []) => indices.map((index) => at(boxes, index));
  pane.boxes.forEach((wire, index) => {
    const box = at(boxes, index);
    box.node = nodes[wire.node ?? -1];
    box.children = pick(wire.children);
    box.nets = pick(wire.nets);
    box.results = wire.results;
    box.reads = unique(pick(wire.reads));
    box.stubs = unique(pick(wire.stubs));
    for (const child of box.children) child.parent = box;
    for (const source of box.reads) source.readers.push(box);
  });
  for (const box of boxes.toReversed()) {
    if (!box.plan) continue;
    box.ops = box.children.reduce((sum, child) => sum + child.ops, 0);
    const stubs = unique(box.children.flatMap((child) => child.stubs));
    // The first reader of a value has a real edge, so a group that contains it needs no stub.
    const contains = (inner?: Box) => inner && ancestors(inner).includes(box);
    box.stubs = stubs.filter((source) => !contains(source) && !contains(source.readers[0]));
  }
  for (const node of nodes) if (node.box?.node !== node) node.box?.folded.push(node);
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const { name, summary } = pane;
  const delegates = nodes.some((node) => node.backend);
  return { name, summary, nodes, byId, boxes, root: at(boxes, 0), delegates };
}

function emptyBox({ kind, name, type, path = "", plan = -1 }: WireBox, plans: Plan[]): Box {
  const links = { folded: [], children: [], nets: [], reads: [], readers: [], stubs: [] };
  return { kind, name, type, path, plan: plans[plan], ops: kind === "op" ? 1 : 0, ...links };
}

function decodeNodes({ nodes: rows, table }: WirePane, boxes: Box[]): GraphNode[] {
  const nodes = rows.map(
    ([id, , box, role, module, outputs, args, source, classes], index): GraphNode => {
      const [kind, op, target, constant, backend, tiedTo, inline] = table[role] as NodeRole;
      return {
        index,
        id,
        kind,
        op,
        target,
        constant,
        backend,
        tiedTo,
        inline,
        module: table[module] as string,
        classes: table[classes] as string[],
        outputs: table[outputs] as TensorInfo[],
        args: table[args] as Field[],
        source: table[source] as SourceLine | null,
        inputs: [],
        users: [],
        box: boxes[box],
      };
    },
  );
  let partitions = 0;
  for (const node of nodes) {
    if (node.backend) node.partition = partitions++;
    node.inputs = unique(at(rows, node.index)[1]).map((index) => at(nodes, index));
    for (const input of node.inputs) input.users.push(node);
  }
  return nodes;
}

/** Returns the groups around a box, the innermost first. */
export function ancestors(box: Box): Box[] {
  const found = [];
  for (let group = box.parent; group; group = group.parent) found.push(group);
  return found;
}

/** Returns the boxes inside a box that are not groups, in program order. */
export function leaves(box: Box): Box[] {
  return box.plan ? box.children.flatMap(leaves) : [box];
}

/** Returns whether a node counts as an op. `op_count` in `_graph/model.py` has the same rule. */
export function isOp(node: GraphNode): boolean {
  return node.kind === "op" && !node.inline;
}

/** Returns the ops in a box. Weights and quantizers are not ops, even when they have boxes. */
export function opsIn(box: Box): GraphNode[] {
  return leaves(box).flatMap(({ node }) => (node && isOp(node) ? node : []));
}

/** Returns the given boxes and all the groups around them. */
export function withAncestors(boxes: Iterable<Box>): Set<Box> {
  const found = new Set<Box>();
  for (const start of boxes) {
    for (let box: Box | undefined = start; box && !found.has(box); box = box.parent) found.add(box);
  }
  return found;
}

/** Returns the box itself or, if it is hidden, the closed group that hides it. */
export function visibleBox(box: Box, open: ReadonlySet<Box>): Box {
  return ancestors(box).findLast((group) => !open.has(group)) ?? box;
}

/** Returns how a node's result is quantized, by the node or by a folded quantizer after it. */
export function quantizationOf(node: GraphNode): TensorInfo["quantization"] {
  const own = node.outputs.find((value) => value.quantization)?.quantization;
  if (own) return own;
  const after = node.users.filter((user) => user.box === node.box && user !== user.box?.node);
  return after.map(quantizationOf).find(Boolean) ?? null;
}
