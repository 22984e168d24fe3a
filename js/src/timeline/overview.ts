/** The strip that shows the whole trace: the kernels of all rows, piled up by colour. */

import type { Theme } from "../draw/theme";
import { h } from "../ui/dom";
import { contextOf } from "../viewport";
import { OVERVIEW, type Scene } from "./scene";
import { SCOPE, STEPS, shadesOf } from "./shades";
import { firstFrom } from "./tracks";

const SLOTS = SCOPE + 1;
const HITS = 4;

export class Overview {
  readonly #canvas = h("canvas");
  #drawn: unknown[] = [];

  /** The picture is made again only when something that it shows has changed. */
  picture(scene: Scene, theme: Theme): HTMLCanvasElement {
    const { clock, tracks, slots, found, marked } = scene;
    const now = [clock, clock.end, tracks, slots, found ?? marked, theme];
    if (now.some((part, index) => part !== this.#drawn[index])) this.#draw(scene, theme);
    this.#drawn = now;
    return this.#canvas;
  }

  #draw({ clock, tracks, slots, found, marked }: Scene, theme: Theme): void {
    const [width, height, shades] = [clock.end - clock.start, OVERVIEW, shadesOf(theme)];
    const image = new ImageData(width, height);
    const [pixels, piles] = [new Uint32Array(image.data.buffer), new Float32Array(width * SLOTS)];
    const perPixel = clock.whole / width;
    for (const row of tracks.flatMap(({ rows }) => rows)) {
      const hits = (found ?? marked)?.before(row);
      let [first, before] = [0, 0];
      for (let x = 0; x < width; x++) {
        const edge = (x + 1) * perPixel;
        const last = firstFrom(row.start, x + 1 < width ? edge : Infinity, first);
        const until = (row.busy[last] ?? 0) - Math.max((row.end[last - 1] ?? 0) - edge, 0);
        const cover = Math.max(until - before, 0) / perPixel;
        const middle = firstFrom(row.busy, (before + until) / 2, first) - 1;
        const slot = slots[row.label[Math.max(middle, 0)] ?? 0] ?? 0;
        // Scopes would bury the work, so they add only a thin band.
        const [place, piled] = [x * SLOTS + slot, piles[x * SLOTS + slot] ?? 0];
        piles[place] = slot === SCOPE ? Math.max(piled, cover / 8) : piled + cover;
        if (hits?.[first] !== hits?.[last]) {
          for (let y = 0; y < HITS; y++) pixels[y * width + x] = shades.accent;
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
        for (; amount && y < Math.round((sum / most) * (height - HITS - 2)); y++) {
          pixels[(height - 1 - y) * width + x] = shades.thin[slot * STEPS + STEPS - 1] ?? 0;
        }
      });
    }
    const { runs } = clock.axis;
    for (const { start } of runs.length * 8 < width ? runs.slice(1) : []) {
      for (let y = HITS; y < height; y++) pixels[y * width + Math.floor(start / perPixel)] = 0;
    }
    contextOf(Object.assign(this.#canvas, { width, height })).putImageData(image, 0, 0);
  }
}
