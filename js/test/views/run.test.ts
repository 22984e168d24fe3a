import assert from "node:assert/strict";
import { test } from "node:test";
import type { Scale } from "../../src/graph/wire";
import { at } from "../../src/shared/collections";
import { changesAlong } from "../../src/views/run/graphs/changes";
import { MatchRoutes } from "../../src/views/run/graphs/match-routes";
import { shareScales } from "../../src/views/run/graphs/shared-scales";
import type { Change, ScaledOverlay, WireLink } from "../../src/views/run/wire";
import { seeded } from "../random";

/** A link between two graphs whose nodes are given as names, of which equal ones match. */
function link(pair: [number, number], first: number[], second: number[]): WireLink {
  const steps = (source: number[], target: number[]) => {
    let last = 0;
    return source.map((name) => {
      const [place, before] = [target.indexOf(name), last];
      if (place < 0) return [];
      last = place;
      return [place - before];
    });
  };
  const changes = [
    ...first.flatMap((n, i): Change[] => (second.includes(n) ? [] : [["removed", i, null, ""]])),
    ...second.flatMap((n, i): Change[] => (first.includes(n) ? [] : [["added", null, i, ""]])),
  ];
  return {
    pair,
    forward: steps(first, second),
    backward: steps(second, first),
    changes,
    notes: [],
  };
}

test("by way of neighbours, counterparts and changes are those of a direct match", () => {
  for (let seed = 1; seed <= 40; seed++) {
    const random = seeded(seed);
    const graphs = [[0, 1, 2, 3, 4, 5, 6, 7]];
    const routes = new MatchRoutes();
    for (let step = 1; step < 9; step++) {
      const next = at(graphs, step - 1).filter(() => random(8) > 0);
      next.splice(random(next.length + 1), 0, 100 + step);
      graphs.push(next);
      routes.add(link([step - 1, step], at(graphs, step - 1), next));
    }
    const all = graphs.map((_, drawing) => ({ drawing, name: "" }));
    const [from, to] = [random(4), 4 + random(5)];
    const stages = all.slice(from, to + 1);
    const [first, last] = [at(graphs, from), at(graphs, to)];
    const places = (a: number[], b: number[]) =>
      a.map((name) => (b.includes(name) ? [b.indexOf(name)] : []));
    assert.deepEqual(routes.counterparts(from, to, first.length, stages), places(first, last));
    assert.deepEqual(routes.counterparts(to, from, last.length, stages), places(last, first));
    const marks = (changes: Change[] = []) => changes.map((c) => c.slice(0, 3).join()).sort();
    assert.deepEqual(
      marks(changesAlong(routes.through(stages) ?? [])),
      marks(link([from, to], first, last).changes),
    );
  }
});

test("an op that is fused on the way is not taken for the op that took it in", () => {
  const routes = new MatchRoutes();
  routes.add({ pair: [0, 1], forward: [[0], [0]], backward: [[0, 1]], changes: [], notes: [] });
  routes.add({ pair: [1, 2], forward: [[0, 1]], backward: [[0], [0]], changes: [], notes: [] });
  assert.deepEqual(routes.counterparts(0, 2, 2, []), [[0], []]);
});

function colouring(scale: Partial<Scale>, values: (number | null)[]): ScaledOverlay {
  const rest = { description: "", log: false, rest: "", ranked: false, digits: 3, series: "" };
  const numbers = { name: "x", unit: "", good: 0, bad: 1, categories: null, slots: [] };
  const texts = { fields: [], label: [], tooltip: [], column: null };
  const layer = { name: "x", nodes: [...values.keys()], values, ...texts };
  return { scale: { ...rest, ...numbers, ...scale }, layer };
}

test("a category keeps its name and has one colour in every pane", () => {
  const { scales, sheets } = shareScales([
    [colouring({ categories: ["a", "b"], slots: [0, 1] }, [0, 1])],
    [colouring({ categories: ["c", "a"], slots: [0, 1] }, [0, 1, null])],
  ]);
  assert.deepEqual(scales[0]?.categories, ["a", "b", "c"]);
  assert.deepEqual(scales[0]?.slots, [0, 1, 2]);
  assert.deepEqual(sheets[0]?.[1]?.[0]?.values, [2, 0, null]);
});

test("numbers share a scale only where they mean the same", () => {
  const { scales } = shareScales([
    [colouring({ good: 9, bad: 2 }, [])],
    [colouring({ good: 5, bad: 1 }, [])],
    [colouring({ good: 5, bad: 1, unit: "ms" }, [])],
  ]);
  assert.deepEqual(
    scales.map(({ name, good, bad }) => `${name} ${good} ${bad}`),
    ["x 9 1", "x #2 5 1"],
  );
});
