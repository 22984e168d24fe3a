/** The JSON that `_views/graph/wire.py` writes. Nodes and boxes refer to each other by index. */

export interface WireDocument {
  sheets: Sheet[];
}

/** All that a view shows of one method. */
export interface Sheet {
  method: string;
  panes: WirePane[];
  /** `counterparts[a][b][node]`: what to select in pane `b` for a node of pane `a`. */
  counterparts: number[][][][];
  changes: [pane: number, node: number][];
  notes: string[];
  /** For each pane that shows a lowered stage. */
  leads: (FallbackSummary | null)[];
}

export interface FallbackSummary {
  headline: string;
  tally: string;
  /** The part of the multiplies that fell back to portable kernels, if that is known. */
  share: number | null;
  /** The costliest first. */
  ops: Fallback[];
  /** Set where a table beside the graph lists them too. */
  closed?: boolean;
  notes: string[];
}

/** An op on portable kernels, or several that are alike. */
export interface Fallback {
  nodes: number[];
  name: string;
  cost: string;
  reason: string;
  hint: string;
}

export type Sync = "auto" | "id" | "off" | [overlay: string, field: string];

/** The ids selected in every pane, and the pane that the selection started in. */
export interface WireSelection {
  pane: number;
  ids: string[][];
}

export interface WirePane {
  name: string;
  summary: string;
  table: unknown[];
  nodes: WireNode[];
  /** Parents come before their children, so the root is first. */
  boxes: WireBox[];
  plans: Plan[];
}

/** `box` is -1 for a node that no box shows. The entries after it are rows of `table`. */
export type WireNode = [
  id: string,
  inputs: number[],
  box: number,
  role: number,
  module: number,
  outputs: number,
  args: number,
  source: number,
];

export type NodeRole = [
  kind: string,
  op: string,
  target: string,
  constant: boolean,
  backend: string | null,
  tiedTo: string | null,
];

export type Field = [label: string, text: string];
export type SourceLine = [place: string, code: string];

export interface Quantization {
  dtype: string;
  scheme: string;
  scale: string | null;
  zeroPoint: string | null;
}

export interface TensorInfo {
  shape: string[] | null;
  dtype: string | null;
  quantization: Quantization | null;
}

export type BoxKind = "input" | "op" | "output" | "module" | "range" | "delegate" | "subgraph";

export interface WireBox {
  kind: BoxKind;
  name: string;
  type: string;
  path?: string;
  node?: number;
  children?: number[];
  plan?: number;
  nets?: number[];
  results?: number[];
  reads?: number[];
  stubs?: number[];
}

/** A piece of a net between neighbouring ranks. Ports count from the left of their box. */
export type Wire = [
  upper: number,
  upperPort: number,
  lower: number,
  lowerPort: number,
  net: number,
];

/**
 * The order inside a group. The first rank holds its entry ports and the last its exit ports.
 * Between them, a vertex is the child of that number or else a lane that carries a net past.
 */
export interface Plan {
  ranks: number[][];
  wires: Wire[];
}

export interface Scale {
  name: string;
  unit: string;
  good: number;
  bad: number;
  description: string;
  log: boolean;
  /** What it means that a node has no value, if not that it was not measured. */
  rest: string;
  /** Null for numbers. Worst first if `ranked`, and otherwise commonest first. */
  categories: string[] | null;
  /** Each category's place in the palette. */
  slots: number[];
  ranked: boolean;
  /** The significant digits that suit the range of the numbers. */
  digits: number;
  /** A noun for the categories after the first, where those are numbered peers. */
  series: string;
}

export interface WireOverlays {
  scales: Scale[];
  /** By sheet, then by pane. */
  sheets: WireOverlay[][][];
}

export interface WireOverlay {
  name: string;
  nodes: number[];
  /** A category is its index, an infinite value is a string, and a missing one is null. */
  values: (number | string | null)[];
  fields: [name: string, texts: string[]][];
  label: string[];
  tooltip: string[];
  /** The field that the values came from. Built-in layers have none. */
  column: string | null;
  /** A line beside the legend, such as how much of a total is on no node. */
  note?: string;
}
