import assert from "node:assert/strict";
import { test } from "node:test";
import { cellText, decodeColumn } from "../../src/views/table/columns";
import { parseFilter, type Query, runQuery } from "../../src/views/table/query";

const columns = [
  decodeColumn({ name: "node", labels: ["fc.10", "fc.2", "my norm"], codes: [0, 1, -1, 2] }),
  decodeColumn({ name: "sqnr_db", values: [31.5, null, "-Infinity", 1e-7], whole: false }),
];
const rows = (query: Partial<Query>) => [...runQuery(columns, 4, { filter: "", ...query })];

test("texts sort as people count, and missing values come last both ways", () => {
  assert.deepEqual(rows({ sort: { column: 0, descending: false } }), [1, 0, 3, 2]);
  assert.deepEqual(rows({ sort: { column: 1, descending: false } }), [2, 3, 0, 1]);
  assert.deepEqual(rows({ sort: { column: 1, descending: true } }), [0, 3, 2, 1]);
});

test("a filter takes words, columns and comparisons, and all must hold", () => {
  assert.deepEqual(rows({ filter: "FC" }), [0, 1]);
  assert.deepEqual(rows({ filter: 'node:"my n"' }), [3]);
  assert.deepEqual(rows({ filter: "node=fc.1" }), []);
  assert.deepEqual(rows({ filter: "sqnr_db < 20" }), [2, 3]);
  assert.deepEqual(rows({ filter: "sqnr_db=-inf" }), [2]);
  assert.deepEqual(rows({ filter: "fc sqnr_db>=31.5" }), [0]);
});

test("a word or a comparison can be turned round", () => {
  assert.deepEqual(rows({ filter: "-fc" }), [2, 3]);
  assert.deepEqual(rows({ filter: "-node:fc.2 -" }), [0, 2, 3]);
  assert.deepEqual(rows({ filter: "node != fc.2" }), [0, 2, 3]);
  assert.deepEqual(rows({ filter: "sqnr_db!=31.5" }), [1, 2, 3]);
});

test("a number equals what its cell shows, and a float32 what it was rounded from", () => {
  const values = [Math.fround(0.1), 0.123456, 0.99999];
  const numbers = [decodeColumn({ name: "v", values, whole: false })];
  const wanted = { "=0.1": [0], "<=0.1": [0], ">0.1": [1, 2], "=0.1235": [1], "<1": [0, 1, 2] };
  for (const [filter, found] of Object.entries(wanted)) {
    assert.deepEqual([...runQuery(numbers, 3, { filter: `v${filter}` })], found, filter);
  }
});

test("a filter that cannot be meant says why", () => {
  const problem = (filter: string) => parseFilter(columns, filter)[0]?.problem;
  assert.equal(problem("nde:fc"), "There is no column “nde”. Use node, sqnr_db.");
  assert.equal(problem("sqnr_db>abc"), "“abc” is not a number.");
  assert.equal(problem("node<3"), "“node” holds text. Use :, = or !=.");
  assert.equal(problem("absent"), undefined);
});

test("a small number is never shown as zero", () => {
  const [, numbers] = columns;
  assert.ok(numbers);
  const texts = [0, 1, 2, 3].map((row) => cellText(numbers, row));
  assert.deepEqual(texts, ["31.50", "", "−∞", "1.00e-7"]);
});
