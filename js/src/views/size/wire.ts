/** What `_views/size/wire.py` sends. */

import type { FactRow } from "../../shared/frame/sections";
import type { LegendEntry } from "../../shared/frame/view-frame";

/** A row of the table, or a group of them. Children come largest first. */
export interface WireTile {
  name: string;
  path: string;
  bytes: number;
  /** The colour of most of its bytes. */
  slot: number;
  children: WireTile[];
  facts: FactRow[];
  /** By method: the nodes that a click selects, and the others whose selection marks it. */
  nodes: Record<string, string[]>;
  related: Record<string, string[]>;
}

export interface WireSize {
  kind: "size";
  root: WireTile;
  /** Shares are of this. It is more than the root's bytes if rows were left out. */
  total: number;
  legend: LegendEntry[];
  notes: string[];
}
