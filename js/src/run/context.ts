import type { Collection } from "./collection";
import type { Memory } from "./memory";
import type { RunRecord } from "./wire";

/** What every part of a run's view works with. */
export interface Context {
  run: Collection;
  memory: Memory;
  hasKernel: boolean;
  /** The one lens that is shown, if not all are. */
  lens: string | null;
  /** Shows a record, and one of its lenses. */
  select(record: RunRecord, lens?: string): void;
  tick(record: RunRecord, ticked: boolean): void;
  /** Takes up the theme that a graph's toolbar has set. */
  restyle(): void;
}
