/** The colours of the shades that `_views/tensor/sheet.py` gives to values. */

import { mix, type Theme } from "../draw/theme";

export const NEUTRAL = 125;
export const INFINITE = 254;
export const NAN = 255;

/** Blue for negative and orange for positive, which no common colour blindness confuses. */
export function shadesOf(theme: Theme): string[] {
  const [cold, hot, infinite] = theme.dark
    ? ["#56b4e9", "#f0854a", "#f06bdc"]
    : ["#0072b2", "#d55e00", "#b5179e"];
  return Array.from({ length: 256 }, (_, shade) => {
    if (shade > 2 * NEUTRAL) return shade === NAN ? theme.text : infinite;
    return mix(theme.frame, shade > NEUTRAL ? hot : cold, Math.abs(shade / NEUTRAL - 1));
  });
}
