/** The JSON that `_views/size/wire.py` writes. */

import type { FactRow } from "../../shared/frame/sections";
import type { LegendEntry } from "../../shared/frame/view-frame";

/** A row of the table, or a group of them. Children come largest first. */
export interface WireTile {
  name: string;
  path: string;
  bytes: number;
  /** The palette index of the kind that has most of the tile's bytes. */
  slot: number;
  children: WireTile[];
  facts: FactRow[];
  /** By method: a click selects `nodes`, and selecting `nodes` or `related` highlights the tile. */
  nodes: Record<string, string[]>;
  related: Record<string, string[]>;
}

export interface WireSize {
  kind: "size";
  root: WireTile;
  /** The size that shares refer to. It is more than the root's bytes if rows were left out. */
  total: number;
  legend: LegendEntry[];
  notes: string[];
}
