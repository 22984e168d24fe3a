/** A table's columns, as `_views/table/wire.py` writes them. */

import { formatCount } from "../../shared/numbers";

/** A missing number is null, and an infinite one a string. A missing text has the code -1. */
export type WireColumn = { name: string } & (
  | { values: (number | string | null)[]; whole: boolean }
  | { labels: string[]; codes: number[] }
);

export interface TableColumn {
  name: string;
  /** Each row's number or, for texts, its index in `labels`. NaN is missing. */
  values: Float64Array;
  labels?: string[];
  format(value: number): string;
}

export function decodeColumn(wire: WireColumn): TableColumn {
  const { name } = wire;
  if ("labels" in wire) {
    const values = new Float64Array(wire.codes).map((code) => (code < 0 ? Number.NaN : code));
    return { name, values, labels: wire.labels, format: (code) => wire.labels[code] ?? "" };
  }
  const values = new Float64Array(wire.values.map((value) => Number(value ?? Number.NaN)));
  const digits = wire.whole ? formatCount : decimalFormat(values);
  const format = (value: number) => {
    if (Number.isNaN(value)) return "";
    if (Number.isFinite(value)) return digits(value).replace(/^-/, "−");
    return value < 0 ? "−∞" : "∞";
  };
  return { name, values, format };
}

/** Gives a column one number of decimals, and an exponent where a value would round to zero. */
function decimalFormat(values: Float64Array): (value: number) => string {
  const sizes = values.filter(Number.isFinite).map(Math.abs);
  const largest = sizes.reduce((most, size) => Math.max(most, size), 0);
  let places = 4;
  if (largest >= 10) places = 2;
  if (largest >= 1e4) places = 0;
  const options = { minimumFractionDigits: places, maximumFractionDigits: places };
  const plain = new Intl.NumberFormat("en", options);
  return (value) => {
    const size = Math.abs(value);
    const fits = size === 0 || size >= Math.min(1, 10 ** (1 - places));
    return fits && size < 1e12 ? plain.format(value) : value.toExponential(2);
  };
}

export function cellText(column: TableColumn, row: number): string {
  return column.format(column.values[row] ?? Number.NaN);
}
