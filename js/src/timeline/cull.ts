/** Level of detail: a row becomes at most one bar for each pixel, however many spans it has. */

import { firstFrom, type Row } from "./tracks";

/**
 * Gets the pixels from `left` up to `right`, which stand for the spans from `first` up to `last`.
 * `shown` is the one whose colour they take, and `cover` how much of them is filled.
 */
export type Visit = (
  left: number,
  right: number,
  first: number,
  last: number,
  shown: number,
  cover: number,
) => void;

/** Pixel 0 is the one that holds `low`. Pixels are fixed in time, so a pan does not shimmer. */
export function cull(row: Row, low: number, perPixel: number, width: number, visit: Visit): void {
  const { start, end, busy } = row;
  const origin = Math.floor(low / perPixel);
  let first = firstFrom(end, origin * perPixel);
  let free = 0;
  while (first < start.length) {
    const left = Math.max(Math.floor((start[first] ?? 0) / perPixel) - origin, free);
    if (left >= width) return;
    const right = Math.floor((end[first] ?? 0) / perPixel) - origin;
    if (right - left > 1) {
      free = Math.min(right, width);
      visit(left, free, first, first + 1, first, 1);
      first++;
      continue;
    }
    let last = firstFrom(start, (origin + left + 1) * perPixel, first + 1);
    // A long span that begins in this pixel gets a bar of its own.
    if (last - first > 1 && Math.floor((end[last - 1] ?? 0) / perPixel) - origin - left > 2) last--;
    const before = busy[first] ?? 0;
    const filled = (busy[last] ?? 0) - before;
    // The span at the middle of the busy time, so that colours appear as often as they take time.
    const shown = last - first > 1 ? firstFrom(busy, before + filled / 2, first + 1) - 1 : first;
    free = left + 1;
    visit(left, free, first, last, shown, Math.min(filled / perPixel, 1));
    first = last;
  }
}
