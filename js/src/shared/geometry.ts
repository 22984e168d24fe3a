/** Rectangles, and limits on numbers. */

import { maxOf, minOf } from "./collections";

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Size {
  x: number;
  y: number;
}

/** Limits a value to a range. If `low` is above `high`, the result is `low`. */
export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Returns the smallest rectangle that contains all the given ones. */
export function boundingBox(rects: Rect[]): Rect {
  const x = minOf(rects.map((rect) => rect.x));
  const y = minOf(rects.map((rect) => rect.y));
  const right = maxOf(rects.map((rect) => rect.x + rect.width));
  const bottom = maxOf(rects.map((rect) => rect.y + rect.height));
  return { x, y, width: right - x, height: bottom - y };
}
