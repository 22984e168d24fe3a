/** What there is to say about a node, as plain data. */

import { at, groupBy, pluralize, unique } from "../../shared/collections";
import { describeBorders, readersOf } from "../delegate-borders";
import { formatShape, fullName, shortName } from "../draw/labels";
import { ancestors, type Box, type Graph, type GraphNode, leaves, quantizationOf } from "../model";
import { groupTotalText } from "../overlays/box-text";
import {
  categoryShares,
  fieldsOf,
  formatExactValue,
  formatValue,
  type Overlay,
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
  /** Facts that have this are marked where it differs between stages. */
  key?: string;
}

/** Sections always come in this order. A label is unique within its section. */
export type Facts = Record<"overlay" | "node" | "arguments" | "context", Fact[]>;

/** `costs` are the layers that are worth stating for any op. */
export function nodeFacts(
  graph: Graph,
  nodes: GraphNode[],
  listed: Overlay[],
  costs: Overlay[],
): Facts {
  const [node, others] = [at(nodes, 0), nodes.slice(1)];
  const priced = costs.flatMap((overlay) => {
    const value = overlay.byNode.get(node)?.value;
    return value && !listed.includes(overlay)
      ? comparedFact(overlay.scale.name, formatValue(overlay.scale, value))
      : [];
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
      ...priced,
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
  // A folded node need not run where its box does.
  if (scale.series && overlay.byNode.size && !overlay.byNode.has(node)) return [];
  const mark = overlay.byNode.get(node) ?? (node.box && overlay.byBox.get(node.box));
  if (!mark) return [{ label: scale.name, text: scale.rest || "not measured" }];
  const fields = fieldsOf(overlay, mark, tooltip).map(([label, text]) => ({ label, text }));
  // The fields of a built-in layer spell out its value themselves.
  if (column === null && fields.length && !scale.series) return fields;
  return [{ label: scale.name, text: formatExactValue(scale, mark.value) }, ...fields];
}

export function comparedFact(label: string, text: string): Fact {
  return { label, text, key: text };
}

export function nonEmpty(facts: Fact[]): Fact[] {
  return facts.filter((fact) => fact.text || fact.links?.length);
}

function nodeLink(node: GraphNode): Link {
  // A weight's id spells out its whole path.
  if (node.kind === "weight") return { text: node.target.split(".").slice(-2).join("."), node };
  return { text: node.id.split("/").at(-1) ?? node.id, node };
}

export function formatValueType(value: TensorInfo): string {
  return `${formatShape(value)} ${value.dtype ?? ""}`.trim();
}

export function formatQuantization({ scheme, scale, zeroPoint }: Quantization): string {
  return [scheme, scale && `scale ${scale}`, zeroPoint && `zero point ${zeroPoint}`]
    .filter(Boolean)
    .join(", ");
}

/** Tensors are left to "Inputs". Weights have no box, so they are described here. */
function argumentFacts(node: GraphNode, label: string, text: string): Fact[] {
  const input = node.inputs.find(({ id }) => id === text);
  const [value] = input?.outputs ?? [];
  if (input && !input.constant) return [];
  if (input && value) {
    const quantized = value.quantization && formatQuantization(value.quantization);
    const links = [{ text: quantized ? formatShape(value) : formatValueType(value), node: input }];
    return [{ label, links, text: quantized ?? "", key: `${formatValueType(value)} ${quantized}` }];
  }
  // Names of nodes change from stage to stage, which is no difference worth marking.
  const words = new Set(text.split(/[\s,()[\]]+/));
  return [
    node.inputs.some(({ id }) => words.has(id)) ? { label, text } : comparedFact(label, text),
  ];
}

/** A node with a box links to other boxes. A folded one links to its very neighbours. */
function neighbourFacts(graph: Graph, node: GraphNode): Fact[] {
  const { box } = node;
  const toBox = (other: Box) => (other.node ? [{ text: shortName(other), node: other.node }] : []);
  if (box?.node === node && !box.plan) {
    return [
      { label: "Inputs", links: box.reads.flatMap(toBox) },
      { label: "Users", links: box.readers.flatMap(toBox) },
      { label: "Folded in", links: box.folded.map(nodeLink) },
    ];
  }
  const first = node.tiedTo ?? node.id;
  const tied = graph.nodes.filter((other) => other.id === first || other.tiedTo === first);
  return [
    { label: "Tied to", links: tied.filter((other) => other !== node).map(nodeLink) },
    { label: "Inputs", links: node.inputs.map(nodeLink) },
    { label: "Users", links: unique(tied.flatMap((other) => other.users)).map(nodeLink) },
    { label: "Shown in", links: box && box.node !== node ? toBox(box) : [] },
  ];
}

const MAX_KINDS = 6;

function boxLinks(box: Box): Link[] {
  return box.node ? [{ text: shortName(box), node: box.node }] : [];
}

/** `costs` are the layers whose values add up. */
export function groupFacts(group: Box, listed: Overlay[], costs: Overlay[]): Facts {
  const ops = leaves(group).flatMap(({ node }) => (node?.kind === "op" ? node : []));
  const kinds = [...groupBy(ops, (node) => node.op)].sort((a, b) => b[1].length - a[1].length);
  const commonest = kinds.slice(0, MAX_KINDS).map(([op, { length }]) => `${length} ${op}`);
  const totals = costs.map((overlay) =>
    comparedFact(overlay.scale.name, groupTotalText(overlay, group)),
  );
  return {
    overlay: nonEmpty(listed.map((overlay) => groupOverlayFact(overlay, group))),
    node: nonEmpty([
      { label: "Module", text: group.path },
      comparedFact("Type", group.type),
      comparedFact("Size", pluralize(ops.length, "op")),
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

function groupOverlayFact(overlay: Overlay, group: Box): Fact {
  const { scale } = overlay;
  const [label, mark] = [scale.name, overlay.byBox.get(group)];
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
  return {
    label,
    links: [{ text: name, node: mark.node }],
    text: `${formatExactValue(scale, mark.value)} at worst`,
  };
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
      comparedFact("Elements", size ? size.toLocaleString("en") : ""),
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
