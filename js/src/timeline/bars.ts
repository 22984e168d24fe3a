/** Paints the rows. Each is worked out as one line of pixels and stretched, to spare draw calls. */

import type { Theme } from "../draw/theme";
import { h } from "../ui/dom";
import { contextOf } from "../viewport";
import { cull } from "./cull";
import type { Names } from "./names";
import type { Line, Scene } from "./scene";
import { STEPS, shadesOf } from "./shades";

const LEAST_LABELLED = 40;

export class Bars {
  readonly #strips = contextOf(h("canvas"));
  #image = new ImageData(1, 1);

  constructor(private readonly names: Names) {}

  paint(context: CanvasRenderingContext2D, scene: Scene, theme: Theme, lines: Line[]): void {
    const { clock, slots, found, marked } = scene;
    const [width, shades] = [clock.end - clock.start, shadesOf(theme)];
    if (this.#image.width !== width || this.#image.height < 2 * lines.length) {
      this.#image = new ImageData(width, 2 * lines.length + 8);
      Object.assign(this.#strips.canvas, { width, height: this.#image.height });
    }
    const pixels = new Uint32Array(this.#image.data.buffer).fill(0);
    const texts: [text: string, x: number, y: number, faded: boolean][] = [];
    lines.forEach((line, place) => {
      // A closed track keeps a trace of its first row.
      const row = line.row ?? (scene.closed.has(line.track.id) ? line.track.rows[0] : undefined);
      if (!row) return;
      const [hits, marks] = [found?.before(row), marked?.before(row)];
      const [base, middle] = [2 * place * width, scene.top(line) + line.height / 2];
      cull(row, clock.low, clock.perPixel, width, (left, right, first, last, shown, cover) => {
        const label = row.label[shown] ?? 0;
        const slot = slots[label] ?? 0;
        const faded = hits !== undefined && hits[first] === hits[last];
        const wide = right - left > 3;
        const stop = wide && right < width ? right - 1 : right;
        const step = Math.min(Math.floor(cover * STEPS), STEPS - 1);
        let colour = wide ? shades.wide[slot] : shades.thin[slot * STEPS + step];
        if (faded) colour = shades.faded[slot];
        else if (found && !found.has(label)) colour = shades.accent;
        for (let x = base + left; x < base + stop; x++) pixels[x] = colour ?? 0;
        if (marks !== undefined && marks[first] !== marks[last]) {
          pixels.fill(shades.accent, base + width + left, base + width + stop);
        }
        if (right - left >= LEAST_LABELLED && line.row) {
          texts.push([this.names.fit(label, right - left - 7), left + 4, middle, faded]);
        }
      });
    });
    this.#strips.putImageData(this.#image, 0, 0);
    context.imageSmoothingEnabled = false;
    const stretch = (strip: number, y: number, height: number) =>
      context.drawImage(this.#strips.canvas, 0, strip, width, 1, clock.start, y, width, height);
    lines.forEach((line, place) => {
      const bottom = scene.top(line) + line.height - 1;
      if (line.row) stretch(2 * place, bottom - line.height + 1, line.height - 1);
      else if (scene.closed.has(line.track.id)) stretch(2 * place, bottom - 3, 3);
      if (marked) stretch(2 * place + 1, bottom - 3, 3);
    });
    for (const muted of [false, true]) {
      context.fillStyle = muted ? theme.muted : theme.text;
      for (const [text, x, y, faded] of texts) {
        if (faded === muted) context.fillText(text, clock.start + x, y);
      }
    }
  }
}
