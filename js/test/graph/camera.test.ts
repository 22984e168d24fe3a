import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera, READABLE_SCALE } from "../../src/graph/navigation/camera";

const TALL = { width: 200, height: 4000 };

function camera(): Camera {
  const made = Object.assign(new Camera(), { width: 600, height: 400 });
  made.fitReadably(TALL);
  return made;
}

test("fit shows everything, unless it is asked to stay readable", () => {
  const whole = camera();
  whole.fit(TALL);
  assert.ok(whole.area.height >= TALL.height);
  assert.equal(camera().scale, READABLE_SCALE);
  assert.ok(camera().area.y <= 0);
});

test("a first view shrinks a little to show whole rows, or else starts at their left", () => {
  const view = camera();
  view.fitReadably({ ...TALL, width: 800 });
  assert.ok(view.area.x <= 0 && view.area.x + view.area.width >= 800);
  view.fitReadably({ ...TALL, width: 2000 });
  assert.ok(view.area.x <= 0 && view.scale === READABLE_SCALE);
});

test("zooming keeps the point under the pointer", () => {
  const view = camera();
  const pointer = { x: 120, y: 300, width: 0, height: 0 };
  const before = view.toScene(pointer);
  view.zoom(2, pointer.x, pointer.y, TALL);
  const after = view.toScene(pointer);
  assert.equal(view.scale, 2 * READABLE_SCALE);
  assert.ok(Math.hypot(after.x - before.x, after.y - before.y) < 1e-9);
});

test("scrolling gives up at either end, so that the page can take over", () => {
  const view = camera();
  assert.deepEqual(
    [-100, 1e6, 100].map((dy) => view.scroll(0, dy, TALL)),
    [false, true, false],
  );
});

test("dragging cannot lose the graph", () => {
  const view = camera();
  view.drag(1e6, -1e6, TALL);
  assert.ok(view.area.x + view.area.width > 0 && view.area.y < TALL.height);
});

test("showing a box moves the camera only if it must", () => {
  const view = camera();
  const { y } = view;
  view.show({ x: 0, y: 100, width: 100, height: 40 });
  assert.equal(view.y, y);
  view.show({ x: 0, y: 3000, width: 100, height: 40 });
  assert.ok(view.area.y < 3000 && view.area.y + view.area.height > 3040);
});
