/** Linear axes, which map values to pixels and choose ticks. */
/*! Includes d3-array and d3-format: Copyright 2010-2026 Mike Bostock, ISC licence. */

import { ticks } from "d3-array";
import { clamp } from "../geometry";

/** d3 rounds a step to 1, 2 or 5 times a power of ten, which may shrink it by this factor. */
const STEP_ROUNDING = Math.sqrt(2.5);

export class LinearAxis {
  /** `low` is drawn at the pixel `start`, and `high` at `end`. Upwards, `end < start`. */
  constructor(
    public low: number,
    public high: number,
    public start = 0,
    public end = 1,
  ) {}

  get length(): number {
    return this.high - this.low;
  }

  toPixel(value: number): number {
    return this.start + ((value - this.low) / this.length) * (this.end - this.start);
  }

  toValue(pixel: number): number {
    return this.low + ((pixel - this.start) / (this.end - this.start)) * this.length;
  }

  /** Returns round values that are at least `minPixels` apart, and at least `minStep` in value. */
  ticks(minPixels: number, minStep = 0): number[] {
    const fitting = Math.max(1, Math.abs(this.end - this.start)) / minPixels / STEP_ROUNDING;
    return ticks(this.low, this.high, Math.min(fitting, this.length / minStep));
  }
}

/** An axis that shows a part of the range from 0 to `whole`, and can be panned and zoomed. */
export class ZoomAxis extends LinearAxis {
  constructor(
    readonly whole: number,
    private readonly minLength: number,
  ) {
    super(0, whole);
  }

  /** Moves the content by some pixels. Returns false if it is at its end already. */
  pan(pixels: number): boolean {
    const before = this.low;
    this.#show(this.toValue(this.start - pixels), this.length);
    return this.low !== before;
  }

  /** Zooms in by a factor, and keeps the value at `pixel` in place. */
  zoom(factor: number, pixel = (this.start + this.end) / 2): void {
    const share = clamp((pixel - this.start) / (this.end - this.start), 0, 1);
    const length = this.#allowedLength(this.length / factor);
    this.#show(this.low + share * (this.length - length), length);
  }

  fit(): void {
    this.#show(0, this.whole);
  }

  /** Shows an interval, with a margin on each side that is given as a share of the interval. */
  zoomTo([from, to]: [number, number], margin = 0.01): void {
    const length = this.#allowedLength((to - from) * (1 + 2 * margin));
    this.#show((from + to - length) / 2, length);
  }

  /** Centres an interval, unless a part of it is visible already. */
  reveal(from: number, to: number): void {
    if (to <= this.low || from >= this.high) this.#show((from + to - this.length) / 2, this.length);
  }

  #allowedLength(length: number): number {
    return Math.min(this.whole, Math.max(this.minLength, length));
  }

  #show(low: number, length: number): void {
    this.low = clamp(low, 0, this.whole - length);
    this.high = this.low + length;
  }
}
