/** What there is to say about a node, as plain data. */

import { formatShape, shortName } from "../draw/labels";
import { ancestors, type Box, type Graph, type Node, quantizationOf } from "../graph";
import { fieldsOf, type Layer, spell, spellOut } from "../layers";
import { at, unique } from "../util";
import type { Quantization, Value } from "../wire";

export interface Link {
  text: string;
  node: Node;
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
export type Facts = Record<"layer" | "node" | "arguments" | "context", Fact[]>;

/** `costs` are the layers that are worth stating for any op. */
export function factsOf(graph: Graph, nodes: Node[], listed: Layer[], costs: Layer[]): Facts {
  const [node, others] = [at(nodes, 0), nodes.slice(1)];
  const priced = costs.flatMap((layer) => {
    const value = layer.byNode.get(node)?.value;
    return value && !listed.includes(layer)
      ? compared(layer.scale.name, spell(layer.scale, value))
      : [];
  });
  const quantization = quantizationOf(node);
  const delegate = node.box && ancestors(node.box).find((box) => box.kind === "delegate");
  return {
    layer: listed.flatMap((layer) => measured(layer, node)),
    node: present([
      { label: "Module", text: node.module },
      { label: "Op", text: node.target, key: node.op },
      { label: "Also selected", links: others.map(link) },
      compared("Output", node.outputs.map(formatValueType).join(", ")),
      compared("Quantization", quantization ? formatQuantization(quantization) : ""),
      compared("Delegate", node.backend ?? delegate?.node?.backend ?? ""),
      ...priced,
    ]),
    arguments: node.args.flatMap(([label, text]) => argument(node, label, text)),
    context: present([
      ...neighbours(graph, node),
      { label: "Source", text: node.source?.[0], code: node.source?.[1] },
    ]),
  };
}

function measured(layer: Layer, node: Node): Fact[] {
  const { scale, column, tooltip } = layer;
  // A folded node need not run where its box does.
  if (scale.series && layer.byNode.size && !layer.byNode.has(node)) return [];
  const mark = layer.byNode.get(node) ?? (node.box && layer.byBox.get(node.box));
  if (!mark) return [{ label: scale.name, text: scale.rest || "not measured" }];
  const fields = fieldsOf(layer, mark, tooltip).map(([label, text]) => ({ label, text }));
  // The fields of a built-in layer spell out its value themselves.
  if (column === null && fields.length && !scale.series) return fields;
  return [{ label: scale.name, text: spellOut(scale, mark.value) }, ...fields];
}

export function compared(label: string, text: string): Fact {
  return { label, text, key: text };
}

export function present(facts: Fact[]): Fact[] {
  return facts.filter((fact) => fact.text || fact.links?.length);
}

function link(node: Node): Link {
  // A weight's id spells out its whole path.
  if (node.kind === "weight") return { text: node.target.split(".").slice(-2).join("."), node };
  return { text: node.id.split("/").at(-1) ?? node.id, node };
}

export function formatValueType(value: Value): string {
  return `${formatShape(value)} ${value.dtype ?? ""}`.trim();
}

export function formatQuantization({ scheme, scale, zeroPoint }: Quantization): string {
  return [scheme, scale && `scale ${scale}`, zeroPoint && `zero point ${zeroPoint}`]
    .filter(Boolean)
    .join(", ");
}

/** Tensors are left to "Inputs". Weights have no box, so they are described here. */
function argument(node: Node, label: string, text: string): Fact[] {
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
  return [node.inputs.some(({ id }) => words.has(id)) ? { label, text } : compared(label, text)];
}

/** A node with a box links to other boxes. A folded one links to its very neighbours. */
function neighbours(graph: Graph, node: Node): Fact[] {
  const { box } = node;
  const toBox = (other: Box) => (other.node ? [{ text: shortName(other), node: other.node }] : []);
  if (box?.node === node && !box.plan) {
    return [
      { label: "Inputs", links: box.reads.flatMap(toBox) },
      { label: "Users", links: box.readers.flatMap(toBox) },
      { label: "Folded in", links: box.folded.map(link) },
    ];
  }
  const first = node.tiedTo ?? node.id;
  const tied = graph.nodes.filter((other) => other.id === first || other.tiedTo === first);
  return [
    { label: "Tied to", links: tied.filter((other) => other !== node).map(link) },
    { label: "Inputs", links: node.inputs.map(link) },
    { label: "Users", links: unique(tied.flatMap((other) => other.users)).map(link) },
    { label: "Shown in", links: box && box.node !== node ? toBox(box) : [] },
  ];
}
