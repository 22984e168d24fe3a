/** Which rows are shown, and in what order. */

import type { Column } from "./columns";
import { readFilter } from "./filter";

export interface Query {
  filter: string;
  sort?: { column: number; descending: boolean };
}

const natural = new Intl.Collator("en", { numeric: true });
const orders = new WeakMap<Column, Float64Array>();

export function runQuery(columns: Column[], count: number, { filter, sort }: Query): Uint32Array {
  const terms = readFilter(columns, filter);
  const all = new Uint32Array(count).map((_, row) => row);
  const rows = all.filter((row) => terms.every(({ test }) => test(row)));
  const column = sort && columns[sort.column];
  if (!column) return rows;
  const [keys, sign] = [sortKeys(column), sort.descending ? -1 : 1];
  // Missing values come last in either direction, and ties keep the table's order.
  return rows.sort((a, b) => {
    const [x, y] = [keys[a] as number, keys[b] as number];
    return +Number.isNaN(x) - +Number.isNaN(y) || sign * (x - y) || a - b;
  });
}

/** Texts sort as people count: `layer.2` comes before `layer.10`. */
function sortKeys(column: Column): Float64Array {
  const { labels, values } = column;
  if (!labels) return values;
  let keys = orders.get(column);
  if (!keys) {
    const ranks = new Float64Array(labels.length);
    [...labels.keys()]
      .sort((a, b) => natural.compare(labels[a] as string, labels[b] as string))
      .forEach((code, rank) => {
        ranks[code] = rank;
      });
    keys = values.map((code) => ranks[code] ?? Number.NaN);
    orders.set(column, keys);
  }
  return keys;
}
