import assert from "node:assert/strict";
import { test } from "node:test";
import { type GroupLayout, layOutGroup } from "../../src/graph/layout/group-layout";
import { openInitialGroups } from "../../src/graph/layout/initial-groups";
import { Scene } from "../../src/graph/layout/scene";
import type { Wire } from "../../src/graph/wire";
import { at } from "../../src/shared/collections";
import { overlaps } from "../../src/shared/geometry";
import { chain, descendants, group, leaf, randomGroup, SIZES, seeded } from "../random";
import { chainLinks, crossings, overlapping, piercing } from "./layout-faults";

function randomScene(seed: number): Scene {
  const random = seeded(seed);
  const scene = new Scene(randomGroup(random, 2), SIZES);
  for (const box of descendants(scene.root)) scene.setOpen(box, random(4) > 0);
  return scene;
}

function forRandomFrames(check: (layout: GroupLayout, seed: string) => void): void {
  for (let seed = 0; seed < 200; seed++) {
    const scene = randomScene(seed);
    const frames = [scene.layout, ...scene.within().flatMap((placed) => placed.layout ?? [])];
    for (const layout of frames) check(layout, `seed ${seed}`);
  }
}

const near = (a: number, b: number) => Math.abs(a - b) < 1e-6;
const leaves = (count: number) => Array.from({ length: count }, (_, i) => leaf("x".repeat(i)));

test("boxes stay inside their group and off each other", () => {
  forRandomFrames((layout, seed) => assert.equal(overlapping(layout), 0, seed));
});

test("no edge runs through a box", () => {
  forRandomFrames((layout, seed) => assert.equal(piercing(layout), 0, seed));
});

test("each kind of fault is counted when it is there", () => {
  const root = chain(leaves(3));
  const { layout } = new Scene(root, SIZES);
  const [first, second] = [at(layout.children, 0), at(layout.children, 1)];
  const edge = at(layout.edges, 1);
  assert.equal(overlapping({ ...layout, children: [first, { ...second, y: first.y }] }), 1);
  assert.equal(piercing({ ...layout, edges: [{ ...edge, y2: second.y + 5 }] }), 1);
  const slanted = [-5, 5].map((dx) => ({ ...edge, x1: edge.x1 + dx, x2: edge.x2 - dx }));
  assert.equal(crossings({ ...layout, edges: slanted }), 1);
  assert.ok(root.plan);
  assert.deepEqual(chainLinks({ ...layout, edges: slanted.slice(1) }, root.plan), [false]);
});

test("the data's path is straight, and a weight joins it from the side", () => {
  const wires: Wire[] = [
    [3, 0, 1, 0, 0],
    [0, 0, 2, 0, 0],
    [1, 0, 2, 1, 0],
  ];
  const { layout } = new Scene(group(leaves(3), [[3], [0, 1], [2], []], wires), SIZES);
  const straight = layout.edges.filter((edge) => near(edge.x1, edge.x2));
  assert.deepEqual(
    straight.map((edge) => edge.wire[0]),
    [3, 1],
  );
});

test("edges meet an open group at its ports", () => {
  forRandomFrames(({ children, edges }, seed) => {
    for (const { layout, x, y, height } of children) {
      for (const port of layout?.entries ?? []) {
        assert.ok(
          edges.some((edge) => near(edge.x2, x + port) && edge.y2 === y),
          seed,
        );
      }
      for (const port of layout?.exits ?? []) {
        assert.ok(
          edges.some((edge) => near(edge.x1, x + port) && edge.y1 === y + height),
          seed,
        );
      }
    }
  });
});

test("a chain is straight through nested groups", () => {
  const scene = new Scene(
    chain([leaf("a"), chain([chain(leaves(3)), leaf("b")]), leaf("c")]),
    SIZES,
  );
  for (const box of descendants(scene.root)) scene.setOpen(box, true);
  const boxes = scene.within().filter((placed) => !placed.layout);
  assert.equal(boxes.length, 6);
  assert.equal(new Set(boxes.map(({ x, width }) => x + width / 2)).size, 1);
});

test("the picture depends on what is open, not on how it came to be", () => {
  for (let seed = 0; seed < 30; seed++) {
    const scene = randomScene(seed);
    for (const box of descendants(scene.root)) {
      scene.locate(box);
      scene.setOpen(box, !scene.open.has(box));
    }
    const fresh = new Scene(scene.root, SIZES);
    for (const box of scene.open) fresh.setOpen(box, true);
    const places = (s: Scene) => s.within().map(({ x, y, width, height }) => [x, y, width, height]);
    assert.deepEqual(places(scene), places(fresh));
  }
});

test("culling keeps exactly the boxes that touch the area", () => {
  const area = { x: 100, y: 100, width: 300, height: 200 };
  for (let seed = 0; seed < 30; seed++) {
    const scene = randomScene(seed);
    const expected = scene.within().filter((placed) => overlaps(placed, area));
    assert.deepEqual(
      scene.within(area).map(({ x, y }) => [x, y]),
      expected.map(({ x, y }) => [x, y]),
    );
  }
});

test("a hidden box is located at the closed group that stands for it", () => {
  const inner = chain(leaves(2));
  const scene = new Scene(chain([leaf("a"), inner]), SIZES);
  const hidden = at(inner.children, 1);
  assert.equal(scene.locate(hidden).y, scene.locate(inner).y);
  scene.reveal(hidden);
  assert.ok(scene.locate(hidden).y > scene.locate(inner).y);
});

test("the first view opens wrappers always, and like blocks together if they fit", () => {
  for (const [height, open] of [
    [100, 2],
    [700, 2],
    [5000, 6],
  ] as const) {
    const wrapper = chain([5, 5, 5, 5].map((count) => chain(leaves(count))));
    const scene = new Scene(chain([wrapper, leaf("head")]), SIZES);
    openInitialGroups(scene, 1000, height);
    assert.equal(scene.open.size, open);
  }
});

test("a block stays closed while its like are hidden in ranges", () => {
  const block = () => Object.assign(chain(leaves(6)), { type: "Block" });
  const range = () => Object.assign(chain([leaf("pool"), block()]), { kind: "range" as const });
  const scene = new Scene(chain([block(), range(), range(), range(), range(), range()]), SIZES);
  openInitialGroups(scene, 1000, 800);
  assert.equal(scene.open.size, 1);
});

test("a block that reuses another's geometry is laid out as it would be alone", () => {
  const [first, ...others] = ["abc", "xyz", "longer"].map((name) => chain([leaf(name), leaf("z")]));
  assert.ok(first?.plan);
  for (const block of others) block.plan = first.plan;
  const scene = new Scene(chain([first, ...others]), SIZES);
  for (const block of scene.root.children) scene.setOpen(block, true);
  const outline = ({ children, edges, ...rest }: GroupLayout) => [
    rest,
    children.map((placed) => ({ ...placed, box: placed.box.name })),
    edges.map((edge) => ({ ...edge, source: edge.source.name, target: edge.target?.name })),
  ];
  for (const { box, layout } of scene.layout.children) {
    assert.ok(layout);
    assert.deepEqual(outline(layout), outline(layOutGroup(box, first.plan, [], SIZES)));
  }
});
