/** Paints an arena: its live bytes in a strip, and under that each tensor by offset and time. */

import type { CanvasSurface } from "../../shared/canvas/surface";
import { ZoomAxis } from "../../shared/chart/axis";
import { at, clamp, type Rect } from "../../shared/collections";
import { formatBytes } from "../../shared/frame/sections";
import { formatBrief, withUnit } from "../../shared/numbers";
import { mix, type Theme } from "../../shared/theme";
import type { WireArena, WireTensor } from "./wire";

const [LEFT, RIGHT, TOP, BOTTOM, BETWEEN] = [72, 14, 24, 36, 24];
const FONT = '11px Inter, system-ui, -apple-system, "Segoe UI", sans-serif';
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

  rectOf({ first, last, offset, bytes }: WireTensor): Rect {
    const [x, y] = [this.time.toPixel(first), this.offset.toPixel(offset + bytes)];
    return {
      x,
      y,
      width: this.time.toPixel(last + 1) - x,
      height: this.offset.toPixel(offset) - y,
    };
  }

  tensorAt(x: number, y: number): WireTensor | undefined {
    if (x < LEFT || y < this.offset.end - HIT_DISTANCE || y > this.offset.start + HIT_DISTANCE)
      return undefined;
    let [found, nearest] = [undefined as WireTensor | undefined, HIT_DISTANCE];
    for (const tensor of this.arena.tensors) {
      const r = this.rectOf(tensor);
      const distance = Math.max(r.x - x, x - r.x - r.width, r.y - y, y - r.y - r.height, 0);
      if (distance <= nearest) [found, nearest] = [tensor, distance];
    }
    return found;
  }

  /** The instruction under a point of the strip. */
  stepAt(x: number, y: number): number | undefined {
    if (x < LEFT || x >= this.time.end || y > this.#stripBottom) return undefined;
    return Math.floor(this.time.toValue(x));
  }

  paint(theme: Theme, marked: WireTensor[], step: number): void {
    const { context, camera } = this.surface;
    const { width, height } = camera;
    this.#stripBottom = TOP + clamp(height * 0.15, 12, 80);
    Object.assign(this.time, { start: LEFT, end: width - RIGHT });
    Object.assign(this.offset, { start: height - BOTTOM, end: this.#stripBottom + BETWEEN });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    Object.assign(context, { font: FONT, textBaseline: "middle", lineWidth: 1 });
    this.#fill(theme.canvas, 0, 0, width, height);
    this.#paintAxes(theme);
    this.#clipped(0, () => this.#paintLiveBytes(theme));
    this.#clipped(this.offset.end, () => this.#paintTensors(theme, marked));
    if (step !== this.arena.peak) this.#paintMarker(step, theme.accent);
    this.#paintPeak(theme);
  }

  #paintAxes(theme: Theme): void {
    const { time, offset, arena } = this;
    const across = time.end - LEFT;
    for (const tick of offset.ticks(36)) {
      const y = Math.round(offset.toPixel(tick));
      this.#fill(theme.rule, LEFT, y, across, 1);
      // Zoomed far in, neighbouring ticks differ only in their last digits.
      const digits = clamp(Math.log10(offset.high / (offset.high - offset.low)) + 3, 3, 12);
      const text = withUnit(formatBrief(tick, Math.floor(digits), "B"), "B");
      this.#text(text, LEFT - 6, y, theme.muted, "right");
    }
    for (const tick of time.ticks(56).filter((value) => value + 0.5 <= time.high)) {
      this.#text(`${tick}`, time.toPixel(tick + 0.5), offset.start + 11, theme.muted, "center");
    }
    this.#text("instruction", LEFT + across / 2, offset.start + 26, theme.muted, "center");
    this.#text("offset", LEFT, offset.end - 9, theme.muted, "left");
    this.#text("live bytes", LEFT - 6, this.#stripBottom - 5, theme.muted, "right");
    this.#text(formatBytes(arena.size), LEFT - 6, TOP, theme.muted, "right");
    this.#text("planned", LEFT - 6, TOP - 13, theme.muted, "right");
    for (let x = LEFT; x < time.end; x += 6) this.#fill(theme.edge, x, TOP, 3, 1);
  }

  #paintLiveBytes(theme: Theme): void {
    const [{ context }, { time, arena }, floor] = [this.surface, this, this.#stripBottom];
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
    const [{ context }, { time, offset }] = [this.surface, this];
    const washes = theme.categories.map((colour) => mix(theme.canvas, colour, 0.4));
    for (const tensor of this.arena.tensors) {
      const whole = this.rectOf(tensor);
      // Cut to what is in sight, so that a long-lived tensor keeps its label there.
      const [x, y] = [Math.max(whole.x, LEFT), Math.max(whole.y, offset.end)];
      const width = Math.min(whole.x + whole.width, time.end) - x;
      const height = Math.min(whole.y + whole.height, offset.start) - y;
      if (width <= 0 || height <= 0) continue;
      const [hue, wash] = [at(theme.categories, tensor.slot), at(washes, tensor.slot)];
      if (width < 4 || height < 4) {
        this.#fill(
          hue,
          x,
          y - (height < 1 ? 1 - height : 0),
          Math.max(width, 1),
          Math.max(height, 1),
        );
        continue;
      }
      this.#fill(hue, x + 0.5, y + 0.5, width - 1, height - 1);
      this.#fill(wash, x + 1.5, y + 1.5, width - 3, height - 3);
      if (width < 44 && width >= 15 && height >= 60) {
        context.save();
        context.transform(0, -1, 1, 0, x + width / 2, y + height);
        this.#text(this.#shorten(tensor.name, height - 10), 5, 0, theme.text, "left");
        context.restore();
      }
      if (width < 44 || height < 18) continue;
      this.#text(this.#shorten(tensor.name, width - 10), x + 5, y + 10, theme.text, "left");
      if (height > 32 && width > 56)
        this.#text(formatBytes(tensor.bytes), x + 5, y + 24, theme.text, "left");
    }
    Object.assign(context, { strokeStyle: theme.text, lineWidth: 2 });
    for (const { x, y, width, height } of marked.map((tensor) => this.rectOf(tensor))) {
      context.strokeRect(x, y, Math.max(width, 2), Math.max(height, 2));
    }
  }

  #paintPeak(theme: Theme): void {
    const { peak, live } = this.arena;
    const x = this.#paintMarker(peak, theme.error);
    if (x === undefined) return;
    const text = `peak ${formatBytes(at(live, peak))}`;
    const half = this.surface.measure(text, FONT) / 2;
    this.#text(text, clamp(x, LEFT + half, this.time.end - half), TOP - 13, theme.error, "center");
  }

  /** Draws a dashed line through an instruction, and returns its place if that is in sight. */
  #paintMarker(step: number, colour: string): number | undefined {
    const x = Math.round(this.time.toPixel(step + 0.5));
    if (x < LEFT || x > this.time.end) return undefined;
    for (let y = TOP - 4; y < this.offset.start - 3; y += 7) this.#fill(colour, x - 0.5, y, 1.5, 4);
    return x;
  }

  /** Drops a name's path from the front, and only then the end of its last part. */
  #shorten(name: string, room: number): string {
    const fits = (text: string) => this.surface.measure(text, FONT) <= room;
    const tails = [...name.matchAll(/^|(?<=[./ ])/g)].map(({ index }) => name.slice(index));
    let last = tails.at(-1) ?? name;
    if (fits(last)) return tails.find(fits) ?? last;
    while (last && !fits(`${last}…`)) last = last.slice(0, -1);
    return `${last}…`;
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

  #fill(colour: string, x: number, y: number, width: number, height: number): void {
    this.surface.context.fillStyle = colour;
    this.surface.context.fillRect(x, y, width, height);
  }

  #text(text: string, x: number, y: number, fillStyle: string, textAlign: CanvasTextAlign): void {
    Object.assign(this.surface.context, { fillStyle, textAlign }).fillText(text, x, y);
  }
}
