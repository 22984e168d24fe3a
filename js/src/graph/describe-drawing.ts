/** Implements a graph's `probe()`. A canvas has no elements that tests and scripts could query. */

import { at } from "../shared/collections";
import { borderCrossings } from "./delegate-borders";
import { edgePoints } from "./draw/edges";
import { isPill } from "./draw/labels";
import { colourOf } from "./overlays/overlay";
import type { GraphPane } from "./pane";

/** Lists the boxes and edges outside closed groups, with their positions in the window. */
export function describePane(pane: GraphPane) {
  const { selection, overlays, scene, camera } = pane;
  const origin = pane.surface.canvas.getBoundingClientRect();
  const shown = scene.within();
  const boxes = shown.map((placed) => {
    const { box } = placed;
    const { x, y, width, height } = camera.toCanvas(placed);
    const value = overlays.colour?.byBox.get(box)?.value ?? null;
    const scale = value === null ? undefined : overlays.colour?.scale;
    return {
      name: box.name,
      kind: box.kind,
      node: box.node?.id ?? null,
      x: origin.x + x,
      y: origin.y + y,
      width,
      height,
      open: !!placed.layout,
      selected: selection.selected.has(box),
      current: selection.subjects[0] === box,
      faded: !!selection.trace && !selection.trace.boxes.has(box),
      inSight: x >= 0 && y >= 0 && x + width <= camera.width && y + height <= camera.height,
      value: scale?.categories?.[value ?? 0] ?? value,
      colour: scale ? colourOf(pane.theme, scale, value ?? 0) : null,
      tag: pane.labels.of(box).tag,
      badge: placed.layout || isPill(box) ? null : (pane.labels.badge(box)?.text ?? null),
      captions: placed.layout ? [] : pane.labels.captions(box),
    };
  });
  const groups = [scene.placedRoot, ...shown];
  const edges = groups.flatMap((group) =>
    (group.layout?.edges ?? []).map((edge) => {
      const [x, y] = at(edgePoints(edge), 7);
      const middle = camera.toCanvas({ x: group.x + x, y: group.y + y, width: 0, height: 0 });
      const ends = { source: edge.source.node?.id ?? null, target: edge.target?.node?.id ?? null };
      return { ...ends, x: origin.x + middle.x, y: origin.y + middle.y };
    }),
  );
  const crossed = groups.flatMap(borderCrossings).map(({ edge }) => edge.source.node?.id);
  const hits = pane.searchHits.map((node) => node.id);
  return { scale: camera.scale, boxes, edges, crossed, hits, shapes: pane.shapes };
}
