/** Values on nodes, and what they come to for each box. */

import type { Box, Graph, Node } from "./graph";
import { at, clamp } from "./util";
import type { Field, Scale, WireLayer } from "./wire";

export interface Mark {
  node: Node;
  /** Null for a node that was not measured. */
  value: number | null;
  fields: Field[];
}

export interface Layer {
  scale: Scale;
  byNode: Map<Node, Mark>;
  /** The worst mark of the nodes in each box, at any depth. */
  byBox: Map<Box, Mark>;
}

export function decodeLayer(graph: Graph, { scale, marks }: WireLayer): Layer {
  const layer: Layer = { scale, byNode: new Map(), byBox: new Map() };
  for (const [index, value, fields] of marks) {
    const node = at(graph.nodes, index);
    const mark = { node, value: value === null ? null : Number(value), fields };
    layer.byNode.set(node, mark);
    for (let box = node.box; box && isWorse(scale, mark, layer.byBox.get(box)); box = box.parent) {
      layer.byBox.set(box, mark);
    }
  }
  return layer;
}

function isWorse(scale: Scale, mark: Mark, other: Mark | undefined): boolean {
  if (!other) return true;
  if (mark.value === null) return false;
  if (other.value === null) return true;
  return scale.bad < scale.good ? mark.value < other.value : mark.value > other.value;
}

/** 0 at the good end of the scale and 1 at the bad end. */
export function severity(scale: Scale, value: number): number {
  return clamp((value - scale.good) / (scale.bad - scale.good), 0, 1);
}

export function formatValue(value: number): string {
  if (!Number.isFinite(value)) return value < 0 ? "−∞" : "∞";
  return value.toFixed(Math.abs(value) < 99.95 ? 1 : 0).replace("-", "−");
}
