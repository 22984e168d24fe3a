import assert from "node:assert/strict";
import { test } from "node:test";
import type { Edge, Frame } from "../src/layout/frame";
import { Scene } from "../src/layout/scene";
import { unfold } from "../src/layout/unfold";
import { at, overlaps, type Rect } from "../src/util";
import { chain, descendants, leaf, randomGroup, SIZES, seeded } from "./random";

function randomScene(seed: number): Scene {
  const random = seeded(seed);
  const scene = new Scene(randomGroup(random, 2), SIZES);
  for (const box of descendants(scene.root)) scene.setOpen(box, random(4) > 0);
  return scene;
}

function forRandomFrames(check: (frame: Frame, seed: string) => void): void {
  for (let seed = 0; seed < 200; seed++) {
    const scene = randomScene(seed);
    const frames = [scene.frame, ...scene.within().flatMap((placed) => placed.frame ?? [])];
    for (const frame of frames) check(frame, `seed ${seed}`);
  }
}

/** Rectangles that together cover the edge. */
function cover({ x1, y1, top, bottom, x2, y2 }: Edge): Rect[] {
  return [
    { x: x1, y: y1, width: 0, height: top - y1 },
    { x: Math.min(x1, x2), y: top, width: Math.abs(x2 - x1), height: bottom - top },
    { x: x2, y: bottom, width: 0, height: y2 - bottom },
  ];
}

const near = (a: number, b: number) => Math.abs(a - b) < 1e-6;
const leaves = (count: number) => Array.from({ length: count }, (_, i) => leaf("x".repeat(i)));

test("boxes stay inside their group and off each other", () => {
  forRandomFrames(({ children, width, height }, seed) => {
    children.forEach((a, index) => {
      assert.ok(a.x > 0 && a.y > 0 && a.x + a.width < width && a.y + a.height < height, seed);
      for (const b of children.slice(0, index)) assert.ok(!overlaps(a, b), seed);
    });
  });
});

test("no edge runs through a box", () => {
  forRandomFrames(({ children, edges }, seed) => {
    for (const piece of edges.flatMap(cover)) {
      assert.ok(!children.some((box) => overlaps(piece, box)), seed);
    }
  });
});

test("edges meet an open group at its ports", () => {
  forRandomFrames(({ children, edges }, seed) => {
    for (const { frame, x, y, height } of children) {
      for (const port of frame?.entries ?? []) {
        assert.ok(
          edges.some((edge) => near(edge.x2, x + port) && edge.y2 === y),
          seed,
        );
      }
      for (const port of frame?.exits ?? []) {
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
  const boxes = scene.within().filter((placed) => !placed.frame);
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
    unfold(scene, 1000, height);
    assert.equal(scene.open.size, open);
  }
});
