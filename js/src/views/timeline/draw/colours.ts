/** The colours of bars, as pixels of an ImageData. */

import { at, getOrCreate } from "../../../shared/collections";
import { mix, type Theme } from "../../../shared/theme";

/** The slot after the theme's categories, for spans that only hold others. */
export const SCOPE_SLOT = 10;
export const COVERAGE_STEPS = 4;

export interface BarColours {
  /** By slot: bars that are written on, and those that a search passes over. */
  wide: Uint32Array;
  faded: Uint32Array;
  /** By slot, then by how much of the pixel is covered. */
  thin: Uint32Array;
  accent: number;
}

const colourCache = new WeakMap<Theme, BarColours>();

function pixel(colour: string): number {
  const bytes = [1, 3, 5].map((from) => Number.parseInt(colour.slice(from, from + 2), 16));
  return new Uint32Array(new Uint8Array([...bytes, 255]).buffer)[0] ?? 0;
}

export function barColours(theme: Theme): BarColours {
  return getOrCreate(colourCache, theme, () => {
    const hues = [...theme.categories, theme.border];
    const shade = (slot: number, share: number) => pixel(mix(theme.canvas, at(hues, slot), share));
    const thin = (place: number) =>
      shade(Math.floor(place / COVERAGE_STEPS), 0.35 + 0.09 * (place % COVERAGE_STEPS));
    return {
      wide: Uint32Array.from(hues, (_, slot) => shade(slot, theme.dark ? 0.5 : 0.4)),
      faded: Uint32Array.from(hues, () => shade(SCOPE_SLOT, theme.dark ? 0.4 : 0.24)),
      thin: Uint32Array.from({ length: hues.length * COVERAGE_STEPS }, (_, place) => thin(place)),
      accent: pixel(theme.accent),
    };
  });
}
