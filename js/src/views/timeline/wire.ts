/** A trace as `_views/timeline/wire.py` writes it. All times are in ticks. */

import type { LegendEntry } from "../../shared/frame/view-frame";
import type { GraphState, GraphTraits } from "../../shared/widget/store";

export const LEVELS = ["network", "worker", "operator", "kernel"];

export type Unit = "us" | "cycles";
/** The name of the finest level, or how many rows of each track. */
export type Depth = string | number;
export type Interval = [start: number, end: number];

export interface WireAxis {
  unit: Unit;
  end: number;
  first: Interval;
  runs: { name: string; start: number; end: number }[];
}

/** Each list has an entry for each label. What is not known is empty. */
export interface SpanLabels {
  name: string[];
  role: ("kernel" | "scope" | "summary")[];
  level: number[];
  /** The one that is charged. `nodes` has all that a click selects. */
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
  /** How many make a microsecond, or a cycle. */
  ticks: number;
  axes: WireAxis[];
  /** Tracks with one `thread` are drawn apart, and each instant of them counts once. */
  tracks: { name: string; unit: Unit; count: number; thread: number }[];
  labels: SpanLabels;
  methods: string[];
  colours: Record<string, { slots: number[]; legend: LegendEntry[] }>;
}

/** Spans by track, then by start, then from the outside in. */
export interface SpanColumns {
  start: Float64Array;
  end: Float64Array;
  label: Int32Array;
  row: Int32Array;
}

export interface TimelineTraits extends GraphTraits {
  _document: string;
  _columns: string;
  _state: GraphState & { window?: [Unit, ...Interval]; closed?: number[] };
  depth: Depth;
  /** In the unit, not in ticks. */
  range: Interval | null;
  unit: Unit;
}

const BYTES_PER_SPAN = 24;

/** The inverse of `encode_columns`. */
export async function decodeColumns(packed: string): Promise<SpanColumns> {
  const text = atob(packed);
  const deflated = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) deflated[index] = text.charCodeAt(index);
  const stream = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
  const planes = new Uint8Array(await new Response(stream).arrayBuffer());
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
