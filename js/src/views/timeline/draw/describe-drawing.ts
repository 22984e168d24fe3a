/** Implements the timeline's `probe()`. A canvas has no elements that tests could query. */

import type { Timeline } from "../timeline";
import { type BarVisitor, forEachBar } from "./tiles";

export function describeTimeline({ scene, data }: Timeline) {
  const { axis, current, selected: marked } = scene;
  const lines = scene.visibleLines();
  const bars: object[] = [];
  for (const line of lines) {
    const { row, height, track } = line;
    const y = scene.top(line);
    if (!row) continue;
    const addBar: BarVisitor = (left, right, first, last, shown) => {
      const label = row.label[shown] ?? 0;
      bars.push({
        name: data.labels.name[label],
        node: data.labels.nodes[label]?.[0] ?? null,
        track: track.name,
        spans: last - first,
        slot: scene.slots[label],
        x: axis.start + left,
        y,
        width: right - left,
        height,
        marked: marked?.has(label) ?? false,
        current: current?.row === row && first <= current.index && current.index < last,
      });
    };
    forEachBar(row, axis.low, axis.perPixel, axis.end - axis.start, addBar);
  }
  const headers = lines
    .filter(({ row }) => !row)
    .map((line) => ({ name: line.track.name, y: scene.top(line) }));
  const window = [axis.low / data.ticks, axis.high / data.ticks];
  return { window, pixels: [axis.start, axis.end], headers, bars };
}
