/** Paints a scene: the overview, the axis, the tracks and what is selected. */

import type { Theme } from "../draw/theme";
import { clamp, type Rect } from "../util";
import type { Viewport } from "../viewport";
import { Bars } from "./bars";
import { Names } from "./names";
import { Overview } from "./overview";
import { type Line, OVERVIEW, RULER, SCROLLBAR, type Scene, TOP } from "./scene";
import { endOf, type Spot, startOf } from "./tracks";
import type { Labels } from "./wire";

const FONT = '11px Inter, system-ui, -apple-system, "Segoe UI", sans-serif';

/** A span's place on the canvas, cut to about what is in sight. */
export function rectOf(scene: Scene, spot: Spot): Rect | undefined {
  const [{ clock }, line] = [scene, scene.lines.find(({ row }) => row === spot.row)];
  const place = (time: number) => clamp(clock.place(time), -8, scene.width + 8);
  const [x, right] = [place(startOf(spot)), place(endOf(spot))];
  return line && { x, y: scene.top(line), width: right - x, height: line.height - 1 };
}

export class Painter {
  readonly #overview = new Overview();
  readonly #bars: Bars;

  constructor(
    private readonly viewport: Viewport,
    private readonly scene: Scene,
    labels: Labels,
  ) {
    this.#bars = new Bars(new Names(labels, (text) => viewport.measure(text, FONT)));
  }

  paint(theme: Theme): void {
    const [{ context }, { scene }] = [this.viewport, this];
    const { clock, width, height } = scene;
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    Object.assign(context, { font: FONT, textBaseline: "middle", textAlign: "left" });
    this.#fill(theme.canvas, 0, 0, width, height);
    const [lines, ticks] = [scene.inSight(), clock.ticks(clock.axis.unit === "us" ? 96 : 120)];
    const places = ticks.map((tick) => Math.round(clock.place(tick)));
    for (const x of places) this.#fill(theme.group, x, TOP, 1, height);
    this.#headers(theme, lines);
    this.#bars.paint(context, scene, theme, lines);
    const rect = scene.current && rectOf(scene, scene.current);
    Object.assign(context, { strokeStyle: theme.text, lineWidth: 2 });
    if (rect) context.strokeRect(rect.x - 0.5, rect.y, Math.max(rect.width, 2), rect.height);

    this.#fill(theme.canvas, 0, 0, width, TOP);
    this.#fill(theme.rule, 0, OVERVIEW, width, 1);
    this.#fill(theme.rule, 0, TOP - 1, width, 1);
    const step = (ticks[1] ?? Infinity) - (ticks[0] ?? 0);
    const band = this.#band();
    ticks.forEach((tick, index) => {
      const [x, text] = [places[index] ?? 0, clock.moment(tick, Math.min(step, tick || 1))];
      this.#fill(theme.border, x, OVERVIEW + 6, 1, RULER - 6);
      context.fillStyle = theme.muted;
      // A part of a number would mislead.
      const right = x + 4 + this.viewport.measure(text, FONT);
      const covered = band && right > band.from && x < band.to;
      if (right < width && !covered) context.fillText(text, x + 4, OVERVIEW + RULER / 2 + 1);
    });
    this.#strip(theme);
    this.#range(theme);
    this.#scrollbar(theme);
  }

  #headers(theme: Theme, lines: Line[]): void {
    const [{ context }, { scene }] = [this.viewport, this];
    Object.assign(context, { font: `600 ${FONT}`, strokeStyle: theme.muted, lineWidth: 1.4 });
    for (const line of lines.filter(({ row }) => !row)) {
      const [top, closed] = [scene.top(line), scene.closed.has(line.track.id)];
      const y = top + line.height / 2 - (closed ? 1 : 0);
      this.#fill(theme.panel, 0, top + 1, scene.width, line.height - 2);
      context.beginPath();
      const points = closed
        ? [
            [12, -4],
            [16, 0],
            [12, 4],
          ]
        : [
            [10, -2],
            [14, 2],
            [18, -2],
          ];
      for (const [x = 0, dy = 0] of points) context.lineTo(x, y + dy);
      context.stroke();
      context.fillStyle = theme.text;
      context.fillText(line.track.name, 24, y + 0.5);
    }
    context.font = FONT;
  }

  #strip(theme: Theme): void {
    const [{ context }, { clock, range }] = [this.viewport, this.scene];
    const place = (time: number) => clock.start + (time / clock.whole) * (clock.end - clock.start);
    context.drawImage(this.#overview.picture(this.scene, theme), clock.start, 0);
    const [left, right] = [Math.floor(place(clock.low)), Math.ceil(place(clock.high))];
    this.#fill(`${theme.canvas}70`, clock.start, 4, left - clock.start, OVERVIEW - 4);
    this.#fill(`${theme.canvas}70`, right, 4, clock.end - right, OVERVIEW - 4);
    if (range) {
      const x = place(range[0]);
      this.#fill(`${theme.accent}50`, x, 0, Math.max(place(range[1]) - x, 1), OVERVIEW);
    }
    Object.assign(context, { strokeStyle: theme.text, lineWidth: 1 });
    context.strokeRect(left - 0.5, 1.5, Math.max(right - left, 2) + 1, OVERVIEW - 2);
  }

  /** Where the range is, and the bar on the axis that has its length. */
  #band() {
    const { clock, range, width } = this.scene;
    if (!range || range[1] < clock.low || range[0] > clock.high) return undefined;
    const [left = 0, right = 0] = range.map((t) =>
      Math.round(clamp(clock.place(t), -2, width + 2)),
    );
    const text = clock.length(range[1] - range[0]);
    const room = this.viewport.measure(text, FONT) + 12;
    const x = clamp((left + right - room) / 2, 0, width - room);
    return { left, right, text, x, from: Math.min(x, left), to: Math.max(x + room, right + 1) };
  }

  #range(theme: Theme): void {
    const [band, { height }] = [this.#band(), this.scene];
    if (!band) return;
    const { left, right, from, to } = band;
    this.#fill(`${theme.accent}1c`, left, OVERVIEW, right - left, height);
    for (const x of [left, right]) this.#fill(theme.accent, x, OVERVIEW, 1, height);
    this.#fill(theme.accent, from, OVERVIEW + 3, to - from, RULER - 5);
    this.viewport.context.fillStyle = theme.canvas;
    this.viewport.context.fillText(band.text, band.x + 6, OVERVIEW + RULER / 2 + 1);
  }

  #scrollbar(theme: Theme): void {
    const { extent, room, scroll, width } = this.scene;
    if (extent <= room) return;
    const length = Math.max((room * room) / extent, 24);
    const y = TOP + (scroll / (extent - room)) * (room - length);
    this.#fill(theme.canvas, width - SCROLLBAR, TOP, SCROLLBAR, room);
    this.#fill(theme.border, width - SCROLLBAR + 3, y + 2, SCROLLBAR - 6, length - 4);
  }

  #fill(colour: string, x: number, y: number, width: number, height: number): void {
    this.viewport.context.fillStyle = colour;
    this.viewport.context.fillRect(x, y, width, height);
  }
}
