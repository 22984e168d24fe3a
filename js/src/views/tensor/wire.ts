/** The JSON that `_views/tensor/wire.py` writes. Numbers that a double might round are strings. */

import type { ViewTraits } from "../../shared/widget/store";

export type ValueClass = "nan" | "posinf" | "neginf" | "zeros" | "negative" | "positive";
export type Statistic = "min" | "max" | "mean" | "std";

export interface TensorSummary {
  size: number;
  /** Empty when no value is finite. */
  figures: Partial<Record<Statistic, [brief: string, exact: string]>>;
  counts: Record<ValueClass, number>;
  /** The index in the tensor of the first element of a kind. */
  places: Partial<Record<Statistic | ValueClass, number[]>>;
  /** In a comparison, the number of elements that differ by more than the tolerance. */
  differing: number | null;
  /** The labels of the histogram's axis. */
  ends: [low?: string, high?: string];
  bins: number[];
  width: number;
  integers: boolean;
}

export interface WireHeatMap {
  /** A byte for each tile, in base 64. */
  shades: string;
  shape: [rows: number, columns: number];
  /** How many rows and columns a tile stands for. */
  steps: [rows: number, columns: number];
  legend: [low: string, high: string, first: number, last: number] | null;
}

export interface TensorOptions {
  slice: string;
  dequantized: boolean;
  against: string | null;
  atol: number;
  rtol: number;
}

export interface TensorState extends TensorOptions {
  serial: number;
  name: string;
  dtype: string;
  shape: number[];
  scheme: string;
  complex: boolean;
  others: string[];
  canBeRaw: boolean;
  whole: TensorSummary;
  /** Null when the slice is the whole tensor. */
  part: TensorSummary | null;
  rows: number;
  columns: number;
  heat: WireHeatMap | null;
  note?: string;
}

/** A rectangular part of the slice. Its lists are in row-major order. */
export interface CellWindow {
  serial: number;
  row: number;
  column: number;
  /** For each row, the index in the tensor of the slice's first column. */
  starts: number[][];
  across: number[];
  /** The axes of the tensor that the slice keeps. The last one runs across the columns. */
  axes: number[];
  brief: string[];
  exact: string[];
  shades: number[];
  within: boolean[];
  /** In a comparison, the two values that were subtracted. */
  sides: string[][];
}

export interface TensorTraits extends ViewTraits {
  _tensor: TensorState | { message?: string };
  _cells: CellWindow | null;
}

/** The largest window that the kernel sends. */
export const MAX_WINDOW = { rows: 48, columns: 24 };
