import assert from "node:assert/strict";
import { test } from "node:test";
import { at } from "../../src/shared/collections";
import { forEachBar } from "../../src/views/timeline/draw/tiles";
import { SpanMatches } from "../../src/views/timeline/spans/matches";
import { totalsByLabel, totalsByName } from "../../src/views/timeline/spans/totals";
import { labelOf, type SpanRef, startOf, tracksOf } from "../../src/views/timeline/spans/tracks";
import type { SpanLabels } from "../../src/views/timeline/wire";
import { type Random, seeded } from "../random";

const names = ["a", "b", "a", "scope", "summary"];
const blank = names.map(() => "");
const labels: SpanLabels = {
  name: names,
  role: ["kernel", "kernel", "kernel", "scope", "summary"],
  level: [2, 3, 3, 1, 0],
  ...{
    node: blank,
    module: blank,
    op: blank,
    backend: blank,
    method: blank,
    nodes: names.map(() => []),
  },
};

/** Spans that nest, cross, touch or last no time, on three tracks. */
function randomTrace(random: Random, length: number, most: number) {
  const spans = [0, 1, 2].flatMap((track) => {
    const made = Array.from({ length: random(most) }, () => {
      const start = random(length);
      return {
        track,
        start,
        end: start + random(1 + random(1 + random(length))),
        label: random(5),
      };
    });
    const ends: number[] = [];
    let previous = { start: -1, row: 0 };
    return made
      .sort((a, b) => a.start - b.start || b.end - a.end)
      .map((span) => {
        let row = span.start === previous.start ? previous.row + 1 : 0;
        while ((ends[row] ?? 0) > span.start) row++;
        ends[row] = span.end;
        previous = { start: span.start, row };
        return { ...span, row };
      });
  });
  const columns = {
    start: Float64Array.from(spans, ({ start }) => start),
    end: Float64Array.from(spans, ({ end }) => end),
    label: Int32Array.from(spans, ({ label }) => label),
    row: Int32Array.from(spans, ({ row }) => row),
  };
  const tracks = [0, 1, 2].map((id) => {
    return {
      name: "",
      thread: id,
      unit: "us" as const,
      count: spans.filter((s) => s.track === id).length,
    };
  });
  return {
    spans,
    columns,
    shown: (depth: string | number) => tracksOf({ tracks, labels }, columns, "us", depth),
  };
}

test("totals give each tick of a track to one span, at any depth", () => {
  for (let seed = 0; seed < 300; seed++) {
    const random = seeded(seed);
    const { spans, columns, shown } = randomTrace(random, 60, 25);
    const depth = at(["kernel", "operator", 2], seed % 3);
    const drawn = spans.filter(({ row, label }) =>
      depth === 2 ? row < 2 : depth === "kernel" || at(labels.level, label) < 3,
    );
    const low = random(60);
    const high = low + 1 + random(70);
    const expected = names.map(() => 0);
    for (let tick = low; tick < high; tick++) {
      for (const track of [0, 1, 2]) {
        const owner = drawn.findLast(
          (s) => s.track === track && s.label < 4 && s.start <= tick && tick < s.end,
        );
        if (owner) expected[owner.label] = at(expected, owner.label) + 1;
      }
    }
    const found = totalsByLabel(shown(depth), columns, labels.role, [low, high]);
    assert.deepEqual([...found.own], expected, `seed ${seed}`);
    const a = totalsByName(found, labels).find((total) => names[at(total.labels, 0)] === "a");
    assert.equal(a?.own ?? 0, at(expected, 0) + at(expected, 2));
  }
});

test("culling puts each span in sight in one bar, at its place, and bars never overlap", () => {
  for (let seed = 0; seed < 300; seed++) {
    const random = seeded(seed);
    const [low, perPixel, width] = [random(4000), (1 + random(4000)) / 97, 1 + random(200)];
    const place = (time = 0) => time / perPixel - Math.floor(low / perPixel);
    for (const row of randomTrace(random, 5000, 200)
      .shown("kernel")
      .flatMap(({ rows }) => rows)) {
      const seen: number[] = [];
      let free = 0;
      forEachBar(row, low, perPixel, width, (left, right, first, last, shown, cover) => {
        assert.ok(free <= left && left < right && right <= width, `seed ${seed}`);
        assert.ok(first <= shown && shown < last && cover >= 0 && cover <= 1, `seed ${seed}`);
        free = right;
        for (let index = first; index < last; index++) {
          seen.push(index);
          assert.ok(Math.abs(Math.max(place(row.start[index]), 0) - left) <= 1, `seed ${seed}`);
          assert.ok(Math.min(place(row.end[index]), width) - right < 2, `seed ${seed}`);
        }
      });
      // The last pixel may be taken before a long span gets to it.
      const visible = [...row.start.keys()].filter(
        (i) => place(row.end[i]) > 0 && place(row.start[i]) < width - 1,
      );
      assert.deepEqual(
        seen.filter((index) => visible.includes(index)),
        visible,
        `seed ${seed}`,
      );
    }
  }
});

test("stepping through matches meets each once, in order of time", () => {
  for (let seed = 0; seed < 100; seed++) {
    const { spans, shown } = randomTrace(seeded(seed), 30, 30);
    const [tracks, matches] = [shown("kernel"), new SpanMatches(labels, (label) => label < 2)];
    const wanted = spans
      .filter(({ label }) => label < 2)
      .sort((a, b) => a.start - b.start || a.track - b.track || a.row - b.row);
    assert.equal(matches.count(tracks), wanted.length);
    wanted.forEach(({ track, start, label }, rank) => {
      const spot = matches.at(tracks, rank) as SpanRef;
      assert.deepEqual([spot.track.id, startOf(spot), labelOf(spot)], [track, start, label]);
      assert.equal(matches.rank(tracks, spot), rank);
    });
  }
});

test("the search finds a span by the title and the node that it shows", () => {
  const shown: SpanLabels = {
    ...labels,
    node: ["aten_mm_3", "", "", "call_delegate_1", ""],
    module: ["", "stem.first", "", "", ""],
    op: ["", "conv", "", "", ""],
  };
  const found = (text: string) =>
    [...names.keys()].filter((n) => SpanMatches.of(shown, text)?.has(n));
  assert.deepEqual(found("aten_mm_3"), [0]);
  assert.deepEqual(found("stem.first · conv"), [1]);
  assert.deepEqual(found("…first"), [1]);
  assert.deepEqual(found("call_delegate_1"), [3]);
});
