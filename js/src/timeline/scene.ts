/** What a timeline shows now, and where on the canvas each thing is. */

import { clamp } from "../util";
import type { Clock } from "./clock";
import type { Matches } from "./matches";
import { endOf, nearest, type Row, type Spot, startOf, type Track } from "./tracks";
import type { Interval } from "./wire";

export const [OVERVIEW, RULER, HEADER, SIDE, SCROLLBAR] = [34, 22, 22, 8, 12];
export const TOP = OVERVIEW + RULER;
/** How far the pointer may be from a span that is too thin to hit. */
const REACH = 3;

/** A track's header, or one of its rows. `y` counts from the top of the first track. */
export interface Line {
  track: Track;
  row?: Row;
  y: number;
  height: number;
}

export class Scene {
  tracks: Track[] = [];
  lines: Line[] = [];
  closed = new Set<number>();
  scroll = 0;
  width = 0;
  height = 0;
  slots: number[] = [];
  range?: Interval;
  current?: Spot;
  found?: Matches;
  marked?: Matches;

  constructor(public clock: Clock) {}

  get room(): number {
    return Math.max(this.height - TOP, 1);
  }

  get extent(): number {
    const last = this.lines.at(-1);
    return last ? last.y + last.height + 4 : 0;
  }

  /** Call after a change of size, tracks or `closed`. */
  layOut(): void {
    const rows = this.tracks.reduce((sum, track) => sum + track.rows.length, 0);
    const tall = clamp(Math.floor((this.room - 4 - HEADER * this.tracks.length) / rows), 18, 26);
    let y = 0;
    this.lines = this.tracks.flatMap((track) =>
      [undefined, ...(this.closed.has(track.id) ? [] : track.rows)].map((row) => {
        const height = row ? tall : HEADER;
        y += height;
        return { track, row, y: y - height, height };
      }),
    );
    const right = this.extent > this.room ? SCROLLBAR : SIDE;
    Object.assign(this.clock, { start: SIDE, end: Math.max(this.width - right, SIDE + 1) });
    this.scrollBy(0);
  }

  /** Returns whether there was anywhere to go. */
  scrollBy(pixels: number): boolean {
    const before = this.scroll;
    this.scroll = clamp(before + pixels, 0, this.extent - this.room);
    return this.scroll !== before;
  }

  /** A line's place on the canvas. */
  top(line: Line): number {
    return TOP + line.y - Math.round(this.scroll);
  }

  inSight(): Line[] {
    const [from, to] = [this.scroll, this.scroll + this.room];
    return this.lines.filter(({ y, height }) => y + height > from && y < to);
  }

  lineAt(y: number): Line | undefined {
    return y < TOP ? undefined : this.inSight().find((line) => y < this.top(line) + line.height);
  }

  spotAt(x: number, y: number): Spot | undefined {
    const line = this.lineAt(y);
    if (!line?.row) return undefined;
    const [index, distance] = nearest(line.row, this.clock.valueAt(x));
    const near = distance <= REACH * this.clock.perPixel;
    return near ? { track: line.track, row: line.row, index } : undefined;
  }

  /** Brings a span into sight. With `legible`, it zooms in on one that is too thin to make out. */
  reveal(spot: Spot, legible: boolean): void {
    const [{ clock }, start, end] = [this, startOf(spot), endOf(spot)];
    if (this.closed.delete(spot.track.id)) this.layOut();
    if (legible && end > start && end - start < 2 * clock.perPixel) clock.frame([start, end], 20);
    clock.reveal(start, end);
    const line = this.lines.find(({ row }) => row === spot.row);
    if (!line) return;
    this.scroll = clamp(this.scroll, line.y + line.height + 4 - this.room, line.y - HEADER);
    this.scrollBy(0);
  }

  /** The span beside another in its row, or the one nearest to it in a row above or below. */
  neighbour(spot: Spot | undefined, across: number, down: number): Spot | undefined {
    const { clock } = this;
    if (spot && across) {
      const index = spot.index + across;
      return index >= 0 && index < spot.row.start.length ? { ...spot, index } : undefined;
    }
    const rows = (spot ? this.lines : this.inSight()).filter(({ row }) => row);
    const line = rows[spot ? rows.findIndex(({ row }) => row === spot.row) + down : 0];
    if (!line?.row) return undefined;
    const [from, to] = spot ? [startOf(spot), endOf(spot)] : [clock.low, clock.high];
    const middle = (Math.max(from, clock.low) + Math.min(to, clock.high)) / 2;
    return { track: line.track, row: line.row, index: nearest(line.row, middle)[0] };
  }
}
