/** Pieces of rows as lines of pixels. They outlast a pan, so a frame works out only what is new. */

import type { Theme } from "../draw/theme";
import { remember } from "../util";
import { cull } from "./cull";
import type { Scene } from "./scene";
import { STEPS, shadesOf } from "./shades";
import type { Row } from "./tracks";

export const TILE = 128;
export const LEAST_LABELLED = 40;
/** A tile is culled with this much more at each side, so that its edges do not show in bars. */
const BLEED = 8;
const MOST_KEPT = 8000;

export interface Tile {
  fill: Uint32Array;
  /** What underlines the selected spans. */
  marks: Uint32Array;
  /** The spans that have room for a name. */
  long: number[];
}

export class Tiles {
  perPixel = 0;
  readonly #kept = new Map<Row, Map<number, Tile>>();
  #count = 0;
  #look: unknown[] = [];

  /** Forgets the tiles if they no longer show the scene. */
  check({ clock, tracks, slots, found, marked }: Scene, theme: Theme): void {
    const look = [tracks, slots, found, marked, theme];
    // A pan changes the scale by a rounding.
    const scaled = Math.abs(this.perPixel / clock.perPixel - 1) > 1e-4;
    if (scaled || this.#count > MOST_KEPT || look.some((part, at) => part !== this.#look[at])) {
      this.#kept.clear();
      [this.#count, this.#look, this.perPixel] = [0, look, clock.perPixel];
    }
  }

  /** Tile 0 begins at time 0. */
  get(scene: Scene, theme: Theme, row: Row, place: number): Tile {
    const tiles = remember(this.#kept, row, () => new Map<number, Tile>());
    return remember(tiles, place, () => this.#make(scene, theme, row, place));
  }

  #make({ slots, found, marked }: Scene, theme: Theme, row: Row, place: number): Tile {
    const [{ perPixel }, shades, width] = [this, shadesOf(theme), TILE + 2 * BLEED];
    const [pixels, long] = [new Uint32Array(2 * width), [] as number[]];
    const [hits, marks] = [found?.before(row), marked?.before(row)];
    const low = (place * TILE - BLEED + 0.5) * perPixel;
    cull(row, low, perPixel, width, (left, right, first, last, shown, cover) => {
      const label = row.label[shown] ?? 0;
      const slot = slots[label] ?? 0;
      const wide = right - left > 3;
      const stop = wide ? right - 1 : right;
      const step = Math.min(Math.floor(cover * STEPS), STEPS - 1);
      let colour = wide ? shades.wide[slot] : shades.thin[slot * STEPS + step];
      if (hits && hits[first] === hits[last]) colour = shades.faded[slot];
      else if (found && !found.has(label)) colour = shades.accent;
      for (let x = left; x < stop; x++) pixels[x] = colour ?? 0;
      if (marks && marks[first] !== marks[last])
        pixels.fill(shades.accent, width + left, width + stop);
      const length = (row.end[first] ?? 0) - (row.start[first] ?? 0);
      if (wide && length >= LEAST_LABELLED * perPixel) long.push(first);
    });
    this.#count++;
    const line = (from: number) => pixels.subarray(from + BLEED, from + BLEED + TILE);
    return { fill: line(0), marks: line(width), long };
  }
}
