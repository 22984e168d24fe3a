/** Paints a scene: the overview, the axis, the tracks and what is selected. */

import type { CanvasSurface } from "../../../shared/canvas/surface";
import { LinearAxis } from "../../../shared/chart/axis";
import { clamp, type Rect } from "../../../shared/geometry";
import { SMALL_FONT, type Theme } from "../../../shared/theme";
import { OVERVIEW, RULER, SCROLLBAR, type TimelineScene, TOP, type TrackLine } from "../scene";
import { endOf, type SpanRef, startOf } from "../spans/tracks";
import type { SpanLabels } from "../wire";
import { BarLabels, BarPainter } from "./bars";
import { OverviewStrip } from "./overview";

const RULER_TEXT_Y = OVERVIEW + RULER / 2 + 1;
const CLOSED_CHEVRON = new Path2D("M12 -4l4 4l-4 4");
const OPEN_CHEVRON = new Path2D("M10 -2l4 4l4 -4");

/** Returns a span's rectangle on the canvas, cut to slightly more than the visible area. */
function rectOf(scene: TimelineScene, span: SpanRef): Rect | undefined {
  const { axis } = scene;
  const line = scene.lines.find(({ row }) => row === span.row);
  const place = (time: number) => clamp(axis.toPixel(time), -8, scene.width + 8);
  const [x, right] = [place(startOf(span)), place(endOf(span))];
  return line && { x, y: scene.top(line), width: right - x, height: line.height - 1 };
}

export class TimelinePainter {
  readonly #overview: OverviewStrip;
  readonly #bars: BarPainter;

  constructor(
    private readonly surface: CanvasSurface,
    private readonly scene: TimelineScene,
    labels: SpanLabels,
  ) {
    this.#overview = new OverviewStrip(scene);
    this.#bars = new BarPainter(scene, new BarLabels(labels, (text) => surface.measure(text)));
  }

  paint(theme: Theme): void {
    const { surface, scene } = this;
    const { context } = surface;
    const { axis, width, height } = scene;
    surface.clear(theme.canvas);
    const lines = scene.visibleLines();
    const ticks = axis.ticks(axis.info.unit === "us" ? 96 : 120, 1);
    const places = ticks.map((tick) => Math.round(axis.toPixel(tick)));
    for (const x of places) surface.fillRect(theme.group, x, TOP, 1, height);
    this.#paintHeaders(theme, lines);
    this.#bars.paint(context, theme, lines);
    const rect = scene.current && rectOf(scene, scene.current);
    Object.assign(context, { strokeStyle: theme.text, lineWidth: 2 });
    if (rect) context.strokeRect(rect.x - 0.5, rect.y, Math.max(rect.width, 2), rect.height);

    surface.fillRect(theme.canvas, 0, 0, width, TOP);
    surface.fillRect(theme.rule, 0, OVERVIEW, width, 1);
    surface.fillRect(theme.rule, 0, TOP - 1, width, 1);
    const step = (ticks[1] ?? Infinity) - (ticks[0] ?? 0);
    const band = this.#rangeBand();
    ticks.forEach((tick, index) => {
      const x = places[index] ?? 0;
      const text = axis.formatTime(tick, Math.min(step, tick || 1));
      surface.fillRect(theme.border, x, OVERVIEW + 6, 1, RULER - 6);
      // A label is left out if it would be cut off, since part of a number would mislead.
      const right = x + 4 + surface.measure(text);
      const covered = band && right > band.from && x < band.to;
      if (right < width && !covered) surface.fillText(text, x + 4, RULER_TEXT_Y, theme.muted);
    });
    this.#paintOverview(theme);
    this.#paintRange(theme);
    this.#paintScrollbar(theme);
  }

  #paintHeaders(theme: Theme, lines: TrackLine[]): void {
    const { surface, scene } = this;
    const { context } = surface;
    Object.assign(context, { font: `600 ${SMALL_FONT}`, strokeStyle: theme.muted, lineWidth: 1.4 });
    for (const line of lines.filter(({ row }) => !row)) {
      const top = scene.top(line);
      const closed = scene.closed.has(line.track.id);
      const y = top + line.height / 2 - (closed ? 1 : 0);
      surface.fillRect(theme.panel, 0, top + 1, scene.width, line.height - 2);
      context.translate(0, y);
      context.stroke(closed ? CLOSED_CHEVRON : OPEN_CHEVRON);
      context.translate(0, -y);
      surface.fillText(line.track.name, 24, y + 0.5, theme.text);
    }
    context.font = SMALL_FONT;
  }

  #paintOverview(theme: Theme): void {
    const { surface } = this;
    const { context } = surface;
    const { axis, range } = this.scene;
    const whole = new LinearAxis(0, axis.whole, axis.start, axis.end);
    const place = (time: number) => whole.toPixel(time);
    context.drawImage(this.#overview.picture(theme), axis.start, 0);
    const [left, right] = [Math.floor(place(axis.low)), Math.ceil(place(axis.high))];
    surface.fillRect(`${theme.canvas}70`, axis.start, 4, left - axis.start, OVERVIEW - 4);
    surface.fillRect(`${theme.canvas}70`, right, 4, axis.end - right, OVERVIEW - 4);
    if (range) {
      const x = place(range[0]);
      surface.fillRect(`${theme.accent}50`, x, 0, Math.max(place(range[1]) - x, 1), OVERVIEW);
    }
    Object.assign(context, { strokeStyle: theme.text, lineWidth: 1 });
    context.strokeRect(left - 0.5, 1.5, Math.max(right - left, 2) + 1, OVERVIEW - 2);
  }

  /** Returns the positions of the selected range, and of the label with its duration. */
  #rangeBand() {
    const { axis, range, width } = this.scene;
    if (!range || range[1] < axis.low || range[0] > axis.high) return undefined;
    const [left = 0, right = 0] = range.map((t) =>
      Math.round(clamp(axis.toPixel(t), -2, width + 2)),
    );
    const text = axis.formatDuration(range[1] - range[0]);
    const room = this.surface.measure(text) + 12;
    const x = clamp((left + right - room) / 2, 0, width - room);
    return { left, right, text, x, from: Math.min(x, left), to: Math.max(x + room, right + 1) };
  }

  #paintRange(theme: Theme): void {
    const { surface } = this;
    const { height } = this.scene;
    const band = this.#rangeBand();
    if (!band) return;
    const { left, right, from, to } = band;
    surface.fillRect(`${theme.accent}1c`, left, OVERVIEW, right - left, height);
    for (const x of [left, right]) surface.fillRect(theme.accent, x, OVERVIEW, 1, height);
    surface.fillRect(theme.accent, from, OVERVIEW + 3, to - from, RULER - 5);
    surface.fillText(band.text, band.x + 6, RULER_TEXT_Y, theme.canvas);
  }

  #paintScrollbar(theme: Theme): void {
    const { surface } = this;
    const { contentHeight: extent, visibleHeight: room, scroll, width } = this.scene;
    if (extent <= room) return;
    const length = Math.max((room * room) / extent, 24);
    const y = TOP + (scroll / (extent - room)) * (room - length);
    surface.fillRect(theme.canvas, width - SCROLLBAR, TOP, SCROLLBAR, room);
    surface.fillRect(theme.border, width - SCROLLBAR + 3, y + 2, SCROLLBAR - 6, length - 4);
  }
}
