/** The JSON that `_views/memory/wire.py` writes. */

import type { FactRow } from "../../shared/frame/sections";
import type { LegendEntry } from "../../shared/frame/view-frame";

export interface WireTensor {
  name: string;
  /** A click selects `node`. Selecting `node` or any of `related` highlights the tensor. */
  node: string | null;
  related: string[];
  offset: number;
  bytes: number;
  /** The first and the last instruction at which the tensor is live. */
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
  /** The name of each instruction. */
  steps: string[];
  arenas: WireArena[];
  legend: LegendEntry[];
  notes: string[];
  /** The message to show if the method has no arena. */
  empty: string;
}

export interface WireMemory {
  kind: "memory";
  name: string;
  sheets: WireSheet[];
}
