/** The JSON that `_views/debugger/` writes. */

import type { GraphTraits } from "../../graph/wire";
import type { KernelRequest } from "../../shared/widget/kernel";
import type { Store } from "../../shared/widget/store";
import type { TensorTraits } from "../tensor/wire";

export interface RunStatus {
  status: "ready" | "running" | "paused" | "hit" | "finished" | "terminated" | "failed";
  /** The status and the position, in words. */
  words: [status: string, position: string];
  error: string;
  /** The fraction done, of all steps if their number is known and otherwise of this step. */
  progress: number;
  /** Whether the run continues only when the browser sends "advance". */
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
  /** Why the condition cannot be used here. It is empty if the condition can be used. */
  unavailable: string;
}

export interface Watchpoint {
  id: number;
  condition: string;
  predicate: boolean;
  nodes: string;
  /** The thresholds as the user would type them. */
  thresholds: Record<string, string>;
  count: number;
  /** What the watchpoint could not check, and why. */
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

/** A row about one node in one step. */
export interface NodeRow {
  index: number;
  step: number;
  node: string;
  module: string;
  /** What was found, as a sentence. */
  what: string;
}

export interface HitRow extends NodeRow {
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

export interface Ranks extends Page<NodeRow> {
  notes: string[];
  chosen: number | null;
}

export interface Port {
  role: string;
  node: string;
  /** The tensor's dtype and shape, or a note that it has no value. */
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

export interface DebuggerTraits extends GraphTraits, Omit<TensorTraits, "_state"> {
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
