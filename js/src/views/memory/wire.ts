/** What `_views/memory/wire.py` sends. */

import type { FactRow } from "../../shared/frame/sections";
import type { LegendEntry } from "../../shared/frame/view-frame";

export interface WireTensor {
  name: string;
  /** What a click selects, and the other nodes whose selection marks it. */
  node: string | null;
  related: string[];
  offset: number;
  bytes: number;
  /** The instructions at which it is live, both included. */
  first: number;
  last: number;
  slot: number;
  facts: FactRow[];
}

export interface WireArena {
  id: number;
  size: number;
  /** The live bytes at each instruction, and the first instruction with the most. */
  live: number[];
  peak: number;
  summary: string;
  tensors: WireTensor[];
}

export interface WireSheet {
  method: string;
  /** What each instruction is called. */
  steps: string[];
  arenas: WireArena[];
  legend: LegendEntry[];
  notes: string[];
  /** Why there is no arena, if there is none. */
  empty: string;
}

export interface WireMemory {
  kind: "memory";
  name: string;
  sheets: WireSheet[];
}
