/** The grid of a slice's values. The kernel sends only a window around the visible cells. */

import { clamp, type Rect } from "../../shared/geometry";
import { h } from "../../shared/ui/dom";
import { onKeys } from "../../shared/ui/keys";
import { watchSize } from "../../shared/widget/lifecycle";
import { type CellWindow, MAX_WINDOW, type TensorState } from "./wire";

const ROW_HEIGHT = 20;
const DIGIT_WIDTH = 6.7;
/** Browsers limit an element's size. Beyond this, the scroll bar maps to rows by proportion. */
const MAX_SCROLL_PIXELS = 4e6;

export interface GridEvents {
  fetch(row: number, column: number): Promise<unknown>;
  onMove(visible: Rect): void;
  onCursor(text: string): void;
}

export class ValueGrid {
  readonly #table = h("table", { role: "grid", "aria-label": "Values" });
  readonly #spacer = h("div", {}, this.#table);
  readonly element = h("div", { class: "ow-numbers", tabindex: "0" }, this.#spacer);
  #tensor?: TensorState;
  #cells?: CellWindow;
  #colours: string[] = [];
  #sizes = { label: 0, cell: 0 };
  /** The visible cells, counted in columns and rows. */
  #view: Rect = { x: 0, y: 0, width: 1, height: 1 };
  #cursor = { row: 0, column: 0 };
  #scrolled = { left: 0, top: 0 };
  #fetching = false;
  #lastRequest = "";

  constructor(
    private readonly events: GridEvents,
    signal: AbortSignal,
  ) {
    const { element } = this;
    watchSize(element, () => this.#redraw(), signal);
    element.addEventListener("scroll", () => this.#onScroll());
    const by = (rows: number, columns: number) => () =>
      this.go(this.#cursor.row + rows, this.#cursor.column + columns);
    onKeys(element, {
      ArrowUp: by(-1, 0),
      ArrowDown: by(1, 0),
      ArrowLeft: by(0, -1),
      ArrowRight: by(0, 1),
      PageUp: () => by(-this.#view.height, 0)(),
      PageDown: () => by(this.#view.height, 0)(),
      Home: () => this.go(0, 0),
      End: () => this.go(Infinity, Infinity),
    });
  }

  show(tensor: TensorState, cells: CellWindow | null, colours: string[]): void {
    const before = this.#tensor;
    const fresh = tensor.serial !== before?.serial;
    if (fresh) {
      this.#sizes = { label: 0, cell: 0 };
      this.events.onCursor("");
    }
    if (fresh && `${before?.slice}${before?.shape}` !== `${tensor.slice}${tensor.shape}`) {
      this.#view = { ...this.#view, x: 0, y: 0 };
      this.#cursor = { row: 0, column: 0 };
    }
    this.#tensor = tensor;
    this.#colours = colours;
    this.#cells = cells?.serial === tensor.serial ? cells : undefined;
    // Columns never get narrower, so that they do not jump while the user scrolls.
    const widest = (texts: string[]) =>
      DIGIT_WIDTH * Math.max(0, ...texts.map((t) => t.length)) + 14;
    const { brief = [], starts = [] } = this.#cells ?? {};
    this.#sizes = {
      label: Math.max(this.#sizes.label, widest(starts.map((start) => this.#label(start)))),
      cell: Math.max(this.#sizes.cell, widest([...brief, `${tensor.shape.at(-1)}`]), 44),
    };
    this.#redraw();
  }

  /** Puts the cursor on a cell, and scrolls to it. */
  go(wantedRow: number, wantedColumn: number, scroll: "nearest" | "centre" = "nearest"): void {
    const { rows = 0, columns = 0 } = this.#tensor ?? {};
    const [row, column] = [clamp(wantedRow, 0, rows - 1), clamp(wantedColumn, 0, columns - 1)];
    const view = this.#view;
    this.#cursor = { row, column };
    this.events.onCursor("");
    if (scroll === "centre") {
      view.y = row - (view.height >> 1);
      view.x = column - (view.width >> 1);
    }
    view.y = clamp(view.y, row - view.height + 1, row);
    view.x = clamp(view.x, column - view.width + 1, column);
    this.#redraw();
  }

  #label(start: number[]): string {
    const axes = this.#cells?.axes.slice(0, -1) ?? [];
    return axes.map((axis) => start[axis]).join(", ");
  }

  /** Returns the numbers of hidden rows and columns, and the scroll distances for them. */
  #scrollRange() {
    const { rows = 0, columns = 0 } = this.#tensor ?? {};
    const [down, across] = [rows - this.#view.height, columns - this.#view.width];
    const [top, left] = [down * ROW_HEIGHT, across * this.#sizes.cell].map((n) =>
      Math.min(n, MAX_SCROLL_PIXELS),
    );
    return { down, across, top: top || 0, left: left || 0 };
  }

  #onScroll(): void {
    const { scrollLeft, scrollTop } = this.element;
    const { down, across, top, left } = this.#scrollRange();
    // Only an axis that the user scrolled is updated, because the scroll bar is less exact.
    if (scrollTop !== this.#scrolled.top)
      this.#view.y = Math.round((down * scrollTop) / (top || 1));
    if (scrollLeft !== this.#scrolled.left)
      this.#view.x = Math.round((across * scrollLeft) / (left || 1));
    this.#draw();
  }

  /** Draws, and moves the scroll bars to match the cells that are shown. */
  #redraw(): void {
    const { element } = this;
    this.#draw();
    const { down, across, top, left } = this.#scrollRange();
    element.scrollTo((left * this.#view.x) / (across || 1), (top * this.#view.y) / (down || 1));
    this.#scrolled = { left: element.scrollLeft, top: element.scrollTop };
  }

  #draw(): void {
    const { element } = this;
    const tensor = this.#tensor;
    const view = this.#view;
    const { label, cell } = this.#sizes;
    if (!tensor || !element.clientWidth) return;
    const fit = (room: number, most: number, all: number) =>
      Math.min(clamp(Math.floor(room), 1, most), all);
    view.height = fit(element.clientHeight / ROW_HEIGHT - 1, MAX_WINDOW.rows, tensor.rows);
    view.width = fit((element.clientWidth - label) / cell, MAX_WINDOW.columns, tensor.columns);
    const { down, across, top, left } = this.#scrollRange();
    view.y = clamp(view.y, 0, down);
    view.x = clamp(view.x, 0, across);
    this.#spacer.style.height = `calc(100% + ${top}px)`;
    this.#spacer.style.width = `calc(100% + ${left}px)`;
    // If columns are hidden, the visible ones stretch to fill the width.
    const width = across > 0 ? element.clientWidth : label + view.width * cell;
    this.#table.style.width = `${width}px`;
    this.#fill();

    this.#scrolled = { left: element.scrollLeft, top: element.scrollTop };
    this.events.onMove(view);
  }

  #fill(): void {
    const cells = this.#cells;
    const view = this.#view;
    const from = (first: number, length: number) => Array.from({ length }, (_, n) => first + n);
    const [rows, columns] = [from(view.y, view.height), from(view.x, view.width)];
    const corner = h("th");
    corner.style.width = `${this.#sizes.label}px`;
    const heads = columns.map((column) =>
      h("th", { scope: "col" }, `${cells?.across[column - cells.column] ?? ""}`),
    );
    const lines = rows.map((row) => {
      const start = cells?.starts[row - cells.row];
      const head = h("th", { scope: "row" }, start && this.#label(start));
      return h("tr", {}, head, ...columns.map((column) => this.#cell(row, column)));
    });
    this.#table.replaceChildren(h("tr", {}, corner, ...heads), ...lines);
    this.#table.hidden = !rows.length || !columns.length;
    const { row, column } = this.#cursor;
    const text = this.#table.hidden ? "This slice is empty." : this.#describe(row, column);
    // The readout keeps its text when the cursor's cell is scrolled out of the window.
    if (text) this.events.onCursor(text);
    if (this.#table.hidden) return;
    const last = this.#indexOf(view.y + view.height - 1, view.x + view.width - 1);
    if (this.#indexOf(view.y, view.x) < 0 || last < 0) void this.#fetch();
  }

  /** Returns a cell's index in the window's lists, or -1 if the window lacks the cell. */
  #indexOf(row: number, column: number): number {
    const cells = this.#cells;
    if (!cells) return -1;
    const [down, across] = [row - cells.row, column - cells.column];
    const held = down in cells.starts && across in cells.across;
    return held ? down * cells.across.length + across : -1;
  }

  #cell(row: number, column: number): HTMLElement {
    const cells = this.#cells;
    const at = this.#indexOf(row, column);
    const title = this.#describe(row, column);
    const element = h("td", { role: "gridcell", title }, cells?.brief[at]);
    element.ariaSelected = `${row === this.#cursor.row && column === this.#cursor.column}`;
    element.classList.toggle("ow-muted", !!cells?.within[at]);
    const colour = this.#colours[cells?.shades[at] ?? -1];
    if (colour) element.style.background = `${colour}4d`;
    element.addEventListener("click", () => this.go(row, column));
    return element;
  }

  #describe(row: number, column: number): string {
    const cells = this.#cells;
    const at = this.#indexOf(row, column);
    if (!cells || at < 0) return "";
    const index = cells.starts[row - cells.row]?.map((place, axis) =>
      axis === cells.axes.at(-1) ? cells.across[column - cells.column] : place,
    );
    const [ours, theirs] = cells.sides.map((side) => side[at]);
    const sides = ours ? `  (${ours} here, ${theirs} in ${this.#tensor?.against})` : "";
    return `[${index?.join(", ")}] = ${cells.exact[at]}${sides}`;
  }

  /** Asks for a new window. One request runs at a time, so a long drag sends only a few. */
  async #fetch(): Promise<void> {
    const { x, y, width, height } = this.#view;
    const row = y - ((MAX_WINDOW.rows - height) >> 1);
    const column = x - ((MAX_WINDOW.columns - width) >> 1);
    const wanted = `${this.#tensor?.serial} ${row} ${column}`;
    // Two views of one widget share its window. Repeating a request would make them compete
    // forever.
    if (this.#fetching || wanted === this.#lastRequest) return;
    this.#fetching = true;
    this.#lastRequest = wanted;
    await this.events.fetch(row, column);
    this.#fetching = false;
    this.#draw();
  }
}
