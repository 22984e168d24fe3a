/** The scrolling part of a table. Only the visible rows have elements. */

import { textWidth } from "../../shared/canvas/surface";
import { sumOf } from "../../shared/collections";
import { clamp } from "../../shared/geometry";
import { nameElement } from "../../shared/names";
import { formatDetailed } from "../../shared/numbers";
import { FONT_FAMILY } from "../../shared/theme";
import { h } from "../../shared/ui/dom";
import { watchSize } from "../../shared/widget/lifecycle";
import { cellText, type TableColumn } from "./columns";

export const ROW_HEIGHT = 24;
const SPARE_ROWS = 6;
const SAMPLED_ROWS = 200;
const CELL_FONT = `12px ${FONT_FAMILY}`;
const HEADER_FONT = `600 ${CELL_FONT}`;
const DIGIT_WIDTH = 7.8;
const PADDING = 20;
const SORT_ARROW = 12;

export class RowGrid {
  readonly element = h("div", { class: "ow-grid", role: "grid", tabindex: "0" });
  readonly headers: HTMLElement[];
  /** The table's rows that pass the filter, in the order shown. */
  rows: Uint32Array = new Uint32Array();
  selected = new Set<number>();
  readonly #body = h("div", { class: "ow-rows", role: "rowgroup" });
  #rowElements = new Map<number, HTMLElement>();

  constructor(
    private readonly columns: TableColumn[],
    signal: AbortSignal,
  ) {
    this.headers = columns.map(({ name, labels }) => {
      const button = h("button", { type: "button", title: `Sort by ${name}` }, name);
      return h("div", { role: "columnheader", class: labels ? "" : "ow-number" }, button);
    });
    const head = h("div", { class: "ow-head", role: "row", "aria-rowindex": "1" }, ...this.headers);
    this.element.append(head, this.#body);
    this.element.ariaMultiSelectable = "true";
    const widths = columns.map(widthOf);
    // Spare width goes to the columns whose texts may be truncated.
    const tracks = widths.map(([least, share]) => `minmax(${least}px, ${share}fr)`);
    this.element.style.setProperty("--ow-columns", tracks.join(" "));
    const total = sumOf(widths.map(([least]) => least));
    this.element.style.setProperty("--ow-width", `${total}px`);
    this.element.addEventListener("scroll", () => this.draw(), { passive: true, signal });
    watchSize(this.element, () => this.draw(), signal);
  }

  show(rows: Uint32Array): void {
    this.rows = rows;
    this.#rowElements.clear();
    this.#body.replaceChildren();
    this.#body.style.height = `${rows.length * ROW_HEIGHT}px`;
    this.element.ariaRowCount = `${rows.length + 1}`;
    this.element.scrollTop = 0;
    this.draw();
  }

  get pageSize(): number {
    return Math.max(1, Math.floor(this.element.clientHeight / ROW_HEIGHT) - 1);
  }

  /** Returns the index in `rows` of the row where an event happened. */
  positionOf({ target }: Event): number | undefined {
    return [...this.#rowElements].find(([, line]) => line.contains(target as Node))?.[0];
  }

  reveal(position: number): void {
    const { scrollTop, clientHeight } = this.element;
    const least = Math.min((position + 2) * ROW_HEIGHT - clientHeight, position * ROW_HEIGHT);
    if (clientHeight) this.element.scrollTop = clamp(scrollTop, least, position * ROW_HEIGHT);
    this.draw();
  }

  draw(): void {
    const first = Math.max(0, Math.floor(this.element.scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const end = Math.min(this.rows.length, first + this.pageSize + 2 * SPARE_ROWS);
    for (const [position, line] of this.#rowElements) {
      if (position >= first && position < end) continue;
      line.remove();
      this.#rowElements.delete(position);
    }
    let next: HTMLElement | null = null;
    for (let position = end - 1; position >= first; position--) {
      const row = this.rows[position] as number;
      const line: HTMLElement =
        this.#rowElements.get(position) ??
        this.#body.insertBefore(this.#makeRow(row, position), next);
      line.ariaSelected = `${this.selected.has(row)}`;
      this.#rowElements.set(position, line);
      next = line;
    }
  }

  #makeRow(row: number, position: number): HTMLElement {
    const cells = this.columns.map((column) => {
      const text = cellText(column, row);
      if (!column.labels) {
        const title = text && formatDetailed(column.values[row] ?? 0);
        return h("div", { role: "gridcell", class: "ow-number", title }, h("bdi", {}, text));
      }
      const content = /^\S+$/.test(text) ? nameElement(text) : h("bdi", {}, text);
      return h("div", { role: "gridcell", title: text }, content);
    });
    const line = h("div", { role: "row", "aria-rowindex": `${position + 2}` }, ...cells);
    line.style.top = `${position * ROW_HEIGHT}px`;
    return line;
  }
}

function widthOf(column: TableColumn): [least: number, share: number] {
  const step = Math.ceil(column.values.length / SAMPLED_ROWS);
  const texts = [];
  for (let row = 0; row < column.values.length; row += step) texts.push(cellText(column, row));
  if (!column.labels) {
    // A number must never be truncated, and the sample may miss the longest one.
    const finite = column.values.filter(Number.isFinite);
    for (const pick of [Math.min, Math.max]) {
      texts.push(column.format(finite.reduce((a, b) => pick(a, b), finite[0] ?? 0)));
    }
  }
  const measure = (text: string) =>
    column.labels ? textWidth(text.slice(0, 200), CELL_FONT) + 1 : text.length * DIGIT_WIDTH;
  const widths = texts
    .filter(Boolean)
    .map(measure)
    .sort((a, b) => a - b);
  const usual = widths[Math.floor(0.8 * widths.length)] ?? 0;
  const longest = widths.at(-1) ?? 0;
  const header = textWidth(column.name, HEADER_FONT) + SORT_ARROW;
  const room = (width: number) => Math.ceil(Math.max(width, header)) + PADDING;
  // A text column is sized for its usual length, so that a few long ids do not widen it.
  const kept = column.labels ? Math.min(longest, clamp(1.2 * usual, 82, 170)) : longest;
  return [room(kept), Math.min(room((usual + longest) / 2), 600)];
}
