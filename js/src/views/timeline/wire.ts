/** A trace as `_views/timeline/wire.py` writes it. All times are in ticks. */

import type { FrameTraits, LegendEntry } from "../../shared/frame/view-frame";
import { inflate, type ViewTraits } from "../../shared/widget/store";

export const LEVELS = ["network", "worker", "operator", "kernel"];

export type Unit = "us" | "cycles";
/** The name of the finest level to show, or the number of rows to show of each track. */
export type Depth = string | number;
export type Interval = [start: number, end: number];

export interface WireAxis {
  unit: Unit;
  end: number;
  first: Interval;
  runs: { name: string; start: number; end: number }[];
}

/** Many spans share one label. Each list has an entry per label, which is empty if unknown. */
export interface SpanLabels {
  name: string[];
  role: ("kernel" | "scope" | "summary")[];
  level: number[];
  /** The node that the time is charged to. `nodes` has all the nodes that a click selects. */
  node: string[];
  module: string[];
  op: string[];
  backend: string[];
  method: string[];
  nodes: string[][];
}

export interface WireTrace {
  name: string;
  notes: string[];
  /** The number of ticks in a microsecond, or in a cycle. */
  ticks: number;
  axes: WireAxis[];
  /** Tracks with the same `thread` are drawn separately, but totals count each instant once. */
  tracks: { name: string; unit: Unit; count: number; thread: number }[];
  labels: SpanLabels;
  methods: string[];
  colours: Record<string, { slots: number[]; legend: LegendEntry[] }>;
}

/** The spans, sorted by track, then by start, then from the outermost to the innermost. */
export interface SpanColumns {
  start: Float64Array;
  end: Float64Array;
  label: Int32Array;
  row: Int32Array;
}

export interface TimelineTraits extends FrameTraits {
  _columns: string;
  colour_by: string | null;
  _state: ViewTraits["_state"] & { window?: [Unit, ...Interval]; closed?: number[] };
  depth: Depth;
  /** The selected range, in microseconds or cycles and not in ticks. */
  range: Interval | null;
  unit: Unit;
}

const BYTES_PER_SPAN = 24;

/** Decodes what Python's `encode_columns` writes: byte planes, with starts as differences. */
export async function decodeColumns(packed: string): Promise<SpanColumns> {
  const planes = new Uint8Array(await inflate(packed).arrayBuffer());
  const count = planes.length / BYTES_PER_SPAN;
  let read = 0;
  const column = (size: number) => {
    const bytes = new Uint8Array(count * size);
    for (let plane = 0; plane < size; plane++) {
      for (let to = plane; to < bytes.length; to += size) bytes[to] = planes[read++] ?? 0;
    }
    return bytes.buffer;
  };
  const [start, end] = [new Float64Array(column(8)), new Float64Array(column(8))];
  for (let index = 0, now = 0; index < count; index++) {
    now += start[index] ?? 0;
    start[index] = now;
    end[index] = now + (end[index] ?? 0);
  }
  return { start, end, label: new Int32Array(column(4)), row: new Int32Array(column(4)) };
}
