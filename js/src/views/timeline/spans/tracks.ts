/** The spans that are drawn at one depth, by track and by row. */

import {
  type Depth,
  type Interval,
  LEVELS,
  type SpanColumns,
  type Unit,
  type WireTrace,
} from "../wire";

/** Spans that do not overlap, in order. `busy[i]` is the total duration of those before `i`. */
export interface SpanRow {
  start: Float64Array;
  end: Float64Array;
  label: Int32Array;
  busy: Float64Array;
}

export interface Track {
  id: number;
  thread: number;
  name: string;
  /** The indices of the track's spans in the columns, in ascending order. */
  spans: Int32Array;
  rows: SpanRow[];
}

/** One span. */
export interface SpanRef {
  track: Track;
  row: SpanRow;
  index: number;
}

export const labelOf = ({ row, index }: SpanRef) => row.label[index] ?? 0;
export const startOf = ({ row, index }: SpanRef) => row.start[index] ?? 0;
export const endOf = ({ row, index }: SpanRef) => row.end[index] ?? 0;
export const intervalOf = (span: SpanRef): Interval => [startOf(span), endOf(span)];
export const allRows = (tracks: Track[]) => tracks.flatMap((track) => track.rows);

/** Returns the tracks with their spans down to a depth. Empty tracks and rows are left out. */
export function tracksOf(
  { tracks, labels }: Pick<WireTrace, "tracks" | "labels">,
  columns: SpanColumns,
  unit: Unit,
  depth: Depth,
): Track[] {
  const maxRows = typeof depth === "number" ? depth : Infinity;
  const maxLevel = typeof depth === "number" ? Infinity : LEVELS.indexOf(depth);
  let from = 0;
  return tracks.flatMap((track, id) => {
    const first = from;
    from += track.count;
    if (track.unit !== unit) return [];
    const kept = new Int32Array(track.count);
    let count = 0;
    for (let span = first; span < from; span++) {
      const level = labels.level[columns.label[span] ?? 0] ?? 0;
      if (level <= maxLevel && (columns.row[span] ?? 0) < maxRows) kept[count++] = span;
    }
    const spans = kept.subarray(0, count);
    const { name, thread } = track;
    return count ? { id, thread, name, spans, rows: rowsOf(spans, columns) } : [];
  });
}

function rowsOf(spans: Int32Array, columns: SpanColumns): SpanRow[] {
  const members: number[][] = [];
  for (const span of spans) {
    const row = columns.row[span] ?? 0;
    members[row] ??= [];
    members[row].push(span);
  }
  return members.flatMap((inside) => {
    const { length } = inside;
    const [start, end] = [new Float64Array(length), new Float64Array(length)];
    const label = new Int32Array(length);
    const busy = new Float64Array(length + 1);
    inside.forEach((span, index) => {
      const [from, to] = [columns.start[span] ?? 0, columns.end[span] ?? 0];
      start[index] = from;
      end[index] = to;
      label[index] = columns.label[span] ?? 0;
      busy[index + 1] = (busy[index] ?? 0) + to - from;
    });
    return { start, end, label, busy };
  });
}

/** Returns the first index from `from` whose value is at least `value`, by galloping search. */
export function lowerBound(sorted: Float64Array, value: number, from = 0): number {
  let low = from;
  let step = 1;
  while (low + step <= sorted.length && (sorted[low + step - 1] ?? 0) < value) {
    low += step;
    step *= 2;
  }
  let high = Math.min(low + step - 1, sorted.length);
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? 0) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Returns the index of the row's span that is nearest to a time, and its distance. */
export function nearestSpan(row: SpanRow, time: number): [index: number, distance: number] {
  const after = lowerBound(row.end, time);
  const ahead = Math.max((row.start[after] ?? Infinity) - time, 0);
  const behind = time - (row.end[after - 1] ?? -Infinity);
  return ahead <= behind ? [after, ahead] : [after - 1, behind];
}
