/** The timeline's current state, and the position on the canvas of each track and span. */

import { sumOf } from "../../shared/collections";
import { clamp } from "../../shared/geometry";
import type { SpanMatches } from "./spans/matches";
import {
  endOf,
  intervalOf,
  nearestSpan,
  type SpanRef,
  type SpanRow,
  startOf,
  type Track,
} from "./spans/tracks";
import type { TimeAxis } from "./time-axis";
import type { Interval } from "./wire";

/** The heights of the overview strip, the ruler under it and a track's header, in pixels. */
export const OVERVIEW = 34;
export const RULER = 22;
const HEADER = 22;
/** Where the tracks start. */
export const TOP = OVERVIEW + RULER;
const SIDE_MARGIN = 8;
export const SCROLLBAR = 12;
/** How far the pointer may be from a span that is too thin to hit. */
const HIT_DISTANCE = 3;

/** A track's header, or one of its rows. `y` counts from the top of the first track. */
export interface TrackLine {
  track: Track;
  row?: SpanRow;
  y: number;
  height: number;
}

export class TimelineScene {
  tracks: Track[] = [];
  lines: TrackLine[] = [];
  closed = new Set<number>();
  scroll = 0;
  width = 0;
  height = 0;
  slots: number[] = [];
  range?: Interval;
  current?: SpanRef;
  searched?: SpanMatches;
  selected?: SpanMatches;

  constructor(public axis: TimeAxis) {}

  get visibleHeight(): number {
    return Math.max(this.height - TOP, 1);
  }

  get contentHeight(): number {
    const last = this.lines.at(-1);
    return last ? last.y + last.height + 4 : 0;
  }

  /** Computes `lines`. Call it after changing the size, `tracks` or `closed`. */
  layOut(): void {
    const rows = sumOf(this.tracks.map((track) => track.rows.length));
    const roomForRows = this.visibleHeight - 4 - HEADER * this.tracks.length;
    const rowHeight = clamp(Math.floor(roomForRows / rows), 18, 26);
    let y = 0;
    this.lines = this.tracks.flatMap((track) =>
      [undefined, ...(this.closed.has(track.id) ? [] : track.rows)].map((row) => {
        const height = row ? rowHeight : HEADER;
        y += height;
        return { track, row, y: y - height, height };
      }),
    );
    const right = this.contentHeight > this.visibleHeight ? SCROLLBAR : SIDE_MARGIN;
    this.axis.start = SIDE_MARGIN;
    this.axis.end = Math.max(this.width - right, SIDE_MARGIN + 1);
    this.scrollBy(0);
  }

  /** Returns false if the tracks could not scroll. */
  scrollBy(pixels: number): boolean {
    const before = this.scroll;
    this.scroll = clamp(before + pixels, 0, this.contentHeight - this.visibleHeight);
    return this.scroll !== before;
  }

  /** Returns the y of a line on the canvas. */
  top(line: TrackLine): number {
    return TOP + line.y - Math.round(this.scroll);
  }

  visibleLines(): TrackLine[] {
    const [from, to] = [this.scroll, this.scroll + this.visibleHeight];
    return this.lines.filter(({ y, height }) => y + height > from && y < to);
  }

  lineAt(y: number): TrackLine | undefined {
    return y < TOP
      ? undefined
      : this.visibleLines().find((line) => y < this.top(line) + line.height);
  }

  spanAt(x: number, y: number): SpanRef | undefined {
    const line = this.lineAt(y);
    if (!line?.row) return undefined;
    const [index, distance] = nearestSpan(line.row, this.axis.toValue(x));
    const near = distance <= HIT_DISTANCE * this.axis.perPixel;
    return near ? { track: line.track, row: line.row, index } : undefined;
  }

  /** Reveals a span, and first zooms in on it if it is less than two pixels wide. */
  magnify(span: SpanRef): void {
    const duration = endOf(span) - startOf(span);
    if (duration > 0 && duration < 2 * this.axis.perPixel) this.axis.zoomTo(intervalOf(span), 20);
    this.reveal(span);
  }

  /** Opens a span's track, and pans and scrolls until the span is visible. */
  reveal(span: SpanRef): void {
    if (this.closed.delete(span.track.id)) this.layOut();
    this.axis.reveal(...intervalOf(span));
    const line = this.lines.find(({ row }) => row === span.row);
    if (!line) return;
    const bottom = line.y + line.height + 4;
    this.scroll = clamp(this.scroll, bottom - this.visibleHeight, line.y - HEADER);
    this.scrollBy(0);
  }

  /** Returns the next span in a row (`across`), or the nearest one in an adjacent row (`down`). */
  neighbour(span: SpanRef | undefined, across: number, down: number): SpanRef | undefined {
    const { axis } = this;
    if (span && across) {
      const index = span.index + across;
      return index >= 0 && index < span.row.start.length ? { ...span, index } : undefined;
    }
    const rows = (span ? this.lines : this.visibleLines()).filter(({ row }) => row);
    const line = rows[span ? rows.findIndex(({ row }) => row === span.row) + down : 0];
    if (!line?.row) return undefined;
    const [from, to] = span ? intervalOf(span) : [axis.low, axis.high];
    const middle = (Math.max(from, axis.low) + Math.min(to, axis.high)) / 2;
    return { track: line.track, row: line.row, index: nearestSpan(line.row, middle)[0] };
  }
}
