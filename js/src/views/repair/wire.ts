/** The JSON that `_views/repair/` writes. */

export interface Candidate {
  change: string;
  /** Its accuracy, size, latency, float share and partitions, as text. */
  cells: string[];
  where: string;
  /** What keeps it from meeting the goal, or nothing. */
  misses: string;
  /** Why the search could not choose it, or nothing. */
  excluded: string;
  chosen: boolean;
  failed: boolean;
  accuracy: number | null;
  size: number | null;
}

export interface RepairReport {
  summary: string;
  notes: string[];
  code: string;
  metric: string;
  unit: string;
  target: number | null;
  sizeLimit: number | null;
  candidates: Candidate[];
}

export interface RepairTraits {
  _state: object;
  _report: string;
  _picked: number | null;
  _error: string;
}
