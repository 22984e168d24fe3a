/** The panel's tables, and how sizes are written. */

import { brief, withUnit } from "../numerals";
import { button, h } from "../ui/dom";
import { count } from "../util";
import { swatch } from "./frame";

const MOST_ROWS = 100;

export type Fact = [name: string, text: string];

export interface Entry {
  name: string;
  bytes: number;
  slot: number;
  choose(): void;
}

export const size = (bytes: number) => withUnit(brief(bytes, 3, "B"), "B");

export const exactSize = (bytes: number) =>
  bytes < 1000 ? size(bytes) : `${size(bytes)} (${count(bytes, "byte")})`;

/** A part never reads as none or all unless it is. */
export function percent(part: number, whole: number): string {
  const share = (100 * part) / (whole || 1);
  if (part > 0 && share < 0.1) return "<0.1%";
  return part < whole && share > 99.9 ? ">99.9%" : `${Number(share.toFixed(1))}%`;
}

export function facts(title: string, rows: Fact[]): HTMLElement {
  const row = ([name, text]: Fact) =>
    h("tr", {}, h("th", { scope: "row" }, name), h("td", {}, text));
  const body = h("tbody", {}, ...rows.map(row));
  return h("section", {}, h("h4", {}, title), rows.length > 0 && h("table", {}, body));
}

/** The largest entries first, each with its share of `whole`. */
export function ranking(title: string, entries: Entry[], whole: number): HTMLElement {
  const sorted = [...entries].sort((a, b) => b.bytes - a.bytes);
  const row = ({ name, bytes, slot, choose }: Entry) =>
    button(
      { class: "ow-rank", title: name },
      choose,
      swatch(slot),
      h("span", {}, h("bdi", {}, name)),
      h("b", {}, size(bytes)),
      h("b", { class: "ow-muted" }, percent(bytes, whole)),
    );
  const more = sorted.length - MOST_ROWS;
  return h(
    "section",
    {},
    h("h4", {}, title),
    ...sorted.slice(0, MOST_ROWS).map(row),
    more > 0 && h("p", { class: "ow-muted" }, `${count(more, "smaller one")} in .table`),
  );
}
