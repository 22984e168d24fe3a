/** Which rows are shown, and in what order. */

import type { Column } from "./columns";

export interface Query {
  filter: string;
  sort?: { column: number; descending: boolean };
}

type Test = (row: number) => boolean;

const COMPARISONS: Record<string, (a: number, b: number) => boolean> = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "=": (a, b) => a === b,
  ":": (a, b) => a === b,
};
const SIGN = /\s*(<=|>=|<|>|=|:)\s*/;
const natural = new Intl.Collator("en", { numeric: true });
const orders = new WeakMap<Column, Float64Array>();

export function runQuery(columns: Column[], count: number, { filter, sort }: Query): Uint32Array {
  const words = filter.replace(new RegExp(SIGN, "g"), "$1").match(/(?:"[^"]*"?|[^\s"])+/g) ?? [];
  const tests = words.map((word) => parse(columns, word.replaceAll('"', "").toLowerCase()));
  const all = new Uint32Array(count).map((_, row) => row);
  const rows = all.filter((row) => tests.every((test) => test(row)));
  const column = sort && columns[sort.column];
  if (!column) return rows;
  const [keys, sign] = [sortKeys(column), sort.descending ? -1 : 1];
  // Missing values come last in either direction, and ties keep the table's order.
  return rows.sort((a, b) => {
    const [x, y] = [keys[a] as number, keys[b] as number];
    return +Number.isNaN(x) - +Number.isNaN(y) || sign * (x - y) || a - b;
  });
}

function parse(columns: Column[], word: string): Test {
  const [name = "", sign = ""] = word.split(SIGN);
  const column = sign && columns.find((other) => other.name.toLowerCase() === name);
  if (!column) {
    const tests = columns.map((other) => textTest(other, (text) => text.includes(word)));
    return (row) => tests.some((test) => test(row));
  }
  const operand = word.slice(name.length + sign.length);
  if (!operand) return () => true; // It is still being typed.
  if (column.labels) {
    return textTest(column, (text) => (sign === "=" ? text === operand : text.includes(operand)));
  }
  const number = Number(operand.replace("−", "-").replace(/inf.*|∞/, "Infinity"));
  return (row) => COMPARISONS[sign]?.(column.values[row] as number, number) ?? false;
}

function textTest({ labels = [], values }: Column, holds: (text: string) => boolean): Test {
  const passed = labels.map((label) => holds(label.toLowerCase()));
  return passed.includes(true) ? (row) => passed[values[row] as number] ?? false : () => false;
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
