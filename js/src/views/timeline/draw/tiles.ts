/** Pieces of rows as lines of pixels. They outlast a pan, so a frame works out only what is new. */

import { getOrCreate } from "../../../shared/collections";
import type { Theme } from "../../../shared/theme";
import type { TimelineScene } from "../scene";
import { lowerBound, type SpanRow } from "../spans/tracks";
import { barColours, COVERAGE_STEPS } from "./colours";

export const TILE_WIDTH = 128;
export const MIN_LABELLED_WIDTH = 40;
/** A tile is culled with this much more at each side, so that its edges do not show in bars. */
const BLEED = 8;
const MAX_CACHED_TILES = 8000;

export interface PixelTile {
  fill: Uint32Array;
  /** What underlines the selected spans. */
  marks: Uint32Array;
  /** The spans that have room for a name. */
  long: number[];
}

export class TileCache {
  perPixel = 0;
  readonly #tiles = new Map<SpanRow, Map<number, PixelTile>>();
  #count = 0;
  #inputs: unknown[] = [];

  /** Forgets the tiles if they no longer show the scene. */
  dropIfStale({ axis, tracks, slots, found, marked }: TimelineScene, theme: Theme): void {
    const look = [tracks, slots, found, marked, theme];
    // A pan changes the scale by a rounding.
    const scaled = Math.abs(this.perPixel / axis.perPixel - 1) > 1e-4;
    if (
      scaled ||
      this.#count > MAX_CACHED_TILES ||
      look.some((part, at) => part !== this.#inputs[at])
    ) {
      this.#tiles.clear();
      [this.#count, this.#inputs, this.perPixel] = [0, look, axis.perPixel];
    }
  }

  /** Tile 0 begins at time 0. */
  get(scene: TimelineScene, theme: Theme, row: SpanRow, place: number): PixelTile {
    const tiles = getOrCreate(this.#tiles, row, () => new Map<number, PixelTile>());
    return getOrCreate(tiles, place, () => this.#make(scene, theme, row, place));
  }

  #make(
    { slots, found, marked }: TimelineScene,
    theme: Theme,
    row: SpanRow,
    place: number,
  ): PixelTile {
    const [{ perPixel }, shades, width] = [this, barColours(theme), TILE_WIDTH + 2 * BLEED];
    const [pixels, long] = [new Uint32Array(2 * width), [] as number[]];
    const [hits, marks] = [found?.countsBefore(row), marked?.countsBefore(row)];
    const low = (place * TILE_WIDTH - BLEED + 0.5) * perPixel;
    forEachBar(row, low, perPixel, width, (left, right, first, last, shown, cover) => {
      const label = row.label[shown] ?? 0;
      const slot = slots[label] ?? 0;
      const wide = right - left > 3;
      const stop = wide ? right - 1 : right;
      const step = Math.min(Math.floor(cover * COVERAGE_STEPS), COVERAGE_STEPS - 1);
      let colour = wide ? shades.wide[slot] : shades.thin[slot * COVERAGE_STEPS + step];
      if (hits && hits[first] === hits[last]) colour = shades.faded[slot];
      else if (found && !found.has(label)) colour = shades.accent;
      for (let x = left; x < stop; x++) pixels[x] = colour ?? 0;
      if (marks && marks[first] !== marks[last])
        pixels.fill(shades.accent, width + left, width + stop);
      const length = (row.end[first] ?? 0) - (row.start[first] ?? 0);
      if (wide && length >= MIN_LABELLED_WIDTH * perPixel) long.push(first);
    });
    this.#count++;
    const line = (from: number) => pixels.subarray(from + BLEED, from + BLEED + TILE_WIDTH);
    return { fill: line(0), marks: line(width), long };
  }
}

/**
 * Gets the pixels from `left` up to `right`, which stand for the spans from `first` up to `last`.
 * `shown` is the one whose colour they take, and `cover` how much of them is filled.
 */
export type BarVisitor = (
  left: number,
  right: number,
  first: number,
  last: number,
  shown: number,
  cover: number,
) => void;

/** Pixel 0 is the one that holds `low`. Pixels are fixed in time, so a pan does not shimmer. */
export function forEachBar(
  row: SpanRow,
  low: number,
  perPixel: number,
  width: number,
  visit: BarVisitor,
): void {
  const { start, end, busy } = row;
  const origin = Math.floor(low / perPixel);
  let first = lowerBound(end, origin * perPixel);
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
    let last = lowerBound(start, (origin + left + 1) * perPixel, first + 1);
    // A long span that begins in this pixel gets a bar of its own.
    if (last - first > 1 && Math.floor((end[last - 1] ?? 0) / perPixel) - origin - left > 2) last--;
    const before = busy[first] ?? 0;
    const filled = (busy[last] ?? 0) - before;
    // The span at the middle of the busy time, so that colours appear as often as they take time.
    const shown = last - first > 1 ? lowerBound(busy, before + filled / 2, first + 1) - 1 : first;
    free = left + 1;
    visit(left, free, first, last, shown, Math.min(filled / perPixel, 1));
    first = last;
  }
}
