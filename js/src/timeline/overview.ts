/** The strip that shows the whole trace: the kernels of all rows, piled up by colour. */

import type { Theme } from "../draw/theme";
import { h } from "../ui/dom";
import { contextOf } from "../viewport";
import { cull } from "./cull";
import { OVERVIEW, type Scene } from "./scene";
import { SCOPE, STEPS, shadesOf } from "./shades";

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
    for (const row of tracks.flatMap(({ rows }) => rows)) {
      const hits = (found ?? marked)?.before(row);
      cull(row, 0, clock.whole / width, width, (left, right, first, last, shown, cover) => {
        const slot = slots[row.label[shown] ?? 0] ?? 0;
        for (let x = left; x < right; x++) {
          // Scopes would bury the work, so they show only where there is little else.
          const [place, before] = [x * SLOTS + slot, piles[x * SLOTS + slot] ?? 0];
          piles[place] = slot === SCOPE ? Math.max(before, cover / 5) : before + cover;
          if (hits?.[first] === hits?.[last]) continue;
          for (let y = 0; y < HITS; y++) pixels[y * width + x] = shades.accent;
        }
      });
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
    contextOf(Object.assign(this.#canvas, { width, height })).putImageData(image, 0, 0);
  }
}
