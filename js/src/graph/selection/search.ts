/** Finds nodes by text. `_graph/search.py` follows the same rules, and a test compares the two. */

import type { Graph, GraphNode } from "../model";

export const SEARCH_FIELDS = [
  "name",
  "op",
  "module",
  "shape",
  "dtype",
  "class",
  "target",
  "kind",
] as const;
type SearchField = (typeof SEARCH_FIELDS)[number];
const DEFAULT_FIELDS = SEARCH_FIELDS.slice(0, 6);
/** The class is left out, because all the ops in a block share it. */
const OWN_FIELDS = SEARCH_FIELDS.slice(0, 5);
const QUANTIZERS = ["quantize", "dequantize", "observer"];
const WORD = /(?:"[^"]*"?|\[[^\]]*\]|\([^)]*\)|[^\s"])+/g;

interface Term {
  field?: SearchField;
  text: string;
  wanted: boolean;
}

export interface SearchResult {
  /** The matching nodes of each graph. Matches by class alone come late, and weights last. */
  hits: GraphNode[][];
  /** Set when nothing matches and a word looks like a filter on a field that does not exist. */
  problem?: string;
}

export function searchNodes(graphs: Graph[], query: string): SearchResult {
  const terms = (query.toLowerCase().match(WORD) ?? []).map(parse).filter((term) => term.text);
  const hits = graphs.map(({ nodes }) => (terms.length ? rankedHits(nodes, terms) : []));
  if (hits.some((nodes) => nodes.length)) return { hits };
  const [typed] = terms.flatMap((t) =>
    t.field ? [] : (/^([a-z]+):(?!:)/.exec(t.text)?.[1] ?? []),
  );
  return {
    hits,
    problem: typed && `There is no field “${typed}”. Use ${SEARCH_FIELDS.join(", ")}.`,
  };
}

function rankedHits(nodes: GraphNode[], terms: Term[]): GraphNode[] {
  const passes = (node: GraphNode, fields: SearchField[]) =>
    terms.every(
      ({ field, text, wanted }) =>
        (field ? [field] : fields).some((name) => matches(node, name, text)) === wanted,
    );
  const rank = (node: GraphNode) =>
    (holdsWeight(node) ? 2 : 0) + (passes(node, OWN_FIELDS) ? 0 : 1);
  return nodes
    .filter((node) => passes(node, DEFAULT_FIELDS))
    .map((node) => ({ node, rank: rank(node) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ node }) => node);
}

/** Returns whether a node is a weight, or only quantizes or decodes one. */
function holdsWeight({ kind, inputs: [source] }: GraphNode): boolean {
  return QUANTIZERS.includes(kind) && source ? holdsWeight(source) : kind === "weight";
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
  if (field === "class") return node.classes.some((name) => name.toLowerCase().includes(text));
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
