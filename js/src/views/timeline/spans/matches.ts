/** The spans of some labels, as a search or a selection picks them out. */

import { getOrCreate } from "../../../shared/collections";
import type { SpanLabels } from "../wire";
import { lowerBound, type SpanRef, type SpanRow, startOf, type Track } from "./tracks";

export class SpanMatches {
  readonly #wanted: Uint8Array;
  readonly #countCache = new WeakMap<SpanRow, Int32Array>();

  constructor({ name }: SpanLabels, wants: (label: number) => boolean) {
    this.#wanted = Uint8Array.from(name, (_, label) => Number(wants(label)));
  }

  /** Those whose name, module, op, backend or nodes have all the words of a text. */
  static of(labels: SpanLabels, text: string): SpanMatches | undefined {
    const words = text.toLowerCase().split(/\s+/).filter(Boolean);
    if (!words.length) return undefined;
    const { name, module, op, backend, nodes, role } = labels;
    return new SpanMatches(labels, (at) => {
      const ids = role[at] === "kernel" ? nodes[at] : "";
      const all = `${name[at]} ${module[at]} ${op[at]} ${backend[at]} ${ids}`.toLowerCase();
      return words.every((word) => all.includes(word));
    });
  }

  has(label: number): boolean {
    return this.#wanted[label] === 1;
  }

  /** How many matches a row has before each of its spans, and at its end. */
  countsBefore(row: SpanRow): Int32Array {
    return getOrCreate(this.#countCache, row, () => {
      const sums = new Int32Array(row.label.length + 1);
      row.label.forEach((label, at) => {
        sums[at + 1] = (sums[at] ?? 0) + (this.#wanted[label] ?? 0);
      });
      return sums;
    });
  }

  count(tracks: Track[]): number {
    return tracks
      .flatMap(({ rows }) => rows)
      .reduce((n, row) => n + (this.countsBefore(row).at(-1) ?? 0), 0);
  }

  /** How many matches begin before a span, or with it and above it. With a moment, before that. */
  rank(tracks: Track[], from: SpanRef | number): number {
    const [time, span] = typeof from === "number" ? [from] : [startOf(from), from];
    let [rank, above] = [0, span !== undefined];
    for (const row of tracks.flatMap(({ rows }) => rows)) {
      if (row === span?.row) above = false;
      const index = row === span?.row ? span.index : lowerBound(row.start, above ? time + 1 : time);
      rank += this.countsBefore(row)[index] ?? 0;
    }
    return rank;
  }

  /** The match that has a rank. */
  at(tracks: Track[], rank: number): SpanRef | undefined {
    const rows = tracks.flatMap((track) => track.rows.map((row) => ({ track, row })));
    const upTo = (time: number) =>
      rows.reduce(
        (n, { row }) => n + (this.countsBefore(row)[lowerBound(row.start, time)] ?? 0),
        0,
      );
    let [time, late] = [0, rows.reduce((t, { row }) => Math.max(t, row.start.at(-1) ?? 0), 0) + 1];
    // Ticks are whole numbers, so halving ends at the very one in which the match begins.
    for (let middle = Math.floor(late / 2); time < middle && middle < late; ) {
      if (upTo(middle) <= rank) time = middle;
      else late = middle;
      middle = Math.floor((time + late) / 2);
    }
    let ahead = rank - upTo(time);
    for (const { track, row } of rows) {
      for (let index = lowerBound(row.start, time); row.start[index] === time; index++) {
        if (this.has(row.label[index] ?? 0) && ahead-- === 0) return { track, row, index };
      }
    }
    return undefined;
  }
}
