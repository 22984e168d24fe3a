/** A canvas has no elements, so tests ask the view's root where things are drawn. */

import type { Timeline } from "../timeline";
import { forEachBar } from "./tiles";

export function describeTimeline({ scene, data }: Timeline) {
  const { axis, current, marked } = scene;
  const lines = scene.visibleLines();
  const bars: object[] = [];
  for (const line of lines) {
    const [{ row, height, track }, y] = [line, scene.top(line)];
    if (!row) continue;
    forEachBar(
      row,
      axis.low,
      axis.perPixel,
      axis.end - axis.start,
      (left, right, first, last, at) => {
        const label = row.label[at] ?? 0;
        bars.push({
          ...{ name: data.labels.name[label], node: data.labels.nodes[label]?.[0] ?? null },
          ...{ track: track.name, spans: last - first, slot: scene.slots[label] },
          ...{ x: axis.start + left, y, width: right - left, height },
          marked: marked?.has(label) ?? false,
          current: current?.row === row && first <= current.index && current.index < last,
        });
      },
    );
  }
  const headers = lines
    .filter(({ row }) => !row)
    .map((line) => ({ name: line.track.name, y: scene.top(line) }));
  const window = [axis.low / data.ticks, axis.high / data.ticks];
  return { window, pixels: [axis.start, axis.end], headers, bars };
}
