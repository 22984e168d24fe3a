/** Formats numbers. `_core/numerals.py` has the same brief format, and a test compares them. */

const MOST_DIGITS = 15;
const FLOAT32_DIGITS = [6, 7, 8, 9];
const WITH_COMMAS = new Intl.NumberFormat("en", { maximumFractionDigits: 20 });

const round = (size: number, digits: number) => Number(size.toPrecision(digits));

/** Rounds to some significant digits, but keeps the whole part: 65504 does not become 65500. */
export function roundSignificant(value: number, digits: number): number {
  return Math.abs(value) >= 10 ** digits ? Math.round(value) : round(value, digits);
}

function withSign(value: number, write: (size: number) => string): string {
  return (value < 0 ? "−" : "") + (Number.isFinite(value) ? write(Math.abs(value)) : "∞");
}

/** Formats a number for a badge, with at least `fewest` significant digits and no unit. */
export function formatBrief(value: number, fewest: number, unit: string): string {
  return withSign(value, (size) => {
    let digits = fewest;
    // A value just under 1 gets more digits, because a cosine of 1 would mean no error at all.
    while (size < 1 && round(size, digits) === 1 && digits < MOST_DIGITS) digits++;
    const [mantissa, exponent] = round(size, digits).toExponential().split("e");
    const power = Number(exponent);
    // Only plain numbers and bytes get a prefix. Other units may have one, as in "1.5k ms".
    if ((unit === "" || unit === "B") && digits <= power && power < 15) {
      return `${Number(`${mantissa}e${power % 3}`)}${"kMGT"[Math.floor(power / 3) - 1]}`;
    }
    if (power <= -4 || power >= Math.max(digits, 6)) return `${mantissa}e${power}`;
    return WITH_COMMAS.format(round(size, Math.max(digits, power + 1)));
  });
}

/** Formats a number in full, without the digits that float32 widening or rounding errors add. */
export function formatExact(value: number): string {
  return withSign(value, (size) => {
    const widened = Number.isInteger(size) ? [] : FLOAT32_DIGITS;
    const digits = widened.find((count) => Math.fround(round(size, count)) === size);
    const exact = Number.isSafeInteger(size) ? size : round(size, digits ?? MOST_DIGITS);
    const plain = exact === 0 || (exact >= 1e-4 && exact < 1e16);
    return plain ? WITH_COMMAS.format(exact) : exact.toExponential().replace("+", "");
  });
}

export function withUnit(number: string, unit: string): string {
  return unit === "B" ? `${number.replace(/[kMGT]?$/, " $&")}B` : `${number} ${unit}`.trim();
}

export const formatCount = (count: number) => count.toLocaleString("en");

export function pluralize(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function formatBytes(bytes: number, digits = 3): string {
  return withUnit(formatBrief(bytes, digits, "B"), "B");
}

export function formatExactBytes(bytes: number): string {
  return bytes < 1000 ? formatBytes(bytes) : `${formatBytes(bytes)} (${pluralize(bytes, "byte")})`;
}

/** Formats a share. It is never rounded to 0% or to 100%. */
export function formatPercent(part: number, whole: number): string {
  const share = (100 * part) / (whole || 1);
  if (part > 0 && share < 0.1) return "<0.1%";
  return part < whole && share > 99.9 ? ">99.9%" : `${Number(share.toFixed(1))}%`;
}
