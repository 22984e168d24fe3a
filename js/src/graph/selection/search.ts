/** Finds nodes by text. `_graph/search.py` follows the same rules, and a test compares the two. */

import type { Graph, GraphNode } from "../model";

export const SEARCH_FIELDS = ["name", "op", "module", "shape", "dtype", "target", "kind"] as const;
type SearchField = (typeof SEARCH_FIELDS)[number];
const DEFAULT_FIELDS = SEARCH_FIELDS.slice(0, 5);
const WORD = /(?:"[^"]*"?|\[[^\]]*\]|\([^)]*\)|[^\s"])+/g;

interface Term {
  field?: SearchField;
  text: string;
  wanted: boolean;
}

export interface SearchResult {
  /** The matching nodes of each graph, in program order. */
  hits: GraphNode[][];
  /** Set when nothing matches and a word looks like a filter on a field that does not exist. */
  problem?: string;
}

export function searchNodes(graphs: Graph[], query: string): SearchResult {
  const terms = (query.toLowerCase().match(WORD) ?? []).map(parse).filter((term) => term.text);
  const matchesTerm = (node: GraphNode, { field, text }: Term) =>
    (field ? [field] : DEFAULT_FIELDS).some((name) => matches(node, name, text));
  const hits = graphs.map(({ nodes }) =>
    terms.length
      ? nodes.filter((node) => terms.every((t) => matchesTerm(node, t) === t.wanted))
      : [],
  );
  if (hits.some((nodes) => nodes.length)) return { hits };
  const [typed] = terms.flatMap((t) =>
    t.field ? [] : (/^([a-z]+):(?!:)/.exec(t.text)?.[1] ?? []),
  );
  return {
    hits,
    problem: typed && `There is no field “${typed}”. Use ${SEARCH_FIELDS.join(", ")}.`,
  };
}

function parse(word: string): Term {
  const wanted = !word.startsWith("-");
  const rest = (wanted ? word : word.slice(1)).replace(/^id:/, "name:");
  const field = SEARCH_FIELDS.find((name) => rest.startsWith(`${name}:`));
  return { field, text: rest.slice(field ? field.length + 1 : 0).replaceAll('"', ""), wanted };
}

function matches(node: GraphNode, field: SearchField, text: string): boolean {
  if (field === "shape") {
    const bare = text.replace(/[[\]()\s]/g, "").replace(/[×,]/g, "x");
    const sizes = `x${bare.replace(/^x+|x+$/g, "")}x`;
    const spelt = (shape: string[]) => `x${shape.join("x") || "scalar"}x`.toLowerCase();
    return node.outputs.some(({ shape }) => shape && spelt(shape).includes(sizes));
  }
  if (field === "dtype") return dtypes(node).some((dtype) => dtype?.toLowerCase().startsWith(text));
  return node[field === "name" ? "id" : field].toLowerCase().includes(text);
}

function dtypes(node: GraphNode): (string | null | undefined)[] {
  const sources = [node];
  if (node.kind === "op") {
    sources.push(...node.users.filter(({ kind }) => kind === "quantize" || kind === "observer"));
    sources.push(...node.inputs.filter(isWeight));
  }
  const quantized = sources.flatMap(({ outputs }) => outputs.map((v) => v.quantization?.dtype));
  return [...node.outputs.map((value) => value.dtype), ...quantized];
}

function isWeight(node: GraphNode): boolean {
  const decodes = node.kind === "dequantize" || node.kind === "observer";
  return ((decodes && node.inputs[0]) || node).kind === "weight";
}
