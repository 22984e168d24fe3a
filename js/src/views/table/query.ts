/** Parses a table's filter, and returns the rows that pass it in the chosen order. */

import { at, getOrCreate } from "../../shared/collections";
import type { TableColumn } from "./columns";

export interface Query {
  filter: string;
  sort?: { column: number; descending: boolean };
}

const NATURAL_ORDER = new Intl.Collator("en", { numeric: true });
const sortKeyCache = new WeakMap<TableColumn, Float64Array>();

export function runQuery(columns: TableColumn[], count: number, { filter, sort }: Query) {
  const terms = parseFilter(columns, filter);
  const all = new Uint32Array(count).map((_, row) => row);
  const rows = all.filter((row) => terms.every(({ test }) => test(row)));
  const column = sort && columns[sort.column];
  if (!column) return rows;
  const keys = sortKeys(column);
  const sign = sort.descending ? -1 : 1;
  // Missing values come last in either direction, and ties keep the table's order.
  return rows.sort((a, b) => {
    const [x, y] = [keys[a] as number, keys[b] as number];
    if (Number.isNaN(x) !== Number.isNaN(y)) return Number.isNaN(x) ? 1 : -1;
    return sign * (x - y) || a - b;
  });
}

/** Returns each row's sort key. Texts are in natural order: `layer.2` comes before `layer.10`. */
function sortKeys(column: TableColumn): Float64Array {
  const { labels, values } = column;
  if (!labels) return values;
  return getOrCreate(sortKeyCache, column, () => {
    const codes = [...labels.keys()].sort((a, b) =>
      NATURAL_ORDER.compare(at(labels, a), at(labels, b)),
    );
    const ranks = new Float64Array(labels.length);
    for (const [rank, code] of codes.entries()) ranks[code] = rank;
    return values.map((code) => ranks[code] ?? Number.NaN);
  });
}

type Test = (row: number) => boolean;

export interface Term {
  test: Test;
  /** A message for the user, if the term is probably a mistake. */
  problem?: string;
}

const SIGN = /\s*(<=|>=|!=|==|<|>|=|:)\s*/;
const EQUALITIES = ["=", "==", "!=", ":"];

export function parseFilter(columns: TableColumn[], filter: string): Term[] {
  const words = filter.replace(new RegExp(SIGN, "g"), "$1").match(/(?:"[^"]*"?|[^\s"])+/g) ?? [];
  return words.flatMap((word) => {
    const text = word.replace(/^-/, "").replaceAll('"', "").toLowerCase();
    const term = text ? parseTerm(columns, text) : undefined;
    if (!term) return []; // It is still being typed.
    return word.startsWith("-") ? { ...term, test: not(term.test) } : term;
  });
}

const never: Test = () => false;

function not(test: Test): Test {
  return (row) => !test(row);
}

function parseTerm(columns: TableColumn[], word: string): Term | undefined {
  const [name = "", sign = ""] = word.split(SIGN);
  const column = sign && columns.find((other) => other.name.toLowerCase() === name);
  if (!column) {
    const tests = columns.map((other) => textTest(other, (text) => text.includes(word)));
    // Cells may contain colons, so an unknown column is reported only if no cell has the text.
    const mistaken = name && sign && tests.every((test) => test === never);
    const problem = `There is no column “${name}”. Use ${columns.map((c) => c.name).join(", ")}.`;
    const test = (row: number) => tests.some((columnTest) => columnTest(row));
    return mistaken ? { test, problem } : { test };
  }
  const operand = word.slice(name.length + sign.length);
  if (!operand) return undefined;
  const term = (column.labels ? compareText : compareNumber)(column, sign, operand);
  return sign === "!=" ? { ...term, test: not(term.test) } : term;
}

function compareText(column: TableColumn, sign: string, operand: string): Term {
  if (!EQUALITIES.includes(sign)) {
    return { test: never, problem: `“${column.name}” holds text. Use :, = or !=.` };
  }
  const holds = (text: string) => (sign === ":" ? text.includes(operand) : text === operand);
  return { test: textTest(column, holds) };
}

function compareNumber({ values, format }: TableColumn, sign: string, operand: string): Term {
  const number = toNumber(operand);
  if (Number.isNaN(number)) return { test: never, problem: `“${operand}” is not a number.` };
  // A float32 stores 0.1 as a slightly different number, which must still count as equal.
  const narrowed = Number.isInteger(number) ? number : Math.fround(number);
  const equal = (value: number) => value === number || value === narrowed;
  // A value also equals the number that its cell shows. Formatting is slow, so only near ones try.
  const near = Math.max(0.5, Math.abs(number) / 100);
  const shown = (v: number) => Math.abs(v - number) <= near && toNumber(format(v)) === number;
  const holds = (value: number) => {
    if (EQUALITIES.includes(sign)) return equal(value) || shown(value);
    if (equal(value)) return sign.endsWith("=");
    return sign.startsWith("<") ? value < number : value > number;
  };
  return { test: (row) => holds(values[row] as number) };
}

function toNumber(text: string): number {
  const bare = text.replaceAll(",", "").replace("−", "-");
  return Number(bare.replace(/inf.*|∞/, "Infinity"));
}

function textTest({ labels = [], values }: TableColumn, holds: (text: string) => boolean): Test {
  const passed = labels.map((label) => holds(label.toLowerCase()));
  return passed.includes(true) ? (row) => passed[values[row] as number] ?? false : never;
}
