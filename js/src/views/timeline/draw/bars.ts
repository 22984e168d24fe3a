/** Paints the spans and their labels. A row is one stretched line of pixels, to save draw calls. */

import { contextOf } from "../../../shared/canvas/surface";
import { getOrCreate } from "../../../shared/collections";
import { shortenName } from "../../../shared/names";
import type { Theme } from "../../../shared/theme";
import { h } from "../../../shared/ui/dom";
import type { TimelineScene, TrackLine } from "../scene";
import { spanTitle } from "../spans/titles";
import type { SpanLabels } from "../wire";
import { MIN_LABELLED_WIDTH, TILE_WIDTH, TileCache } from "./tiles";

export class BarPainter {
  readonly #strips = contextOf(h("canvas"));
  readonly #tiles: TileCache;
  #image = new ImageData(1, 1);

  constructor(
    private readonly scene: TimelineScene,
    private readonly labels: BarLabels,
  ) {
    this.#tiles = new TileCache(scene);
  }

  paint(context: CanvasRenderingContext2D, theme: Theme, lines: TrackLine[]): void {
    const { scene } = this;
    const { axis, searched, selected } = scene;
    const tiles = this.#tiles;
    tiles.dropIfStale(theme);
    const width = axis.end - axis.start;
    const origin = Math.floor(axis.low / tiles.perPixel);
    const firstTile = Math.floor(origin / TILE_WIDTH);
    const across = Math.ceil(width / TILE_WIDTH) + 1;
    // A closed track shows its first row as a thin line.
    const drawn = lines.flatMap((line) => {
      const row = line.row ?? (scene.closed.has(line.track.id) ? line.track.rows[0] : undefined);
      return row ? { line, row } : [];
    });
    const pixels = this.#pixels(across * TILE_WIDTH, 2 * drawn.length);
    const toPixel = (time = 0) => Math.floor(time / tiles.perPixel) - origin;
    const texts: [text: string, x: number, y: number][] = [];
    const fadedTexts: typeof texts = [];
    drawn.forEach(({ line, row }, place) => {
      let named = -1;
      for (let column = 0; column < across; column++) {
        const { fill, marks, labelled } = tiles.get(theme, row, firstTile + column);
        pixels.set(fill, (2 * place * across + column) * TILE_WIDTH);
        if (selected) pixels.set(marks, ((2 * place + 1) * across + column) * TILE_WIDTH);
        for (const index of labelled) {
          if (index <= named || !line.row) continue;
          named = index;
          const left = Math.max(toPixel(row.start[index]), 0);
          const right = Math.min(toPixel(row.end[index]), width);
          if (right - left < MIN_LABELLED_WIDTH) continue;
          const label = row.label[index] ?? 0;
          const text = this.labels.fit(label, right - left - 7);
          const list = searched && !searched.has(label) ? fadedTexts : texts;
          list.push([text, axis.start + left + 4, scene.top(line) + line.height / 2]);
        }
      }
    });
    this.#strips.putImageData(this.#image, 0, 0);
    context.imageSmoothingEnabled = false;
    const from = origin - firstTile * TILE_WIDTH;
    const stretch = (strip: number, y: number, height: number) =>
      context.drawImage(this.#strips.canvas, from, strip, width, 1, axis.start, y, width, height);
    drawn.forEach(({ line }, place) => {
      const bottom = scene.top(line) + line.height - 1;
      const height = line.row ? line.height - 1 : 3;
      stretch(2 * place, bottom - height, height);
      if (selected) stretch(2 * place + 1, bottom - 3, 3);
    });
    context.fillStyle = theme.text;
    for (const text of texts) context.fillText(...text);
    context.fillStyle = theme.muted;
    for (const text of fadedTexts) context.fillText(...text);
  }

  #pixels(width: number, height: number): Uint32Array {
    if (this.#image.width !== width || this.#image.height < height) {
      this.#image = new ImageData(width, height + 4);
      Object.assign(this.#strips.canvas, { width, height: height + 4 });
    }
    return new Uint32Array(this.#image.data.buffer);
  }
}

const MAX_CACHED_LABELS = 50_000;
const WIDTH_STEP = 8;

export class BarLabels {
  readonly #cache = new Map<number, string>();

  constructor(
    private readonly labels: SpanLabels,
    private readonly measure: (text: string) => number,
  ) {}

  /** Fits a label's title to a width. Results are cached for widths in steps of `WIDTH_STEP`. */
  fit(label: number, pixels: number): string {
    const grains = Math.min(Math.floor(pixels / WIDTH_STEP), 127);
    if (this.#cache.size > MAX_CACHED_LABELS) this.#cache.clear();
    return getOrCreate(this.#cache, label * 128 + grains, () =>
      this.#shorten(label, grains * WIDTH_STEP),
    );
  }

  /** Drops the op first, then the path from its front, and then the end of what is left. */
  #shorten(label: number, room: number): string {
    const { name, module, role } = this.labels;
    const kernel = role[label] === "kernel";
    const own = name[label] ?? "";
    const title = (kernel ? spanTitle(this.labels, label) : own).slice(0, 300);
    const layer = kernel && module[label];
    const path = layer || title;
    const cuts = [...path.matchAll(layer ? /(?<=\.)\D/g : /(?<=^\w+::|^aten_)/g)];
    const mark = layer ? "…" : "";
    const tails = cuts.map(({ index }) => mark + path.slice(index));
    const whole = [title, path, ...tails].find((text) => this.measure(text) <= room);
    if (whole !== undefined) return whole;
    const last = path.slice(cuts.at(-1)?.index);
    return shortenName(last, (text) => this.measure(text) <= room);
  }
}
