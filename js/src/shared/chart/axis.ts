/** One axis of the plan: which part of it is in sight, and at which pixels. */

import { clamp } from "../collections";

export class ZoomAxis {
  low = 0;
  high: number;
  /** The pixels of `low` and of `high`. Upwards, the second is the smaller. */
  start = 0;
  end = 1;

  /** The axis runs from 0 to `whole`, and no less than `least` of it is shown. */
  constructor(
    readonly whole: number,
    private readonly minLength: number,
  ) {
    this.high = whole;
  }

  toPixel(value: number): number {
    return this.start + ((value - this.low) / (this.high - this.low)) * (this.end - this.start);
  }

  toValue(pixel: number): number {
    return this.low + ((pixel - this.start) / (this.end - this.start)) * (this.high - this.low);
  }

  /** Moves the content, and returns whether there was anywhere to go. */
  pan(pixels: number): boolean {
    const before = this.low;
    this.#show(this.toValue(this.start - pixels), this.high - this.low);
    return this.low !== before;
  }

  zoom(factor: number, pixel = (this.start + this.end) / 2): void {
    const share = clamp((pixel - this.start) / (this.end - this.start), 0, 1);
    const length = this.high - this.low;
    const wanted = Math.min(this.whole, Math.max(this.minLength, length / factor));
    this.#show(this.low + share * (length - wanted), wanted);
  }

  fit(): void {
    this.#show(0, this.whole);
  }

  /** Centres a stretch unless some of it is in sight. */
  reveal(from: number, to: number): void {
    const length = this.high - this.low;
    if (to <= this.low || from >= this.high) this.#show((from + to - length) / 2, length);
  }

  /** Round whole numbers that are at least some pixels apart. */
  ticks(apart: number): number[] {
    const pixels = Math.max(1, Math.abs(this.end - this.start));
    const least = Math.max(1, ((this.high - this.low) * apart) / pixels);
    const power = 10 ** Math.floor(Math.log10(least));
    const step = power * ([1, 2, 5].find((factor) => power * factor >= least) ?? 10);
    const first = Math.ceil(this.low / step);
    const length = Math.floor(this.high / step) - first + 1;
    return Array.from({ length }, (_, index) => (first + index) * step);
  }

  #show(low: number, length: number): void {
    this.low = clamp(low, 0, this.whole - length);
    this.high = this.low + length;
  }
}
