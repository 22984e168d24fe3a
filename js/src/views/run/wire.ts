/** The JSON that `_views/run/` writes. A run comes in parts, each of which adds to the last. */

import type { FallbackSummary, Scale, WireOverlay, WirePane } from "../../graph/wire";
import type { WireTable } from "../table/table";
import type { RunState } from "./saved-state";

export interface RunTraits {
  _parts: number;
  [part: `_part_${number}`]: string;
  _lens: string | null;
  /** The heading of an exported page. */
  _title?: string;
  /** The pairs of graphs that the browser asks the kernel to match. */
  _asked?: [number, number][];
  _comparing: boolean;
  _state: RunState;
  selected: string | null;
  ticked: string[];
  /** An exported page has no height, and fills its element. */
  height?: number;
}

export interface RunPart {
  records: RunRecord[];
  drawings: WireGraph[];
  links: WireLink[];
  errors: Failure[];
}

export interface RunRecord {
  /** The record's key in Python. It is unique, while `name` may not be. */
  key: string;
  name: string;
  kind: string;
  region: string[];
  /** Record indices: of the one that this is measured against, and of its model's first. */
  reference: number | null;
  model: number;
  figures: Headline[];
  sections: { lens: string; blocks: Block[] }[];
  graph: { drawing: number; layers: ScaledOverlay[]; colourBy: string | null } | null;
}

/** An infinite number is a string, and an unknown one is null. */
export interface Headline {
  lens: string;
  name: string;
  unit: string;
  worst: "high" | "low" | null;
  value: number | string | null;
  change: number | string | null;
  /** On a comparison's page, `since` names the baseline, and `mark` is the gate's verdict. */
  since: string | null;
  mark: "failed" | "worse" | "" | null;
}

export type Failure = { type: "failure"; title: string; error: string; traceback: string };
export type TableBlock = { type: "table"; title: string } & WireTable;
export type Block =
  | Failure
  | TableBlock
  | { type: "text"; title: string; text: string; alert: boolean }
  | { type: "html"; title: string; html: string; height: number };

export interface ScaledOverlay {
  scale: Scale;
  layer: WireOverlay;
}

/** A graph, which any number of records may share. */
export interface WireGraph {
  pane: WirePane;
  lead: FallbackSummary | null;
  /** Whether it was read from a .pte. */
  compiled: boolean;
  /** Whether every weight has a checksum. If not, equal graphs may have different weights. */
  checksums: boolean;
  layers: ScaledOverlay[];
}

export type Change = [
  kind: "removed" | "added" | "changed" | "fused" | "not compared",
  before: number | null,
  after: number | null,
  detail: string,
];

/** The match between two graphs. For graphs of unrelated models it has only notes. */
export interface WireLink {
  pair: [number, number];
  /** Each node's counterparts, as offsets from the last main counterpart before it. */
  forward?: number[][];
  backward?: number[][];
  changes?: Change[];
  notes: string[];
}
