/** The spans that a search or a selection matches. A span matches if its label does. */

import { greatest } from "d3-array";
import { getOrCreate, maxOf, sumOf } from "../../../shared/collections";
import type { SpanLabels } from "../wire";
import { spanTitle } from "./titles";
import { allRows, lowerBound, type SpanRef, type SpanRow, startOf, type Track } from "./tracks";

export class SpanMatches {
  readonly #wanted: Uint8Array;
  readonly #countCache = new WeakMap<SpanRow, Int32Array>();

  constructor({ name }: SpanLabels, wants: (label: number) => boolean) {
    this.#wanted = Uint8Array.from(name, (_, label) => Number(wants(label)));
  }

  /** Matches the labels whose title, name, module, op, backend or nodes have every word of a text. */
  static of(labels: SpanLabels, text: string): SpanMatches | undefined {
    const words = text
      .toLowerCase()
      .split(/[\s…]+/)
      .filter(Boolean);
    if (!words.length) return undefined;
    const { name, node, module, op, backend, nodes, role } = labels;
    return new SpanMatches(labels, (at) => {
      // A span that holds others covers their nodes too, but is not what a search for one wants.
      const ids = role[at] === "kernel" ? nodes[at] : "";
      const texts = [
        spanTitle(labels, at),
        name[at],
        node[at],
        module[at],
        op[at],
        backend[at],
        ids,
      ];
      const all = texts.join(" ").toLowerCase();
      return words.every((word) => all.includes(word));
    });
  }

  has(label: number): boolean {
    return this.#wanted[label] === 1;
  }

  /** Returns the number of matches before each span of a row, followed by the row's total. */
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
    return sumOf(allRows(tracks).map((row) => this.countsBefore(row).at(-1) ?? 0));
  }

  /** Returns the matching label whose spans are the longest on average, if any of them is drawn. */
  longestLabel(tracks: Track[]): number | undefined {
    const totals = new Map<number, { time: number; calls: number }>();
    for (const row of allRows(tracks)) {
      row.label.forEach((label, at) => {
        if (!this.has(label)) return;
        const total = getOrCreate(totals, label, () => ({ time: 0, calls: 0 }));
        total.time += (row.end[at] ?? 0) - (row.start[at] ?? 0);
        total.calls++;
      });
    }
    return greatest(totals, ([, { time, calls }]) => time / calls)?.[0];
  }

  /** Returns the number of matches before a span or a time. Ties are ordered from top to bottom. */
  rank(tracks: Track[], from: SpanRef | number): number {
    const span = typeof from === "number" ? undefined : from;
    const time = typeof from === "number" ? from : startOf(from);
    let rank = 0;
    let above = span !== undefined;
    for (const row of allRows(tracks)) {
      if (row === span?.row) above = false;
      const index = row === span?.row ? span.index : lowerBound(row.start, above ? time + 1 : time);
      rank += this.countsBefore(row)[index] ?? 0;
    }
    return rank;
  }

  /** Returns the match that has `rank` matches before it. */
  at(tracks: Track[], rank: number): SpanRef | undefined {
    const rows = tracks.flatMap((track) => track.rows.map((row) => ({ track, row })));
    const countBefore = (time: number) =>
      sumOf(rows.map(({ row }) => this.countsBefore(row)[lowerBound(row.start, time)] ?? 0));
    // Times are whole numbers, so a binary search finds the exact time at which the match starts.
    let time = 0;
    let tooLate = maxOf(rows.map(({ row }) => row.start.at(-1) ?? 0)) + 1;
    for (let middle = Math.floor(tooLate / 2); time < middle && middle < tooLate; ) {
      if (countBefore(middle) <= rank) time = middle;
      else tooLate = middle;
      middle = Math.floor((time + tooLate) / 2);
    }
    let ahead = rank - countBefore(time);
    for (const { track, row } of rows) {
      for (let index = lowerBound(row.start, time); row.start[index] === time; index++) {
        if (this.has(row.label[index] ?? 0) && ahead-- === 0) return { track, row, index };
      }
    }
    return undefined;
  }
}
