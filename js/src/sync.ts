/** Says which nodes of one pane go with a node of another. `_views/syncing.py` does the same. */

import type { Graph, Node } from "./graph";
import { fieldsOf, type Layer } from "./layers";
import { at, groupBy } from "./util";

export type Finder = (node: Node) => Node[];

export function byMatch(table: number[][], target: Graph): Finder {
  return (node) => at(table, node.index).map((index) => at(target.nodes, index));
}

export function byId(target: Graph): Finder {
  return (node) => [target.byId.get(node.id) ?? []].flat();
}

export function byField(field: string, source?: Layer, target?: Layer): Finder {
  const texts = (layer?: Layer) =>
    [...(layer?.byNode.values() ?? [])].flatMap((mark) =>
      layer ? fieldsOf(layer, mark, [field]).map(([, text]) => ({ node: mark.node, text })) : [],
    );
  const holders = groupBy(texts(target), ({ text }) => text);
  const own = groupBy(texts(source), ({ node }) => node);
  // A click selects an op, while the field may be on a node that is folded into it.
  const hosted = groupBy(texts(source), ({ node }) => node.box?.node);
  return (node) =>
    (own.get(node) ?? hosted.get(node) ?? [])
      .flatMap(({ text }) => holders.get(text) ?? [])
      .map((holder) => holder.node);
}
