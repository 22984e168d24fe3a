/** A canvas has no elements, so tests ask the view's root where things are drawn. */

import { cull } from "./cull";
import type { Timeline } from "./timeline";

export function probe({ scene, data }: Timeline) {
  const { clock, current, marked } = scene;
  const lines = scene.inSight();
  const bars: object[] = [];
  for (const line of lines) {
    const [{ row, height, track }, y] = [line, scene.top(line)];
    if (!row) continue;
    cull(
      row,
      clock.low,
      clock.perPixel,
      clock.end - clock.start,
      (left, right, first, last, at) => {
        const label = row.label[at] ?? 0;
        bars.push({
          ...{ name: data.labels.name[label], node: data.labels.nodes[label]?.[0] ?? null },
          ...{ track: track.name, spans: last - first, slot: scene.slots[label] },
          ...{ x: clock.start + left, y, width: right - left, height },
          marked: marked?.has(label) ?? false,
          current: current?.row === row && first <= current.index && current.index < last,
        });
      },
    );
  }
  const headers = lines
    .filter(({ row }) => !row)
    .map((line) => ({ name: line.track.name, y: scene.top(line) }));
  const window = [clock.low / data.ticks, clock.high / data.ticks];
  return { window, pixels: [clock.start, clock.end], headers, bars };
}
