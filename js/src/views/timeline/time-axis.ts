/** The timeline's axis, in ticks of time or of cycles, and the formats of its values. */

import { format } from "d3-format";
import { ZoomAxis } from "../../shared/chart/axis";
import { clamp } from "../../shared/geometry";
import { formatBrief } from "../../shared/numbers";
import type { WireAxis } from "./wire";

const TIME_UNITS: [name: string, microseconds: number][] = [
  ["s", 1e6],
  ["ms", 1e3],
  ["µs", 1],
];

export class TimeAxis extends ZoomAxis {
  constructor(
    readonly info: WireAxis,
    readonly ticksPerUnit: number,
  ) {
    const finest = info.unit === "cycles" ? 10 * ticksPerUnit : ticksPerUnit / 10;
    // A double has 15 digits, and four of them are needed to tell pixels apart.
    super(info.end || ticksPerUnit, Math.max(finest, info.end / 1e11));
  }

  get perPixel(): number {
    return this.length / (this.end - this.start);
  }

  /** Formats a duration with three significant digits. */
  formatDuration(ticks: number): string {
    const value = ticks / this.ticksPerUnit;
    if (this.info.unit === "cycles") return `${formatBrief(value, 3, "")} cycles`;
    const [name, size] = TIME_UNITS.find(([, size]) => value >= size) ?? ["µs", 1];
    return `${formatBrief(value / size, 3, name)} ${name}`;
  }

  /** Formats a point in time, with enough decimals to tell it from one `step` ticks away. */
  formatTime(ticks: number, step: number): string {
    const fitting = TIME_UNITS.find(([, size]) => this.high / this.ticksPerUnit >= 2 * size);
    const [name, size] = this.info.unit === "cycles" ? ["cycles", 1] : (fitting ?? ["µs", 1]);
    const unit = size * this.ticksPerUnit;
    const decimals = clamp(Math.ceil(-Math.log10(Math.max(step, 1) / unit) - 1e-9), 0, 10);
    return `${format(`,.${decimals}~f`)(ticks / unit)} ${name}`;
  }
}
