/** Where the name of an open group goes in its header. */

import type { Placed } from "../layout/frame";
import { clamp } from "../util";

/**
 * How far right a title of some width moves to stay in sight, when the scene is seen from `left`.
 * Edges come in through the header, so it steps over those that it would cover.
 */
export function titleShift({ x, width, frame }: Placed, title: number, left: number): number {
  let shift = left - x;
  if (shift <= 0) return 0;
  for (const entry of frame?.entries ?? []) {
    if (entry > shift && entry < shift + title - 4) shift = entry;
  }
  return clamp(shift, 0, width - title);
}
