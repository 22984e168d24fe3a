import assert from "node:assert/strict";
import { test } from "node:test";
import { Scene } from "../../src/graph/layout/scene";
import { BoxTrace, traceFrom } from "../../src/graph/selection/tracing";
import { group, leaf, SIZES } from "../random";

/** `a` feeds `b` directly, and `c` by a lane that passes `b`. */
function fork() {
  const [a, b, c] = [leaf("a"), leaf("b"), leaf("c")];
  const root = group(
    [a, b, c],
    [[], [0], [1, 3], [2], []],
    [
      [0, 0, 1, 0, 0],
      [0, 0, 3, 0, 0],
      [3, 0, 2, 0, 0],
    ],
  );
  [a.readers, b.reads, c.reads] = [[b, c], [a], [a]];
  const { layout } = new Scene(root, SIZES);
  const ends = (found: BoxTrace) =>
    [...found.edges(root, layout)].map(({ wire }) => wire[2]).sort();
  return { a, b, c, ends };
}

test("a lane is traced only if it leads to a member", () => {
  const { a, b, c, ends } = fork();
  assert.deepEqual(ends(traceFrom([b], "upstream")), [1]);
  assert.deepEqual(ends(traceFrom([c], "upstream")), [2, 3]);
  assert.deepEqual(ends(traceFrom([a], "downstream")), [1, 2, 3]);
});

test("an edge from outside the trace is left out, unless its source is named", () => {
  const { a, b, ends } = fork();
  assert.deepEqual(ends(traceFrom([b], "downstream")), []);
  assert.deepEqual(ends(new BoxTrace(new Set([b]), new Set([a]))), [1]);
});
