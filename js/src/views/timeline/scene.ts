/** What a timeline shows now, and where on the canvas each thing is. */

import { clamp } from "../../shared/collections";
import type { SpanMatches } from "./spans/matches";
import {
  endOf,
  nearestSpan,
  type SpanRef,
  type SpanRow,
  startOf,
  type Track,
} from "./spans/tracks";
import type { TimeAxis } from "./time-axis";
import type { Interval } from "./wire";

export const [OVERVIEW, RULER, HEADER, SIDE, SCROLLBAR] = [34, 22, 22, 8, 12];
export const TOP = OVERVIEW + RULER;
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
  found?: SpanMatches;
  marked?: SpanMatches;

  constructor(public axis: TimeAxis) {}

  get visibleHeight(): number {
    return Math.max(this.height - TOP, 1);
  }

  get contentHeight(): number {
    const last = this.lines.at(-1);
    return last ? last.y + last.height + 4 : 0;
  }

  /** Call after a change of size, tracks or `closed`. */
  layOut(): void {
    const rows = this.tracks.reduce((sum, track) => sum + track.rows.length, 0);
    const tall = clamp(
      Math.floor((this.visibleHeight - 4 - HEADER * this.tracks.length) / rows),
      18,
      26,
    );
    let y = 0;
    this.lines = this.tracks.flatMap((track) =>
      [undefined, ...(this.closed.has(track.id) ? [] : track.rows)].map((row) => {
        const height = row ? tall : HEADER;
        y += height;
        return { track, row, y: y - height, height };
      }),
    );
    const right = this.contentHeight > this.visibleHeight ? SCROLLBAR : SIDE;
    Object.assign(this.axis, { start: SIDE, end: Math.max(this.width - right, SIDE + 1) });
    this.scrollBy(0);
  }

  /** Returns whether there was anywhere to go. */
  scrollBy(pixels: number): boolean {
    const before = this.scroll;
    this.scroll = clamp(before + pixels, 0, this.contentHeight - this.visibleHeight);
    return this.scroll !== before;
  }

  /** A line's place on the canvas. */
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

  /** Brings a span into sight. With `legible`, it zooms in on one that is too thin to make out. */
  reveal(span: SpanRef, legible: boolean): void {
    const [{ axis }, start, end] = [this, startOf(span), endOf(span)];
    if (this.closed.delete(span.track.id)) this.layOut();
    if (legible && end > start && end - start < 2 * axis.perPixel) axis.frame([start, end], 20);
    axis.reveal(start, end);
    const line = this.lines.find(({ row }) => row === span.row);
    if (!line) return;
    this.scroll = clamp(
      this.scroll,
      line.y + line.height + 4 - this.visibleHeight,
      line.y - HEADER,
    );
    this.scrollBy(0);
  }

  /** The span beside another in its row, or the one nearest to it in a row above or below. */
  neighbour(span: SpanRef | undefined, across: number, down: number): SpanRef | undefined {
    const { axis } = this;
    if (span && across) {
      const index = span.index + across;
      return index >= 0 && index < span.row.start.length ? { ...span, index } : undefined;
    }
    const rows = (span ? this.lines : this.visibleLines()).filter(({ row }) => row);
    const line = rows[span ? rows.findIndex(({ row }) => row === span.row) + down : 0];
    if (!line?.row) return undefined;
    const [from, to] = span ? [startOf(span), endOf(span)] : [axis.low, axis.high];
    const middle = (Math.max(from, axis.low) + Math.min(to, axis.high)) / 2;
    return { track: line.track, row: line.row, index: nearestSpan(line.row, middle)[0] };
  }
}
