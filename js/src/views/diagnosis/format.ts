/** Formats the numbers and names in a diagnosis. */

import { roundSignificant } from "../../shared/numbers";
import type { LayerErrors, WireNumber } from "./wire";

function withSymbols(text: string): string {
  return text.replaceAll("-", "−").replace("Infinity", "∞");
}

export function formatDecibels(value: WireNumber): string {
  return Number.isNaN(Number(value))
    ? "not measured"
    : `${withSymbols(Number(value).toFixed(1))} dB`;
}

export function formatGain(value: WireNumber): string {
  return `${Number(value) >= 0 ? "+" : ""}${formatDecibels(value)}`;
}

/** Formats three digits or the whole part, with an exponent for very large or small values. */
export function formatTick(value: WireNumber): string {
  const rounded = Number(Number(value).toPrecision(3));
  const plain = rounded === 0 || (Math.abs(rounded) >= 1e-3 && Math.abs(rounded) < 1e5);
  if (plain) return withSymbols(`${roundSignificant(Number(value), 3)}`);
  return withSymbols(rounded.toExponential().replace("+", ""));
}

/** Returns the last name in a module's path, with any indices after it, as in `layer.4`. */
export function lastName(path: string): string {
  return path.match(/[^.]+(\.\d+)*$/)?.[0] ?? path;
}

export function describeErrors({ cumulative, local }: LayerErrors): string {
  if (Number.isNaN(cumulative) && Number.isNaN(local)) return "";
  return `local ${formatDecibels(local)}, cumulative ${formatDecibels(cumulative)}`;
}
