/** Turns rows of spans into tiles of pixels. Tiles are cached, so a pan computes only new ones. */

import { at, getOrCreate, sameItems } from "../../../shared/collections";
import { mix, rgbOf, type Theme } from "../../../shared/theme";
import type { TimelineScene } from "../scene";
import { lowerBound, type SpanRow } from "../spans/tracks";

export const TILE_WIDTH = 128;
export const MIN_LABELLED_WIDTH = 40;
/** A tile is computed with this many extra pixels on each side, so that bars show no seams. */
const BLEED = 8;
const MAX_CACHED_TILES = 8000;

export interface PixelTile {
  fill: Uint32Array;
  /** The pixels that underline the selected spans. */
  marks: Uint32Array;
  /** The spans that have room for a name. */
  labelled: number[];
}

export class TileCache {
  perPixel = 0;
  readonly #tiles = new Map<SpanRow, Map<number, PixelTile>>();
  #count = 0;
  #inputs: unknown[] = [];

  constructor(private readonly scene: TimelineScene) {}

  /** Empties the cache if the zoom, the colours or the highlights have changed. */
  dropIfStale(theme: Theme): void {
    const { axis, tracks, slots, searched, selected } = this.scene;
    const inputs = [tracks, slots, searched, selected, theme];
    // A pan may change the scale by a rounding error, which does not count as a zoom.
    const scaled = Math.abs(this.perPixel / axis.perPixel - 1) > 1e-4;
    if (scaled || this.#count > MAX_CACHED_TILES || !sameItems(inputs, this.#inputs)) {
      this.#tiles.clear();
      this.#count = 0;
      this.#inputs = inputs;
      this.perPixel = axis.perPixel;
    }
  }

  /** Returns a row's tile number `place`. Tile 0 begins at time 0. */
  get(theme: Theme, row: SpanRow, place: number): PixelTile {
    const tiles = getOrCreate(this.#tiles, row, () => new Map<number, PixelTile>());
    return getOrCreate(tiles, place, () => this.#make(theme, row, place));
  }

  #make(theme: Theme, row: SpanRow, place: number): PixelTile {
    const { slots, searched, selected } = this.scene;
    const { perPixel } = this;
    const shades = barColours(theme);
    const width = TILE_WIDTH + 2 * BLEED;
    const pixels = new Uint32Array(2 * width);
    const labelled = [] as number[];
    const [hits, marks] = [searched?.countsBefore(row), selected?.countsBefore(row)];
    const low = (place * TILE_WIDTH - BLEED + 0.5) * perPixel;
    forEachBar(row, low, perPixel, width, (left, right, first, last, shown, cover) => {
      const label = row.label[shown] ?? 0;
      const slot = slots[label] ?? 0;
      const wide = right - left > 3;
      const stop = wide ? right - 1 : right;
      const step = Math.min(Math.floor(cover * COVERAGE_STEPS), COVERAGE_STEPS - 1);
      let colour = wide ? shades.wide[slot] : shades.thin[slot * COVERAGE_STEPS + step];
      if (hits && hits[first] === hits[last]) colour = shades.faded[slot];
      else if (searched && !searched.has(label)) colour = shades.accent;
      for (let x = left; x < stop; x++) pixels[x] = colour ?? 0;
      if (marks && marks[first] !== marks[last])
        pixels.fill(shades.accent, width + left, width + stop);
      const length = (row.end[first] ?? 0) - (row.start[first] ?? 0);
      if (wide && length >= MIN_LABELLED_WIDTH * perPixel) labelled.push(first);
    });
    this.#count++;
    const line = (from: number) => pixels.subarray(from + BLEED, from + BLEED + TILE_WIDTH);
    return { fill: line(0), marks: line(width), labelled };
  }
}

/**
 * Receives one bar: the pixels from `left` up to `right`, for the spans from `first` up to `last`.
 * The bar has the colour of the span `shown`, and `cover` is the fraction that spans fill.
 */
export type BarVisitor = (
  left: number,
  right: number,
  first: number,
  last: number,
  shown: number,
  cover: number,
) => void;

/** Visits at most one bar per pixel, from the pixel of `low`. Pixels are fixed in time. */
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
    // The bar shows the span at the middle of its busy time, so colours are in proportion to time.
    const shown = last - first > 1 ? lowerBound(busy, before + filled / 2, first + 1) - 1 : first;
    free = left + 1;
    visit(left, free, first, last, shown, Math.min(filled / perPixel, 1));
    first = last;
  }
}

/** The palette index after the theme's categories, for spans that only contain other spans. */
export const SCOPE_SLOT = 10;
export const COVERAGE_STEPS = 4;

export interface BarColours {
  /** By slot: the colours of wide bars, and of bars that a search does not match. */
  wide: Uint32Array;
  faded: Uint32Array;
  /** The colours of thin bars, by slot and then by how much of the pixel is covered. */
  thin: Uint32Array;
  accent: number;
}

const colourCache = new WeakMap<Theme, BarColours>();

function pixel(colour: string): number {
  return new Uint32Array(new Uint8Array([...rgbOf(colour), 255]).buffer)[0] ?? 0;
}

export function barColours(theme: Theme): BarColours {
  return getOrCreate(colourCache, theme, () => {
    const hues = [...theme.categories, theme.border];
    const shade = (slot: number, share: number) => pixel(mix(theme.canvas, at(hues, slot), share));
    const thin = (place: number) =>
      shade(Math.floor(place / COVERAGE_STEPS), 0.35 + 0.09 * (place % COVERAGE_STEPS));
    return {
      wide: Uint32Array.from(hues, (_, slot) => shade(slot, theme.dark ? 0.5 : 0.4)),
      faded: Uint32Array.from(hues, () => shade(SCOPE_SLOT, theme.dark ? 0.4 : 0.24)),
      thin: Uint32Array.from({ length: hues.length * COVERAGE_STEPS }, (_, place) => thin(place)),
      accent: pixel(theme.accent),
    };
  });
}
