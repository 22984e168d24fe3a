/** Writes a layer's numbers. `_core/numerals.py` writes brief ones alike, for pictures. */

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

/** A number for a badge, without its unit. */
export function formatBrief(value: number, fewest: number, unit: string): string {
  return withSign(value, (size) => {
    let digits = fewest;
    // A cosine or a share that reads 1 would say that nothing is lost.
    while (size < 1 && round(size, digits) === 1 && digits < MOST_DIGITS) digits++;
    const [mantissa, exponent] = round(size, digits).toExponential().split("e");
    const power = Number(exponent);
    // Other units may have a prefix of their own, and "1.5k ms" is no way to write a time.
    if ((unit === "" || unit === "B") && digits <= power && power < 15) {
      return `${Number(`${mantissa}e${power % 3}`)}${"kMGT"[Math.floor(power / 3) - 1]}`;
    }
    if (power <= -4 || power >= Math.max(digits, 6)) return `${mantissa}e${power}`;
    return WITH_COMMAS.format(round(size, Math.max(digits, power + 1)));
  });
}

/** Every digit that means something: not those that widening a float32 adds, nor a sum's dust. */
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
