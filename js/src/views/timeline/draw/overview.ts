/** The strip that shows the whole trace: the kernels of all rows, piled up by colour. */

import { contextOf } from "../../../shared/canvas/surface";
import type { Theme } from "../../../shared/theme";
import { h } from "../../../shared/ui/dom";
import { OVERVIEW, type TimelineScene } from "../scene";
import { lowerBound } from "../spans/tracks";
import { barColours, COVERAGE_STEPS, SCOPE_SLOT } from "./colours";

const SLOTS = SCOPE_SLOT + 1;
const MATCH_HEIGHT = 4;

export class OverviewStrip {
  readonly #canvas = h("canvas");
  #drawn: unknown[] = [];

  /** The picture is made again only when something that it shows has changed. */
  picture(scene: TimelineScene, theme: Theme): HTMLCanvasElement {
    const { axis, tracks, slots, found, marked } = scene;
    const now = [axis, axis.end, tracks, slots, found ?? marked, theme];
    if (now.some((part, index) => part !== this.#drawn[index])) this.#draw(scene, theme);
    this.#drawn = now;
    return this.#canvas;
  }

  #draw({ axis, tracks, slots, found, marked }: TimelineScene, theme: Theme): void {
    const [width, height, shades] = [axis.end - axis.start, OVERVIEW, barColours(theme)];
    const image = new ImageData(width, height);
    const [pixels, piles] = [new Uint32Array(image.data.buffer), new Float32Array(width * SLOTS)];
    const perPixel = axis.whole / width;
    for (const row of tracks.flatMap(({ rows }) => rows)) {
      const hits = (found ?? marked)?.countsBefore(row);
      let [first, before] = [0, 0];
      for (let x = 0; x < width; x++) {
        const edge = (x + 1) * perPixel;
        const last = lowerBound(row.start, x + 1 < width ? edge : Infinity, first);
        const until = (row.busy[last] ?? 0) - Math.max((row.end[last - 1] ?? 0) - edge, 0);
        const cover = Math.max(until - before, 0) / perPixel;
        const middle = lowerBound(row.busy, (before + until) / 2, first) - 1;
        const slot = slots[row.label[Math.max(middle, 0)] ?? 0] ?? 0;
        // Scopes would bury the work, so they add only a thin band.
        const [place, piled] = [x * SLOTS + slot, piles[x * SLOTS + slot] ?? 0];
        piles[place] = slot === SCOPE_SLOT ? Math.max(piled, cover / 8) : piled + cover;
        if (hits?.[first] !== hits?.[last]) {
          for (let y = 0; y < MATCH_HEIGHT; y++) pixels[y * width + x] = shades.accent;
        }
        [first, before] = [last, until];
      }
    }
    const pile = (x: number) => piles.subarray(x * SLOTS, (x + 1) * SLOTS);
    let most = 0;
    for (let x = 0; x < width; x++)
      most = Math.max(
        most,
        pile(x).reduce((a, b) => a + b),
      );
    for (let x = 0; x < width; x++) {
      let [sum, y] = [0, 0];
      pile(x).forEach((amount, slot) => {
        sum += amount;
        for (; amount && y < Math.round((sum / most) * (height - MATCH_HEIGHT - 2)); y++) {
          pixels[(height - 1 - y) * width + x] =
            shades.thin[slot * COVERAGE_STEPS + COVERAGE_STEPS - 1] ?? 0;
        }
      });
    }
    const { runs } = axis.info;
    for (const { start } of runs.length * 8 < width ? runs.slice(1) : []) {
      for (let y = MATCH_HEIGHT; y < height; y++)
        pixels[y * width + Math.floor(start / perPixel)] = 0;
    }
    contextOf(Object.assign(this.#canvas, { width, height })).putImageData(image, 0, 0);
  }
}
