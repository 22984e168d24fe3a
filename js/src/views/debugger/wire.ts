/** The JSON that `_views/debugger/` writes. */

import type { KernelRequest } from "../../shared/widget/kernel";
import type { GraphTraits, Store } from "../../shared/widget/store";
import type { TensorTraits } from "../tensor/wire";

export interface RunStatus {
  status: "ready" | "running" | "paused" | "hit" | "finished" | "terminated" | "failed";
  /** The status and the position, in words. */
  words: [status: string, position: string];
  error: string;
  /** From 0 to 1: of all steps if their number is known, and otherwise of this one. */
  progress: number;
  /** Whether the run waits for the browser to ask for more of it. */
  driven: boolean;
  hits: number;
  notes: string[];
  graphs: string[];
  graph: string;
  ranks: number[];
  rank: number | null;
}

export interface Threshold {
  name: string;
  help: string;
  default: string | null;
  kind: "number" | "share" | "flag";
}

export interface Condition {
  name: string;
  title: string;
  help: string;
  thresholds: Threshold[];
  /** Why it cannot be used here, or nothing. */
  unavailable: string;
}

export interface Watchpoint {
  id: number;
  condition: string;
  predicate: boolean;
  nodes: string;
  /** As they would be typed. */
  thresholds: Record<string, string>;
  count: number;
  /** What it could not check, and why. */
  unchecked: string[];
}

export interface WatchState {
  conditions: Condition[];
  watchpoints: Watchpoint[];
  outdated: boolean;
}

export interface Page<Row> {
  rows: Row[];
  page: number;
  pages: number;
}

export interface HitRow {
  index: number;
  step: number;
  node: string;
  module: string;
  /** The watchpoint, the condition and the numbers, in words. */
  what: string;
  category: string;
  origin: string | null;
  note: string;
  outdated: boolean;
}

export interface GroupRow {
  group: string;
  count: number;
  outdated: boolean;
}

export interface Hits extends Page<HitRow | GroupRow> {
  by: string;
  groupings: string[];
  /** The group whose hits are listed. */
  opened: string | null;
  chosen: number | null;
}

export interface RankRow {
  index: number;
  node: string;
  module: string;
  step: number;
  what: string;
}

export interface Ranks extends Page<RankRow> {
  notes: string[];
  chosen: number | null;
}

export interface Port {
  role: string;
  node: string;
  /** Its dtype and shape, or that it has no value. */
  about: string;
  why: string;
  present: boolean;
  nonfinite: boolean;
}

export interface Ports {
  node: string;
  module: string;
  step: number | null;
  lastStep: number;
  ports: Port[];
  chosen: number | null;
}

export interface DebuggerTraits extends GraphTraits, TensorTraits {
  _run: RunStatus;
  _watching: WatchState;
  _hits: Hits;
  _ranks: Ranks | null;
  _ports: Ports | null;
}

export interface DebuggerContext {
  store: Store<DebuggerTraits>;
  ask: KernelRequest;
  signal: AbortSignal;
}
