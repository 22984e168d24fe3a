/** The sections of a ViewFrame's details panel. */

import { nameElement } from "../names";
import { formatBytes, formatPercent, pluralize } from "../numbers";
import { button, h } from "../ui/dom";

export const MAX_RANKED_ROWS = 100;

export type FactRow = [name: string, text: string];

export interface RankedItem {
  name: string;
  /** The index of the item's colour in the theme's categories. */
  slot: number;
  choose(): void;
}

type SizedItem = RankedItem & { bytes: number };

export function swatch(slot: number): HTMLElement {
  return h("i", { class: "ow-swatch", style: `--ow-hue: var(--ow-${slot})` });
}

export function noteSection(text: string): HTMLElement {
  return h("section", {}, h("p", { class: "ow-muted" }, text));
}

export function factSection(title: string, rows: FactRow[]): HTMLElement {
  const row = ([name, text]: FactRow) =>
    h("tr", {}, h("th", { scope: "row" }, name), h("td", {}, text));
  const body = h("tbody", {}, ...rows.map(row));
  return h("section", {}, h("h4", {}, title), rows.length > 0 && h("table", {}, body));
}

export function rankedRow({ name, slot, choose }: RankedItem, amount: string, share: string) {
  const label = h("span", { class: "ow-truncate" }, nameElement(name));
  const numbers = [h("b", {}, amount), h("b", { class: "ow-muted" }, share)];
  return button({ class: "ow-rank", title: name }, choose, swatch(slot), label, ...numbers);
}

/** Lists items from the largest to the smallest, each with its share of `whole` bytes. */
export function sizeSection(title: string, items: SizedItem[], whole: number) {
  const largest = items.toSorted((a, b) => b.bytes - a.bytes).slice(0, MAX_RANKED_ROWS);
  const rows = largest.map((item) =>
    rankedRow(item, formatBytes(item.bytes), formatPercent(item.bytes, whole)),
  );
  const more = items.length - largest.length;
  const rest = h("p", { class: "ow-muted" }, `${pluralize(more, "smaller one")} in .table`);
  return h("section", {}, h("h4", {}, title), ...rows, more > 0 && rest);
}
