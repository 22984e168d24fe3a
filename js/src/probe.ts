/** A canvas has no elements to query, so browser tests and scripts ask the view's root for this. */

import type { Pane } from "./pane";

/** Every box that is not inside a closed group, with its place in the browser's window. */
export function probe(pane: Pane) {
  const { camera, canvas } = pane.viewport;
  const origin = canvas.getBoundingClientRect();
  const selected = new Set(pane.selection.map((node) => node.box));
  const boxes = pane.scene.within().map((placed) => {
    const { box } = placed;
    const { x, y, width, height } = camera.toCanvas(placed);
    return {
      ...{ name: box.name, kind: box.kind, node: box.node?.id ?? null },
      ...{ x: origin.x + x, y: origin.y + y, width, height },
      open: !!placed.frame,
      selected: selected.has(box),
      inSight: x >= 0 && y >= 0 && x + width <= camera.width && y + height <= camera.height,
      value: pane.layer?.byBox.get(box)?.value ?? null,
    };
  });
  return { scale: camera.scale, boxes };
}
