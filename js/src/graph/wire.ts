/** The JSON that `_views/graph/wire.py` writes. Nodes and boxes refer to each other by index. */

import type { WireSelection } from "../shared/widget/graph-link";
import type { Store, ViewTraits } from "../shared/widget/store";
import type { PaneState } from "./navigation/pane-navigator";

/** What the browser saves in `_state`, so that a reload shows the same view. */
export type GraphState = ViewTraits["_state"] & {
  /** The state of each pane, by method. */
  panes?: Record<string, PaneState[]>;
  noMinimap?: boolean;
  noPanel?: boolean;
};

/** Python's GraphView has `selected`, and its CompareView has `_selection` and `sync`. */
export interface GraphTraits extends ViewTraits {
  /** These two are packed, unless a larger view has assembled them in the browser. */
  _document: string | WireDocument;
  _layers: string | WireOverlays;
  _shown: string[];
  /** Python raises this number to bring the selection into view. */
  _reveals?: number;
  _state: GraphState;
  method: string;
  colour_by: string | null;
  selected?: string[];
  _selection?: WireSelection;
  sync?: Sync;
}

export type GraphStore = Store<GraphTraits>;

export interface WireDocument {
  sheets: Sheet[];
}

/** Everything that a view shows of one method. */
export interface Sheet {
  method: string;
  panes: WirePane[];
  /** `counterparts[a][b][node]`: what to select in pane `b` for a node of pane `a`. */
  counterparts: number[][][][];
  changes: [pane: number, node: number][];
  notes: string[];
  /** One entry for each pane. It is null unless the pane shows a lowered stage. */
  leads: (FallbackSummary | null)[];
}

export interface FallbackSummary {
  headline: string;
  tally: string;
  /** The fraction of the multiplies that fell back to portable kernels, if it is known. */
  share: number | null;
  /** The costliest op comes first. */
  ops: Fallback[];
  /** True if a table beside the graph lists the ops too, so the list starts closed. */
  closed?: boolean;
  notes: string[];
}

/** An op that runs on portable kernels, or several similar ones. */
export interface Fallback {
  nodes: number[];
  name: string;
  cost: string;
  reason: string;
  hint: string;
}

export type Sync = "auto" | "id" | "off" | [overlay: string, field: string];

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
  classes: number,
];

export type NodeRole = [
  kind: string,
  op: string,
  target: string,
  constant: boolean,
  backend: string | null,
  tiedTo: string | null,
  inline: boolean,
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

/** A piece of a net (a tensor's edges) between adjacent ranks. Ports count from the left. */
export type Wire = [
  upper: number,
  upperPort: number,
  lower: number,
  lowerPort: number,
  net: number,
];

/**
 * The order inside a group, as rows of vertices. The first row has the entry ports, and the last
 * the exit ports. Any other vertex is the child with that index, or a lane that a net passes along.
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
  /** The label for a node without a value. If it is empty, the label is "not measured". */
  rest: string;
  /** Null for a numeric scale. The worst comes first if `ranked`, and otherwise the commonest. */
  categories: string[] | null;
  /** Each category's index in the palette. */
  slots: number[];
  ranked: boolean;
  /** The significant digits that suit the range of the numbers. */
  digits: number;
  /** A noun such as "partition" if the categories after the first are a numbered series. */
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
  /** The table column that the values came from. Built-in overlays have none. */
  column: string | null;
  /** A line for the legend, such as how much of a total belongs to no node. */
  note?: string;
}
