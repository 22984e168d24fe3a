/** The strip that shows the whole trace, as a stacked chart of the kernels in all rows. */

import { contextOf } from "../../../shared/canvas/surface";
import { sameItems, sumOf } from "../../../shared/collections";
import type { Theme } from "../../../shared/theme";
import { h } from "../../../shared/ui/dom";
import { OVERVIEW, type TimelineScene } from "../scene";
import { allRows, lowerBound } from "../spans/tracks";
import { barColours, COVERAGE_STEPS, SCOPE_SLOT } from "./tiles";

const SLOTS = SCOPE_SLOT + 1;
const MATCH_HEIGHT = 4;

export class OverviewStrip {
  readonly #canvas = h("canvas");
  #drawn: unknown[] = [];

  constructor(private readonly scene: TimelineScene) {}

  /** Returns the strip's image, which is redrawn only if its inputs have changed. */
  picture(theme: Theme): HTMLCanvasElement {
    const { axis, tracks, slots, searched, selected } = this.scene;
    const now = [axis, axis.end, tracks, slots, searched ?? selected, theme];
    if (!sameItems(now, this.#drawn)) this.#draw(theme);
    this.#drawn = now;
    return this.#canvas;
  }

  #draw(theme: Theme): void {
    const { axis, tracks, slots, searched, selected } = this.scene;
    const width = axis.end - axis.start;
    const height = OVERVIEW;
    const shades = barColours(theme);
    const image = new ImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    const piles = new Float32Array(width * SLOTS);
    const perPixel = axis.whole / width;
    for (const row of allRows(tracks)) {
      const hits = (searched ?? selected)?.countsBefore(row);
      let first = 0;
      let before = 0;
      for (let x = 0; x < width; x++) {
        const edge = (x + 1) * perPixel;
        const last = lowerBound(row.start, x + 1 < width ? edge : Infinity, first);
        const until = (row.busy[last] ?? 0) - Math.max((row.end[last - 1] ?? 0) - edge, 0);
        const cover = Math.max(until - before, 0) / perPixel;
        const middle = lowerBound(row.busy, (before + until) / 2, first) - 1;
        const slot = slots[row.label[Math.max(middle, 0)] ?? 0] ?? 0;
        // Scopes would hide the kernels, so they add only a thin band.
        const place = x * SLOTS + slot;
        const piled = piles[x * SLOTS + slot] ?? 0;
        piles[place] = slot === SCOPE_SLOT ? Math.max(piled, cover / 8) : piled + cover;
        if (hits?.[first] !== hits?.[last]) {
          for (let y = 0; y < MATCH_HEIGHT; y++) pixels[y * width + x] = shades.accent;
        }
        first = last;
        before = until;
      }
    }
    const pile = (x: number) => piles.subarray(x * SLOTS, (x + 1) * SLOTS);
    let most = 0;
    for (let x = 0; x < width; x++) most = Math.max(most, sumOf([...pile(x)]));
    for (let x = 0; x < width; x++) {
      let sum = 0;
      let y = 0;
      pile(x).forEach((amount, slot) => {
        sum += amount;
        for (; amount && y < Math.round((sum / most) * (height - MATCH_HEIGHT - 2)); y++) {
          pixels[(height - 1 - y) * width + x] =
            shades.thin[slot * COVERAGE_STEPS + COVERAGE_STEPS - 1] ?? 0;
        }
      });
    }
    const { runs } = axis.info;
    if (runs.length * 8 < width) {
      // A gap of one pixel marks the start of each run.
      for (const { start } of runs.slice(1)) {
        const x = Math.floor(start / perPixel);
        for (let y = MATCH_HEIGHT; y < height; y++) pixels[y * width + x] = 0;
      }
    }
    contextOf(Object.assign(this.#canvas, { width, height })).putImageData(image, 0, 0);
  }
}
