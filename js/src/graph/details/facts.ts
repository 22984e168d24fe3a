/** Describes nodes, groups and tensors as plain data, for the details panel and for tooltips. */

import { at, groupBy, joinPresent, unique } from "../../shared/collections";
import { formatCount, pluralize, roundNumbersIn } from "../../shared/numbers";
import { describeBorders, readersOf } from "../delegate-borders";
import { formatShape, fullName, shortName } from "../draw/labels";
import {
  ancestors,
  type Box,
  type Graph,
  type GraphNode,
  isOp,
  opsIn,
  quantizationOf,
} from "../model";
import { boxValueText, COST_OVERLAYS, groupTotalText } from "../overlays/box-text";
import {
  categoryShares,
  fieldsOf,
  formatPanelValue,
  formatValue,
  isSeriesMember,
  type Overlay,
  type ShownOverlays,
} from "../overlays/overlay";
import { neighbours, type TensorRef } from "../selection/tracing";
import type { Quantization, TensorInfo } from "../wire";

export interface Link {
  text: string;
  node: GraphNode;
}

export interface Fact {
  label: string;
  links?: Link[];
  text?: string;
  code?: string;
  /** The panel highlights a fact if its key differs between stages. */
  key?: string;
}

/** Sections always come in this order. A label is unique within its section. */
export type Facts = Record<"overlay" | "node" | "arguments" | "context", Fact[]>;

/** `listed` overlays are always included. `costs` are included where the node has a cost. */
export function nodeFacts(graph: Graph, nodes: GraphNode[], listed: Overlay[], costs: Overlay[]) {
  const node = at(nodes, 0);
  const others = nodes.slice(1);
  const costFacts = costs.flatMap((overlay) => {
    const value = overlay.byNode.get(node)?.value;
    if (!value || listed.includes(overlay)) return [];
    return comparedFact(overlay.scale.name, formatValue(overlay.scale, value));
  });
  const quantization = quantizationOf(node);
  const delegate = node.box && ancestors(node.box).find((box) => box.kind === "delegate");
  return {
    overlay: listed.flatMap((overlay) => overlayFacts(overlay, node)),
    node: nonEmpty([
      { label: "Module", text: node.module },
      { label: "Op", text: node.target, key: node.op },
      { label: "Also selected", links: others.map(nodeLink) },
      comparedFact("Output", node.outputs.map(formatValueType).join(", ")),
      comparedFact("Quantization", quantization ? formatQuantization(quantization) : ""),
      comparedFact("Delegate", node.backend ?? delegate?.node?.backend ?? ""),
      ...costFacts,
    ]),
    arguments: node.args.flatMap(([label, text]) => argumentFacts(node, label, text)),
    context: nonEmpty([
      ...neighbourFacts(graph, node),
      { label: "Source", text: node.source?.[0], code: node.source?.[1] },
    ]),
  };
}

function overlayFacts(overlay: Overlay, node: GraphNode): Fact[] {
  const { scale, column, tooltip } = overlay;
  // A folded node may run on another backend than its box, so it does not take the box's value.
  if (scale.series && overlay.byNode.size && !overlay.byNode.has(node)) return [];
  const mark = overlay.byNode.get(node) ?? (node.box && overlay.byBox.get(node.box));
  if (!mark) return [{ label: scale.name, text: scale.rest || "not measured" }];
  const fields = fieldsOf(overlay, mark, tooltip).map(([label, text]) => ({ label, text }));
  // The fields of a built-in overlay already include its value.
  if (column === null && fields.length && !scale.series) return fields;
  return [{ label: scale.name, text: formatPanelValue(scale, mark.value) }, ...fields];
}

function comparedFact(label: string, text: string): Fact {
  return { label, text, key: text };
}

function nonEmpty(facts: Fact[]): Fact[] {
  return facts.filter((fact) => fact.text || fact.links?.length);
}

function nodeLink(node: GraphNode): Link {
  // A weight's id contains its whole path, which is too long for a link.
  if (node.kind === "weight") return { text: node.target.split(".").slice(-2).join("."), node };
  return { text: node.id.split("/").at(-1) ?? node.id, node };
}

function formatValueType(value: TensorInfo): string {
  return `${formatShape(value)} ${value.dtype ?? ""}`.trim();
}

function formatQuantization({ scheme, scale, zeroPoint }: Quantization): string {
  const parts = [scheme, scale && `scale ${scale}`, zeroPoint && `zero point ${zeroPoint}`];
  return joinPresent(parts, ", ");
}

/** Describes an argument. Activations are left to "Inputs", but a weight has no box of its own. */
function argumentFacts(node: GraphNode, label: string, text: string): Fact[] {
  const input = node.inputs.find(({ id }) => id === text);
  const [value] = input?.outputs ?? [];
  if (input && !input.constant) return [];
  if (input && value) {
    const quantized = value.quantization && formatQuantization(value.quantization);
    const links = [{ text: quantized ? formatShape(value) : formatValueType(value), node: input }];
    return [{ label, links, text: quantized ?? "", key: `${formatValueType(value)} ${quantized}` }];
  }
  // Node names change between stages, so an argument that names a node is not compared.
  const words = new Set(text.split(/[\s,()[\]]+/));
  const key = node.inputs.some(({ id }) => words.has(id)) ? undefined : text;
  return [{ label, text: roundNumbersIn(text), key }];
}

/** A node with its own box links to other boxes. A folded node links to the adjacent nodes. */
function neighbourFacts(graph: Graph, node: GraphNode): Fact[] {
  const { box } = node;

  if (box?.node === node && !box.plan) {
    return [
      { label: "Inputs", links: box.reads.flatMap(boxLinks) },
      { label: "Users", links: box.readers.flatMap(boxLinks) },
      { label: "Folded in", links: box.folded.map(nodeLink) },
    ];
  }
  const first = node.tiedTo ?? node.id;
  const tied = graph.nodes.filter((other) => other.id === first || other.tiedTo === first);
  return [
    { label: "Tied to", links: tied.filter((other) => other !== node).map(nodeLink) },
    { label: "Inputs", links: node.inputs.map(nodeLink) },
    { label: "Users", links: unique(tied.flatMap((other) => other.users)).map(nodeLink) },
    { label: "Shown in", links: box && box.node !== node ? boxLinks(box) : [] },
  ];
}

const MAX_KINDS = 6;

/** Returns each op's name with its number of nodes, from the most common to the least. */
export function countOps(nodes: GraphNode[]): [op: string, count: number][] {
  const groups = [...groupBy(nodes, (node) => node.op)];
  return groups
    .map(([op, { length }]): [string, number] => [op, length])
    .sort((a, b) => b[1] - a[1]);
}

function boxLinks(box: Box): Link[] {
  return box.node ? [{ text: shortName(box), node: box.node }] : [];
}

/** `costs` are the overlays whose values are summed over the group. */
export function groupFacts(graph: Graph, group: Box, listed: Overlay[], costs: Overlay[]): Facts {
  const ops = opsIn(group);
  const kinds = countOps(ops);
  const commonest = kinds.slice(0, MAX_KINDS).map(([op, count]) => `${count} ${op}`);
  const totals = costs.map((overlay) =>
    comparedFact(overlay.scale.name, groupTotalText(overlay, group)),
  );
  return {
    overlay: nonEmpty(listed.map((overlay) => groupOverlayFact(overlay, group))),
    node: nonEmpty([
      { label: "Module", text: group.path },
      comparedFact("Type", group.type),
      comparedFact("Size", pluralize(ops.length, "op")),
      { label: "Elsewhere", text: describeOtherPieces(graph, group, ops) },
      ...totals,
      { label: "Ops", text: commonest.join(", ") + (kinds.length > MAX_KINDS ? ", …" : "") },
    ]),
    arguments: [],
    context: nonEmpty([
      { label: "Inputs", links: neighbours(group, "upstream").flatMap(boxLinks) },
      { label: "Users", links: neighbours(group, "downstream").flatMap(boxLinks) },
    ]),
  };
}

/** A module is drawn in several pieces if delegates or other modules' ops split it. */
function describeOtherPieces(graph: Graph, { path }: Box, ops: GraphNode[]): string {
  if (!path) return "";
  const inside = new Set(ops);
  const others = graph.nodes.filter(
    (node) => isOp(node) && !inside.has(node) && `${node.module}.`.startsWith(`${path}.`),
  );
  if (!others.length) return "";
  return `${pluralize(others.length, "more op")} of this module, which these figures leave out`;
}

function groupOverlayFact(overlay: Overlay, group: Box): Fact {
  const { scale } = overlay;
  const label = scale.name;
  const mark = overlay.byBox.get(group);
  if (!mark || mark.value === null) return { label, text: (!mark && scale.rest) || "not measured" };
  if (scale.categories) {
    const shares = categoryShares(overlay, group).slice(0, MAX_KINDS);
    const texts = shares.map(
      ([value, share, members]) =>
        `${formatValue(scale, value)}: ${members} (${Math.max(1, Math.round(100 * share))}%)`,
    );
    return { label, text: texts.join(", ") };
  }
  const name = mark.node.box ? shortName(mark.node.box) : mark.node.id;
  const text = `${formatPanelValue(scale, mark.value)} at worst`;
  return { label, links: [{ text: name, node: mark.node }], text };
}

export function tensorFacts(tensor: TensorRef): Facts {
  const { source, result } = tensor;
  const { node } = source;
  const value = node?.outputs[result];
  const several = (node?.outputs.length ?? 0) > 1;
  const quantization = value?.quantization ?? (node && !several ? quantizationOf(node) : null);
  const size = value?.shape?.reduce((product, length) => product * Number(length), 1);
  return {
    overlay: [],
    node: nonEmpty([
      comparedFact("Shape", value ? formatShape(value) : ""),
      comparedFact("Dtype", value?.dtype ?? ""),
      comparedFact("Quantization", quantization ? formatQuantization(quantization) : ""),
      comparedFact("Elements", size ? formatCount(size) : ""),
      { label: "Border", text: describeBorders(tensor) },
    ]),
    arguments: [],
    context: nonEmpty([
      { label: "From", links: boxLinks(source), text: several ? `result ${result}` : "" },
      { label: "To", links: readersOf(tensor).flatMap(boxLinks) },
    ]),
  };
}

export function tensorName({ source, result }: TensorRef): string {
  return fullName(source) + ((source.node?.outputs.length ?? 0) > 1 ? `[${result}]` : "");
}

export function boxTooltip(box: Box, { listed }: ShownOverlays): string {
  const lines = [
    fullName(box),
    box.plan ? `${box.type} ${pluralize(opsIn(box).length, "op")}`.trim() : box.node?.target,
  ];
  for (const overlay of listed) {
    const { scale } = overlay;
    const mark = overlay.byBox.get(box);
    if (scale.series && overlay.byNode.size && !mark) continue;
    const worst = box.plan && !isSeriesMember(scale, mark?.value);
    const where = worst && mark?.node.box ? `, at ${fullName(mark.node.box)}` : "";
    const text = mark ? boxValueText(overlay, box) + where : scale.rest || "not measured";
    const total =
      box.plan && COST_OVERLAYS.includes(scale.name) ? groupTotalText(overlay, box) : "";
    lines.push(`${scale.name}: ${total && `${total}; `}${text}`);
    if (mark && (worst || !box.plan))
      lines.push(...fieldsOf(overlay, mark, overlay.tooltip).map((field) => field.join(": ")));
  }
  return lines.join("\n");
}

export function tensorTooltip(tensor: TensorRef): string {
  const { source, result } = tensor;
  const value = source.node?.outputs[result];
  const text = `${value ? formatValueType(value) : "A value"} from ${fullName(source)}`;
  const passage = describeBorders(tensor);
  return passage ? `${text}\nBorder: ${passage}` : text;
}
