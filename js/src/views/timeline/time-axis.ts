/** An axis of time or of cycles: the part that is in sight, and how its values are written. */

import { ZoomAxis } from "../../shared/chart/axis";
import { clamp } from "../../shared/collections";
import { formatBrief } from "../../shared/numbers";
import type { Interval, WireAxis } from "./wire";

const TIME_UNITS: [name: string, microseconds: number][] = [
  ["s", 1e6],
  ["ms", 1e3],
  ["µs", 1],
];
const formats: Intl.NumberFormat[] = [];

export class TimeAxis extends ZoomAxis {
  constructor(
    readonly info: WireAxis,
    readonly ticksPerUnit: number,
  ) {
    super(info.end || ticksPerUnit, TimeAxis.#least(info, ticksPerUnit));
  }

  static #least({ unit, end }: WireAxis, ticks: number): number {
    // Doubles hold 15 digits, and a pixel needs some of them.
    return Math.max(unit === "cycles" ? 10 * ticks : ticks / 10, end / 1e11);
  }

  get perPixel(): number {
    return (this.high - this.low) / (this.end - this.start);
  }

  /** Fills the view with a stretch, and a margin as a share of it. */
  frame([from, to]: Interval, margin = 0.01): void {
    const wanted = Math.max(
      (to - from) * (1 + 2 * margin),
      TimeAxis.#least(this.info, this.ticksPerUnit),
    );
    const length = Math.min(wanted, this.whole);
    this.low = clamp((from + to - length) / 2, 0, this.whole - length);
    this.high = this.low + length;
  }

  /** A length, in three digits. */
  formatDuration(ticks: number): string {
    const value = ticks / this.ticksPerUnit;
    if (this.info.unit === "cycles") return `${formatBrief(value, 3, "")} cycles`;
    const [name, size] = TIME_UNITS.find(([, size]) => value >= size) ?? ["µs", 1];
    return `${formatBrief(value / size, 3, name)} ${name}`;
  }

  /** A moment, with the digits that tell it from one that is `step` away. */
  formatTime(ticks: number, step: number): string {
    const fitting = TIME_UNITS.find(([, size]) => this.high / this.ticksPerUnit >= 2 * size);
    const [name, size] = this.info.unit === "cycles" ? ["cycles", 1] : (fitting ?? ["µs", 1]);
    const per = size * this.ticksPerUnit;
    const digits = clamp(Math.ceil(-Math.log10(Math.max(step, 1) / per) - 1e-9), 0, 10);
    formats[digits] ??= new Intl.NumberFormat("en", { maximumFractionDigits: digits });
    return `${formats[digits].format(ticks / per)} ${name}`;
  }
}
