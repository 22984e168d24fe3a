/** The JSON that `_views/wire.py` writes. Nodes and boxes refer to each other by index. */

export interface WireDocument {
  panes: WirePane[];
  /** `counterparts[a][b][node]`: what to select in pane `b` for a node of pane `a`. */
  counterparts: number[][][][];
  notes: string[];
}

/** The ids selected in every pane, and the pane that the selection started in. */
export interface Selection {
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
  layers: WireLayer[];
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

export type Role = [
  kind: string,
  op: string,
  target: string,
  constant: boolean,
  backend: string | null,
  tiedTo: string | null,
];

export type Field = [label: string, text: string];
export type Source = [place: string, code: string];

export interface Quantization {
  dtype: string;
  scheme: string;
  scale: string | null;
  zeroPoint: string | null;
}

export interface Value {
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
}

export interface WireLayer {
  scale: Scale;
  /** An infinite value is a string, and a missing one is null. */
  marks: [node: number, value: number | string | null, fields: Field[]][];
}
