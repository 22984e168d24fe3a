/** The panel's tables, and how sizes are written. */

import { pluralize } from "../collections";
import { formatBrief, withUnit } from "../numbers";
import { button, h } from "../ui/dom";
import { swatch } from "./view-frame";

const MAX_RANKED_ROWS = 100;

export type FactRow = [name: string, text: string];

export interface RankedItem {
  name: string;
  bytes: number;
  slot: number;
  choose(): void;
}

export const formatBytes = (bytes: number) => withUnit(formatBrief(bytes, 3, "B"), "B");

export const formatExactBytes = (bytes: number) =>
  bytes < 1000 ? formatBytes(bytes) : `${formatBytes(bytes)} (${pluralize(bytes, "byte")})`;

/** A part never reads as none or all unless it is. */
export function formatPercent(part: number, whole: number): string {
  const share = (100 * part) / (whole || 1);
  if (part > 0 && share < 0.1) return "<0.1%";
  return part < whole && share > 99.9 ? ">99.9%" : `${Number(share.toFixed(1))}%`;
}

export function factSection(title: string, rows: FactRow[]): HTMLElement {
  const row = ([name, text]: FactRow) =>
    h("tr", {}, h("th", { scope: "row" }, name), h("td", {}, text));
  const body = h("tbody", {}, ...rows.map(row));
  return h("section", {}, h("h4", {}, title), rows.length > 0 && h("table", {}, body));
}

/** The largest entries first, each with its share of `whole`. */
export function rankedSection(title: string, entries: RankedItem[], whole: number): HTMLElement {
  const sorted = [...entries].sort((a, b) => b.bytes - a.bytes);
  const row = ({ name, bytes, slot, choose }: RankedItem) =>
    button(
      { class: "ow-rank", title: name },
      choose,
      swatch(slot),
      h("span", {}, h("bdi", {}, name)),
      h("b", {}, formatBytes(bytes)),
      h("b", { class: "ow-muted" }, formatPercent(bytes, whole)),
    );
  const more = sorted.length - MAX_RANKED_ROWS;
  return h(
    "section",
    {},
    h("h4", {}, title),
    ...sorted.slice(0, MAX_RANKED_ROWS).map(row),
    more > 0 && h("p", { class: "ow-muted" }, `${pluralize(more, "smaller one")} in .table`),
  );
}
