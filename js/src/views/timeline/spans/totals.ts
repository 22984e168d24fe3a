/** Sums the time in a range by label and by name, as `_views/timeline/chart.py` does. */

import { at, groupBy } from "../../../shared/collections";
import type { Interval, SpanColumns, SpanLabels } from "../wire";
import type { Track } from "./tracks";

/** Each array is indexed by label. */
export interface LabelTotals {
  own: Float64Array;
  calls: Int32Array;
}

export interface NameTotal {
  /** The labels that share a name and a node, the costliest first. */
  labels: number[];
  own: number;
  calls: number;
}

/** Charges each instant of a thread to the running span that began last. Summaries are skipped. */
export function totalsByLabel(
  tracks: Track[],
  { start, end, label }: SpanColumns,
  roles: SpanLabels["role"],
  [low, high]: Interval,
): LabelTotals {
  const own = new Float64Array(roles.length);
  const calls = new Int32Array(roles.length);
  for (const spans of byThread(tracks, start, end)) {
    const open: number[] = [];
    let now = low;
    const advance = (until: number) => {
      while (open.length && now < until) {
        const span = open[open.length - 1] ?? 0;
        const which = label[span] ?? 0;
        const stop = Math.min(end[span] ?? 0, until);
        if (stop > now) {
          own[which] = (own[which] ?? 0) + stop - now;
          now = stop;
        }
        if ((end[span] ?? 0) <= until) open.pop();
      }
      now = Math.max(now, until);
    };
    for (const span of spans) {
      const from = start[span] ?? 0;
      const to = end[span] ?? 0;
      const which = label[span] ?? 0;
      if (from > high) break;
      const inside = from === to ? from >= low : to > low && from < high;
      if (!inside || roles[which] === "summary") continue;
      advance(from);
      open.push(span);
      calls[which] = (calls[which] ?? 0) + 1;
    }
    advance(high);
  }
  return { own, calls };
}

/** Returns each thread's spans, sorted by start and then from the outermost to the innermost. */
function byThread(tracks: Track[], start: Float64Array, end: Float64Array): Iterable<number>[] {
  const order = (a: number, b: number) =>
    (start[a] ?? 0) - (start[b] ?? 0) || (end[b] ?? 0) - (end[a] ?? 0) || a - b;
  return [...groupBy(tracks, ({ thread }) => thread).values()].map((shared) =>
    shared.length === 1
      ? at(shared, 0).spans
      : shared.flatMap(({ spans }) => [...spans]).sort(order),
  );
}

/** Merges the totals of labels with the same name, and sorts them from the costliest. */
export function totalsByName(
  { own, calls }: LabelTotals,
  { name, node, module, role }: SpanLabels,
): NameTotal[] {
  const totals = new Map<string, NameTotal>();
  const present = [...calls.keys()].filter((label) => calls[label]);
  for (const label of present.sort((a, b) => (own[b] ?? 0) - (own[a] ?? 0))) {
    const key = [role[label], name[label], node[label], module[label]].join("\0");
    const total = totals.get(key) ?? { labels: [], own: 0, calls: 0 };
    totals.set(key, total);
    total.labels.push(label);
    total.own += own[label] ?? 0;
    total.calls += calls[label] ?? 0;
  }
  return [...totals.values()].sort((a, b) => b.own - a.own);
}
