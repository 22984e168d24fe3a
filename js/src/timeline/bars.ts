/** Paints the rows. Each is one line of pixels that is stretched, to spare draw calls. */

import type { Theme } from "../draw/theme";
import { h } from "../ui/dom";
import { contextOf } from "../viewport";
import type { Names } from "./names";
import type { Line, Scene } from "./scene";
import { LEAST_LABELLED, TILE, Tiles } from "./tiles";

export class Bars {
  readonly #strips = contextOf(h("canvas"));
  readonly #tiles = new Tiles();
  #image = new ImageData(1, 1);

  constructor(private readonly names: Names) {}

  paint(context: CanvasRenderingContext2D, scene: Scene, theme: Theme, lines: Line[]): void {
    const [{ clock, found, marked }, tiles] = [scene, this.#tiles];
    tiles.check(scene, theme);
    const [width, origin] = [clock.end - clock.start, Math.floor(clock.low / tiles.perPixel)];
    const [firstTile, across] = [Math.floor(origin / TILE), Math.ceil(width / TILE) + 1];
    // A closed track keeps a trace of its first row.
    const drawn = lines.flatMap((line) => {
      const row = line.row ?? (scene.closed.has(line.track.id) ? line.track.rows[0] : undefined);
      return row ? { line, row } : [];
    });
    const pixels = this.#pixels(across * TILE, 2 * drawn.length);
    const texts: [text: string, x: number, y: number, faded: boolean][] = [];
    drawn.forEach(({ line, row }, place) => {
      let named = -1;
      for (let column = 0; column < across; column++) {
        const { fill, marks, long } = tiles.get(scene, theme, row, firstTile + column);
        pixels.set(fill, (2 * place * across + column) * TILE);
        if (marked) pixels.set(marks, ((2 * place + 1) * across + column) * TILE);
        for (const index of long) {
          if (index <= named || !line.row) continue;
          named = index;
          const left = Math.max(Math.floor((row.start[index] ?? 0) / tiles.perPixel) - origin, 0);
          const right = Math.min(
            Math.floor((row.end[index] ?? 0) / tiles.perPixel) - origin,
            width,
          );
          if (right - left < LEAST_LABELLED) continue;
          const [label, y] = [row.label[index] ?? 0, scene.top(line) + line.height / 2];
          texts.push([
            this.names.fit(label, right - left - 7),
            left + 4,
            y,
            found?.has(label) === false,
          ]);
        }
      }
    });
    this.#strips.putImageData(this.#image, 0, 0);
    context.imageSmoothingEnabled = false;
    const from = origin - firstTile * TILE;
    const stretch = (strip: number, y: number, height: number) =>
      context.drawImage(this.#strips.canvas, from, strip, width, 1, clock.start, y, width, height);
    drawn.forEach(({ line }, place) => {
      const [bottom, height] = [scene.top(line) + line.height - 1, line.row ? line.height - 1 : 3];
      stretch(2 * place, bottom - height, height);
      if (marked) stretch(2 * place + 1, bottom - 3, 3);
    });
    for (const muted of [false, true]) {
      context.fillStyle = muted ? theme.muted : theme.text;
      for (const [text, x, y, faded] of texts) {
        if (faded === muted) context.fillText(text, clock.start + x, y);
      }
    }
  }

  #pixels(width: number, height: number): Uint32Array {
    if (this.#image.width !== width || this.#image.height < height) {
      this.#image = new ImageData(width, height + 4);
      Object.assign(this.#strips.canvas, { width, height: height + 4 });
    }
    return new Uint32Array(this.#image.data.buffer);
  }
}
