/** Paints a scene: the overview, the axis, the tracks and what is selected. */

import type { CanvasSurface } from "../../../shared/canvas/surface";
import { clamp, type Rect } from "../../../shared/collections";
import type { Theme } from "../../../shared/theme";
import { OVERVIEW, RULER, SCROLLBAR, type TimelineScene, TOP, type TrackLine } from "../scene";
import { endOf, type SpanRef, startOf } from "../spans/tracks";
import type { SpanLabels } from "../wire";
import { BarPainter } from "./bars";
import { BarLabels } from "./labels";
import { OverviewStrip } from "./overview";

const FONT = '11px Inter, system-ui, -apple-system, "Segoe UI", sans-serif';

/** A span's place on the canvas, cut to about what is in sight. */
export function rectOf(scene: TimelineScene, span: SpanRef): Rect | undefined {
  const [{ axis }, line] = [scene, scene.lines.find(({ row }) => row === span.row)];
  const place = (time: number) => clamp(axis.toPixel(time), -8, scene.width + 8);
  const [x, right] = [place(startOf(span)), place(endOf(span))];
  return line && { x, y: scene.top(line), width: right - x, height: line.height - 1 };
}

export class TimelinePainter {
  readonly #overview = new OverviewStrip();
  readonly #bars: BarPainter;

  constructor(
    private readonly surface: CanvasSurface,
    private readonly scene: TimelineScene,
    labels: SpanLabels,
  ) {
    this.#bars = new BarPainter(new BarLabels(labels, (text) => surface.measure(text, FONT)));
  }

  paint(theme: Theme): void {
    const [{ context }, { scene }] = [this.surface, this];
    const { axis, width, height } = scene;
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    Object.assign(context, { font: FONT, textBaseline: "middle", textAlign: "left" });
    this.#fill(theme.canvas, 0, 0, width, height);
    const [lines, ticks] = [scene.visibleLines(), axis.ticks(axis.info.unit === "us" ? 96 : 120)];
    const places = ticks.map((tick) => Math.round(axis.toPixel(tick)));
    for (const x of places) this.#fill(theme.group, x, TOP, 1, height);
    this.#paintHeaders(theme, lines);
    this.#bars.paint(context, scene, theme, lines);
    const rect = scene.current && rectOf(scene, scene.current);
    Object.assign(context, { strokeStyle: theme.text, lineWidth: 2 });
    if (rect) context.strokeRect(rect.x - 0.5, rect.y, Math.max(rect.width, 2), rect.height);

    this.#fill(theme.canvas, 0, 0, width, TOP);
    this.#fill(theme.rule, 0, OVERVIEW, width, 1);
    this.#fill(theme.rule, 0, TOP - 1, width, 1);
    const step = (ticks[1] ?? Infinity) - (ticks[0] ?? 0);
    const band = this.#rangeBand();
    ticks.forEach((tick, index) => {
      const [x, text] = [places[index] ?? 0, axis.formatTime(tick, Math.min(step, tick || 1))];
      this.#fill(theme.border, x, OVERVIEW + 6, 1, RULER - 6);
      context.fillStyle = theme.muted;
      // A part of a number would mislead.
      const right = x + 4 + this.surface.measure(text, FONT);
      const covered = band && right > band.from && x < band.to;
      if (right < width && !covered) context.fillText(text, x + 4, OVERVIEW + RULER / 2 + 1);
    });
    this.#paintOverview(theme);
    this.#paintRange(theme);
    this.#paintScrollbar(theme);
  }

  #paintHeaders(theme: Theme, lines: TrackLine[]): void {
    const [{ context }, { scene }] = [this.surface, this];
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

  #paintOverview(theme: Theme): void {
    const [{ context }, { axis, range }] = [this.surface, this.scene];
    const place = (time: number) => axis.start + (time / axis.whole) * (axis.end - axis.start);
    context.drawImage(this.#overview.picture(this.scene, theme), axis.start, 0);
    const [left, right] = [Math.floor(place(axis.low)), Math.ceil(place(axis.high))];
    this.#fill(`${theme.canvas}70`, axis.start, 4, left - axis.start, OVERVIEW - 4);
    this.#fill(`${theme.canvas}70`, right, 4, axis.end - right, OVERVIEW - 4);
    if (range) {
      const x = place(range[0]);
      this.#fill(`${theme.accent}50`, x, 0, Math.max(place(range[1]) - x, 1), OVERVIEW);
    }
    Object.assign(context, { strokeStyle: theme.text, lineWidth: 1 });
    context.strokeRect(left - 0.5, 1.5, Math.max(right - left, 2) + 1, OVERVIEW - 2);
  }

  /** Where the range is, and the bar on the axis that has its length. */
  #rangeBand() {
    const { axis, range, width } = this.scene;
    if (!range || range[1] < axis.low || range[0] > axis.high) return undefined;
    const [left = 0, right = 0] = range.map((t) =>
      Math.round(clamp(axis.toPixel(t), -2, width + 2)),
    );
    const text = axis.formatDuration(range[1] - range[0]);
    const room = this.surface.measure(text, FONT) + 12;
    const x = clamp((left + right - room) / 2, 0, width - room);
    return { left, right, text, x, from: Math.min(x, left), to: Math.max(x + room, right + 1) };
  }

  #paintRange(theme: Theme): void {
    const [band, { height }] = [this.#rangeBand(), this.scene];
    if (!band) return;
    const { left, right, from, to } = band;
    this.#fill(`${theme.accent}1c`, left, OVERVIEW, right - left, height);
    for (const x of [left, right]) this.#fill(theme.accent, x, OVERVIEW, 1, height);
    this.#fill(theme.accent, from, OVERVIEW + 3, to - from, RULER - 5);
    this.surface.context.fillStyle = theme.canvas;
    this.surface.context.fillText(band.text, band.x + 6, OVERVIEW + RULER / 2 + 1);
  }

  #paintScrollbar(theme: Theme): void {
    const { contentHeight: extent, visibleHeight: room, scroll, width } = this.scene;
    if (extent <= room) return;
    const length = Math.max((room * room) / extent, 24);
    const y = TOP + (scroll / (extent - room)) * (room - length);
    this.#fill(theme.canvas, width - SCROLLBAR, TOP, SCROLLBAR, room);
    this.#fill(theme.border, width - SCROLLBAR + 3, y + 2, SCROLLBAR - 6, length - 4);
  }

  #fill(colour: string, x: number, y: number, width: number, height: number): void {
    this.surface.context.fillStyle = colour;
    this.surface.context.fillRect(x, y, width, height);
  }
}
