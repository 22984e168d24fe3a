/** Numbers and names as the display spells them. */

import { significant } from "../numerals";
import type { Layer, Real } from "./wire";

function signed(text: string): string {
  return text.replaceAll("-", "−").replace("Infinity", "∞");
}

export function decibels(value: Real): string {
  return Number.isNaN(Number(value)) ? "not measured" : `${signed(Number(value).toFixed(1))} dB`;
}

export function gain(value: Real): string {
  return `${Number(value) >= 0 ? "+" : ""}${decibels(value)}`;
}

/** Three digits or the whole part, with an exponent where that is shorter. */
export function brief(value: Real): string {
  const rounded = Number(Number(value).toPrecision(3));
  const plain = rounded === 0 || (Math.abs(rounded) >= 1e-3 && Math.abs(rounded) < 1e5);
  if (plain) return signed(`${significant(Number(value), 3)}`);
  return signed(rounded.toExponential().replace("+", ""));
}

/** The last name of a module's path, with the numbers after it: `layer.4`. */
export function lastName(path: string): string {
  return path.match(/[^.]+(\.\d+)*$/)?.[0] ?? path;
}

export function errorsOf({ cumulative, local }: Layer): string {
  if (Number.isNaN(cumulative) && Number.isNaN(local)) return "";
  return `local ${decibels(local)}, cumulative ${decibels(cumulative)}`;
}
