/** Shows the headline numbers of records, and how they changed. */

import { at, groupBy } from "../../shared/collections";
import { formatBrief, formatDetailed, withUnit } from "../../shared/numbers";
import { h } from "../../shared/ui/dom";
import type { Headline, RunRecord } from "./wire";

export function headlineKey({ lens, name, unit }: Headline): string {
  return JSON.stringify([lens, name, unit]);
}

function formatHeadline(number: number, unit: string): string {
  const whole = Number.isSafeInteger(number) && unit !== "B" && Math.abs(number) < 1e7;
  return withUnit(whole ? formatDetailed(number) : formatBrief(number, 3, unit), unit);
}

export function headlineValue({ value, unit }: Headline): HTMLElement {
  if (value === null) return h("span", { class: "ow-run-value ow-muted" }, "not measured");
  const title = `${formatDetailed(Number(value))} ${unit}`.trim();
  return h("span", { class: "ow-run-value", title }, formatHeadline(Number(value), unit));
}

/** An SQNR above this comes only from float rounding. */
const SAME_DB = 80;

/** Returns "better" or "worse", or an empty text if the change is neutral or too small. */
function verdictOf({ unit, worst, value }: Headline, by: number): string {
  // The runtime's rounding changes an SQNR slightly, which is not a regression.
  const harmless = Math.abs(by) < 0.05 || (by < 0 && Number(value) >= SAME_DB);
  if (!by || !worst || (unit === "dB" && harmless)) return "";
  const direction = by > 0 ? "high" : "low";
  return direction === worst ? "worse" : "better";
}

/** Shows a change with the gate's verdict if there is one, and otherwise with the lens's. */
export function headlineChange(
  figure: Headline,
  by: number,
  since: string,
  mark: Headline["mark"] = null,
): HTMLElement {
  const verdict = mark ?? verdictOf(figure, by);
  const attributes = { class: "ow-run-change", "data-verdict": verdict };
  const isNoise = figure.unit === "dB" && Math.abs(by) < 0.005;
  if (!by || isNoise) return h("span", attributes, verdict);
  const points = figure.unit === "%" ? "pt" : figure.unit;
  const sign = by > 0 ? "+" : "";
  const title = `${`${sign}${formatDetailed(by)} ${points}`.trim()} from ${since}`;
  const text = `${sign}${formatHeadline(by, points)} ${verdict}`.trim();
  return h("span", { ...attributes, title }, text);
}

/** Makes a table with a row for each headline, and a column of values and changes per record. */
export function headlineTable(records: RunRecord[]): HTMLElement {
  const first = at(records, 0);
  const all = records.flatMap((record) => record.figures);
  const rows = [...groupBy(all, headlineKey)].map(([key, alike]) => {
    const own = (record: RunRecord) => record.figures.find((figure) => headlineKey(figure) === key);
    const base = Number(own(first)?.value ?? Number.NaN);
    const cells = records.map((record) => {
      const figure = own(record);
      if (!figure) return h("td", { class: "ow-muted" }, "none");
      const by = Number(figure.value ?? Number.NaN) - base;
      return h("td", {}, headlineValue(figure), headlineChange(figure, by, first.key));
    });
    const { name, lens } = at(alike, 0);
    return h("tr", {}, h("th", { scope: "row", title: `From the lens ${lens}` }, name), ...cells);
  });
  const names = records.map(({ key }) => h("th", { scope: "col" }, key));
  const caption = h("caption", {}, `Changes are from ${first.key}.`);
  const head = h("thead", {}, h("tr", {}, h("td"), ...names));
  return h("table", { class: "ow-run-numbers" }, caption, head, h("tbody", {}, ...rows));
}
