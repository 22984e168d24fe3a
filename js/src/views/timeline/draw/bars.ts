/** Paints the rows. Each is one line of pixels that is stretched, to spare draw calls. */

import { contextOf } from "../../../shared/canvas/surface";
import type { Theme } from "../../../shared/theme";
import { h } from "../../../shared/ui/dom";
import type { TimelineScene, TrackLine } from "../scene";
import type { BarLabels } from "./labels";
import { MIN_LABELLED_WIDTH, TILE_WIDTH, TileCache } from "./tiles";

export class BarPainter {
  readonly #strips = contextOf(h("canvas"));
  readonly #tiles = new TileCache();
  #image = new ImageData(1, 1);

  constructor(private readonly names: BarLabels) {}

  paint(
    context: CanvasRenderingContext2D,
    scene: TimelineScene,
    theme: Theme,
    lines: TrackLine[],
  ): void {
    const [{ axis, found, marked }, tiles] = [scene, this.#tiles];
    tiles.dropIfStale(scene, theme);
    const [width, origin] = [axis.end - axis.start, Math.floor(axis.low / tiles.perPixel)];
    const [firstTile, across] = [
      Math.floor(origin / TILE_WIDTH),
      Math.ceil(width / TILE_WIDTH) + 1,
    ];
    // A closed track keeps a trace of its first row.
    const drawn = lines.flatMap((line) => {
      const row = line.row ?? (scene.closed.has(line.track.id) ? line.track.rows[0] : undefined);
      return row ? { line, row } : [];
    });
    const pixels = this.#pixels(across * TILE_WIDTH, 2 * drawn.length);
    const texts: [text: string, x: number, y: number, faded: boolean][] = [];
    drawn.forEach(({ line, row }, place) => {
      let named = -1;
      for (let column = 0; column < across; column++) {
        const { fill, marks, long } = tiles.get(scene, theme, row, firstTile + column);
        pixels.set(fill, (2 * place * across + column) * TILE_WIDTH);
        if (marked) pixels.set(marks, ((2 * place + 1) * across + column) * TILE_WIDTH);
        for (const index of long) {
          if (index <= named || !line.row) continue;
          named = index;
          const left = Math.max(Math.floor((row.start[index] ?? 0) / tiles.perPixel) - origin, 0);
          const right = Math.min(
            Math.floor((row.end[index] ?? 0) / tiles.perPixel) - origin,
            width,
          );
          if (right - left < MIN_LABELLED_WIDTH) continue;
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
    const from = origin - firstTile * TILE_WIDTH;
    const stretch = (strip: number, y: number, height: number) =>
      context.drawImage(this.#strips.canvas, from, strip, width, 1, axis.start, y, width, height);
    drawn.forEach(({ line }, place) => {
      const [bottom, height] = [scene.top(line) + line.height - 1, line.row ? line.height - 1 : 3];
      stretch(2 * place, bottom - height, height);
      if (marked) stretch(2 * place + 1, bottom - 3, 3);
    });
    for (const muted of [false, true]) {
      context.fillStyle = muted ? theme.muted : theme.text;
      for (const [text, x, y, faded] of texts) {
        if (faded === muted) context.fillText(text, axis.start + x, y);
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
