/** Formats numbers. `_core/numerals.py` has the same brief format, and a test compares them. */

const MOST_DIGITS = 15;
const DETAILED_DIGITS = 6;
const WITH_COMMAS = new Intl.NumberFormat("en", { maximumFractionDigits: 20 });

const round = (size: number, digits: number) => Number(size.toPrecision(digits));

/** Rounds to some significant digits, but keeps the whole part: 65504 does not become 65500. */
export function roundSignificant(value: number, digits: number): number {
  return Math.abs(value) >= 10 ** digits ? Math.round(value) : round(value, digits);
}

/** A value just under 1 gets more digits, because a cosine of 1 would mean no error at all. */
function digitsFor(size: number, fewest: number): number {
  let digits = fewest;
  while (size < 1 && round(size, digits) === 1 && digits < MOST_DIGITS) digits++;
  return digits;
}

function withSign(value: number, write: (size: number) => string): string {
  return (value < 0 ? "−" : "") + (Number.isFinite(value) ? write(Math.abs(value)) : "∞");
}

/** Formats a number for a badge, with at least `fewest` significant digits and no unit. */
export function formatBrief(value: number, fewest: number, unit: string): string {
  return withSign(value, (size) => {
    const digits = digitsFor(size, fewest);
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

/** Formats a number for a tooltip or a panel. It keeps six digits, or else its whole part. */
export function formatDetailed(value: number): string {
  return withSign(value, (size) => {
    const rounded = roundSignificant(size, digitsFor(size, DETAILED_DIGITS));
    const plain = rounded === 0 || (rounded >= 1e-4 && rounded < 1e16);
    if (plain) return WITH_COMMAS.format(rounded);
    return round(size, DETAILED_DIGITS).toExponential().replace("+", "");
  });
}

/** Rounds the long decimals in a text, such as an op's argument, to six digits. */
export function roundNumbersIn(text: string): string {
  return text.replace(/(?<![\w.])\d+\.\d{7,}(e[+-]?\d+)?(?![\w.])/g, (number) =>
    formatDetailed(Number(number)).replaceAll(",", ""),
  );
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
