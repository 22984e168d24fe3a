/** Paints an arena: its live bytes in a strip, and below that each tensor by offset and time. */

import type { CanvasSurface } from "../../shared/canvas/surface";
import { ZoomAxis } from "../../shared/chart/axis";
import { at } from "../../shared/collections";
import { clamp, type Rect } from "../../shared/geometry";
import { shortenName } from "../../shared/names";
import { formatBytes } from "../../shared/numbers";
import { mix, type Theme } from "../../shared/theme";
import type { WireArena, WireTensor } from "./wire";

/** The margins around the plot, and the gap between the strip and the tensors, in pixels. */
const LEFT = 72;
const RIGHT = 14;
const TOP = 24;
const BOTTOM = 36;
const STRIP_GAP = 24;
/** How far the pointer may be from a tensor that is too thin to hit. */
const HIT_DISTANCE = 3;

export class ArenaPlot {
  readonly time: ZoomAxis;
  readonly offset: ZoomAxis;
  #stripBottom = 0;

  constructor(
    readonly arena: WireArena,
    private readonly surface: CanvasSurface,
  ) {
    const end = arena.tensors.reduce((most, t) => Math.max(most, t.offset + t.bytes), arena.size);
    this.time = new ZoomAxis(arena.live.length, 4);
    this.offset = new ZoomAxis(end || 1, 64);
  }

  /** Moves the content by some pixels. Returns false if neither axis could move. */
  pan(dx: number, dy: number): boolean {
    const movedX = this.time.pan(dx);
    const movedY = this.offset.pan(dy);
    return movedX || movedY;
  }

  /** Zooms around a point. Over one axis, or over the strip, only that axis zooms. */
  zoom(factor: number, x?: number, y?: number): void {
    const { time, offset } = this;
    if (x === undefined || x >= time.start) time.zoom(factor, x);
    if (y === undefined || (y >= offset.end && y <= offset.start)) offset.zoom(factor, y);
  }

  fit(): void {
    this.time.fit();
    this.offset.fit();
  }

  rectOf({ first, last, offset, bytes }: WireTensor): Rect {
    const x = this.time.toPixel(first);
    const y = this.offset.toPixel(offset + bytes);
    const width = this.time.toPixel(last + 1) - x;
    return { x, y, width, height: this.offset.toPixel(offset) - y };
  }

  tensorAt(x: number, y: number): WireTensor | undefined {
    if (x < LEFT || y < this.offset.end - HIT_DISTANCE || y > this.offset.start + HIT_DISTANCE)
      return undefined;
    let found: WireTensor | undefined;
    let nearest = HIT_DISTANCE;
    for (const tensor of this.arena.tensors) {
      const r = this.rectOf(tensor);
      const distance = Math.max(r.x - x, x - r.x - r.width, r.y - y, y - r.y - r.height, 0);
      if (distance > nearest) continue;
      found = tensor;
      nearest = distance;
    }
    return found;
  }

  /** Returns the instruction under a point of the strip. */
  stepAt(x: number, y: number): number | undefined {
    if (x < LEFT || x >= this.time.end || y > this.#stripBottom) return undefined;
    return Math.floor(this.time.toValue(x));
  }

  paint(theme: Theme, marked: WireTensor[], step: number): void {
    const { width, height } = this.surface.size;
    this.#stripBottom = TOP + clamp(height * 0.15, 12, 80);
    Object.assign(this.time, { start: LEFT, end: width - RIGHT });
    Object.assign(this.offset, { start: height - BOTTOM, end: this.#stripBottom + STRIP_GAP });
    this.surface.clear(theme.canvas);
    this.#paintAxes(theme);
    this.#clipped(0, () => this.#paintLiveBytes(theme));
    this.#clipped(this.offset.end, () => this.#paintTensors(theme, marked));
    if (step !== this.arena.peak) this.#paintMarker(step, theme.accent);
    this.#paintPeak(theme);
  }

  #paintAxes(theme: Theme): void {
    const { time, offset, arena, surface } = this;
    const across = time.end - LEFT;
    for (const tick of offset.ticks(36, 1)) {
      const y = Math.round(offset.toPixel(tick));
      surface.fillRect(theme.rule, LEFT, y, across, 1);
      // Zoomed far in, neighbouring ticks differ only in their last digits.
      const digits = clamp(Math.log10(offset.high / offset.length) + 3, 3, 12);
      surface.fillText(formatBytes(tick, Math.floor(digits)), LEFT - 6, y, theme.muted, "right");
    }
    for (const tick of time.ticks(56, 1).filter((value) => value + 0.5 <= time.high)) {
      const x = time.toPixel(tick + 0.5);
      surface.fillText(`${tick}`, x, offset.start + 11, theme.muted, "center");
    }
    surface.fillText("instruction", LEFT + across / 2, offset.start + 26, theme.muted, "center");
    surface.fillText("offset", LEFT, offset.end - 9, theme.muted);
    surface.fillText("live bytes", LEFT - 6, this.#stripBottom - 5, theme.muted, "right");
    surface.fillText(formatBytes(arena.size), LEFT - 6, TOP, theme.muted, "right");
    surface.fillText("planned", LEFT - 6, TOP - 13, theme.muted, "right");
    for (let x = LEFT; x < time.end; x += 6) surface.fillRect(theme.edge, x, TOP, 3, 1);
  }

  #paintLiveBytes(theme: Theme): void {
    const { time, arena } = this;
    const { context } = this.surface;
    const floor = this.#stripBottom;
    context.beginPath();
    context.moveTo(LEFT - 1, floor);
    for (let step = Math.floor(time.low); step < Math.min(time.high, time.whole); step++) {
      const y = floor - (at(arena.live, step) / this.offset.whole) * (floor - TOP);
      context.lineTo(time.toPixel(step), y);
      context.lineTo(time.toPixel(step + 1), y);
    }
    context.lineTo(time.end + 1, floor);
    Object.assign(context, { fillStyle: theme.group, strokeStyle: theme.muted });
    context.fill();
    context.stroke();
  }

  #paintTensors(theme: Theme, marked: WireTensor[]): void {
    const { time, offset, surface } = this;
    const { context } = surface;
    const washes = theme.categories.map((colour) => mix(theme.canvas, colour, 0.4));
    for (const tensor of this.arena.tensors) {
      const whole = this.rectOf(tensor);
      // The rectangle is cut to the visible area, so that a long-lived tensor's label stays
      // visible.
      const [x, y] = [Math.max(whole.x, LEFT), Math.max(whole.y, offset.end)];
      const width = Math.min(whole.x + whole.width, time.end) - x;
      const height = Math.min(whole.y + whole.height, offset.start) - y;
      if (width <= 0 || height <= 0) continue;
      const hue = at(theme.categories, tensor.slot);
      const wash = at(washes, tensor.slot);
      if (width < 4 || height < 4) {
        const drawnHeight = Math.max(height, 1);
        surface.fillRect(hue, x, y + height - drawnHeight, Math.max(width, 1), drawnHeight);
        continue;
      }
      surface.fillRect(hue, x + 0.5, y + 0.5, width - 1, height - 1);
      surface.fillRect(wash, x + 1.5, y + 1.5, width - 3, height - 3);
      if (width < 44 && width >= 15 && height >= 60) {
        context.save();
        context.transform(0, -1, 1, 0, x + width / 2, y + height);
        surface.fillText(this.#shorten(tensor.name, height - 10), 5, 0, theme.text);
        context.restore();
      }
      if (width < 44 || height < 18) continue;
      surface.fillText(this.#shorten(tensor.name, width - 10), x + 5, y + 10, theme.text);
      if (height > 32 && width > 56)
        surface.fillText(formatBytes(tensor.bytes), x + 5, y + 24, theme.text);
    }
    Object.assign(context, { strokeStyle: theme.text, lineWidth: 2 });
    for (const { x, y, width, height } of marked.map((tensor) => this.rectOf(tensor))) {
      context.strokeRect(x, y, Math.max(width, 2), Math.max(height, 2));
    }
  }

  #paintPeak(theme: Theme): void {
    const { surface } = this;
    const { peak, live } = this.arena;
    const x = this.#paintMarker(peak, theme.error);
    if (x === undefined) return;
    const text = `peak ${formatBytes(at(live, peak))}`;
    const half = this.surface.measure(text) / 2;
    const middle = clamp(x, LEFT + half, this.time.end - half);
    surface.fillText(text, middle, TOP - 13, theme.error, "center");
  }

  /** Draws a dashed line through an instruction, and returns its x if it is visible. */
  #paintMarker(step: number, colour: string): number | undefined {
    const x = Math.round(this.time.toPixel(step + 0.5));
    if (x < LEFT || x > this.time.end) return undefined;
    for (let y = TOP - 4; y < this.offset.start - 3; y += 7) {
      this.surface.fillRect(colour, x - 0.5, y, 1.5, 4);
    }
    return x;
  }

  /** Fits a name to a width. It drops the path from the front, then the end of the last part. */
  #shorten(name: string, room: number): string {
    const fits = (text: string) => this.surface.measure(text) <= room;
    const tails = [...name.matchAll(/^|(?<=[./ ])/g)].map(({ index }) => name.slice(index));
    return tails.find(fits) ?? shortenName(tails.at(-1) ?? name, fits);
  }

  #clipped(top: number, draw: () => void): void {
    const { context } = this.surface;
    context.save();
    context.beginPath();
    context.rect(LEFT - 1, top - 1, this.time.end - LEFT + 2, this.offset.start - top + 3);
    context.clip();
    draw();
    context.restore();
  }
}
