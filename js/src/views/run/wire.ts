/** The JSON that `_views/run/` writes. A run comes in parts, each of which adds to the last. */

import type { FallbackSummary, Scale, WireOverlay, WirePane } from "../../graph/wire";
import type { WireTable } from "../table/table";
import type { RunState } from "./saved-state";

export interface RunTraits {
  _parts: number;
  [part: `_part_${number}`]: string;
  _lens: string | null;
  /** Only a page has a heading. */
  _title?: string;
  /** Only a kernel can be asked for more links. */
  _asked?: [number, number][];
  _comparing: boolean;
  _state: RunState;
  selected: string | null;
  ticked: string[];
  /** A page has none, and fills its element. */
  height?: number;
}

export interface RunPart {
  records: RunRecord[];
  drawings: WireGraph[];
  links: WireLink[];
  errors: Failure[];
}

export interface RunRecord {
  /** What Python calls it. Unlike its name, this is never another record's too. */
  key: string;
  name: string;
  kind: string;
  region: string[];
  /** The places of the record that it is measured against, and of its model's first. */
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
  /** On a comparison's page: what the change is from, and what the gate said of the number. */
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
  /** Whether every weight has a checksum, without which equal graphs may have other weights. */
  checksums: boolean;
  layers: ScaledOverlay[];
}

export type Change = [
  kind: "removed" | "added" | "changed" | "fused" | "not compared",
  before: number | null,
  after: number | null,
  detail: string,
];

/** From one drawing to another. Graphs of unrelated models have only notes, if anything. */
export interface WireLink {
  pair: [number, number];
  /** Each node's counterparts, less the last main counterpart before it. */
  forward?: number[][];
  backward?: number[][];
  changes?: Change[];
  notes: string[];
}
