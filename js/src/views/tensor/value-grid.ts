/** The numbers of a slice. Only those in sight are in the page, or even in the browser. */

import { clamp, type Rect } from "../../shared/collections";
import { h } from "../../shared/ui/dom";
import { onKeys } from "../../shared/ui/keys";
import { type CellWindow, MAX_WINDOW, type TensorState } from "./wire";

const ROW_HEIGHT = 20;
const DIGIT_WIDTH = 6.7;
/** Browsers cap an element's size, so past this many pixels the scroll bar only gives a share. */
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
  /** In rows and columns. */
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
    const observer = new ResizeObserver(() => this.#draw(true));
    observer.observe(element);
    signal.addEventListener("abort", () => observer.disconnect());
    element.addEventListener("scroll", () => this.#onScroll());
    const by = (rows: number, columns: number) => () =>
      this.go(this.#cursor.row + rows, this.#cursor.column + columns);
    onKeys(element, {
      ...{ ArrowUp: by(-1, 0), ArrowDown: by(1, 0), ArrowLeft: by(0, -1), ArrowRight: by(0, 1) },
      PageUp: () => by(-this.#view.height, 0)(),
      PageDown: () => by(this.#view.height, 0)(),
      Home: () => this.go(0, 0),
      End: () => this.go(Infinity, Infinity),
    });
  }

  show(tensor: TensorState, cells: CellWindow | null, colours: string[]): void {
    const before = this.#tensor;
    const fresh = tensor.serial !== before?.serial;
    if (fresh) this.#sizes = { label: 0, cell: 0 };
    if (fresh) this.events.onCursor("");
    if (fresh && `${before?.slice}${before?.shape}` !== `${tensor.slice}${tensor.shape}`) {
      this.#view = { ...this.#view, x: 0, y: 0 };
      this.#cursor = { row: 0, column: 0 };
    }
    [this.#tensor, this.#colours] = [tensor, colours];
    this.#cells = cells?.serial === tensor.serial ? cells : undefined;
    // Columns only widen, or they would jump about as the user scrolls.
    const widest = (texts: string[]) =>
      DIGIT_WIDTH * Math.max(0, ...texts.map((t) => t.length)) + 14;
    const { brief = [], starts = [] } = this.#cells ?? {};
    this.#sizes = {
      label: Math.max(this.#sizes.label, widest(starts.map((start) => this.#label(start)))),
      cell: Math.max(this.#sizes.cell, widest([...brief, `${tensor.shape.at(-1)}`]), 44),
    };
    this.#draw(true);
  }

  /** Puts the cursor on a cell, and brings that into sight. */
  go(wantedRow: number, wantedColumn: number, centred = false): void {
    const { rows = 0, columns = 0 } = this.#tensor ?? {};
    const [row, column] = [clamp(wantedRow, 0, rows - 1), clamp(wantedColumn, 0, columns - 1)];
    const view = this.#view;
    this.#cursor = { row, column };
    this.events.onCursor("");
    view.y = centred ? row - (view.height >> 1) : clamp(view.y, row - view.height + 1, row);
    view.x = centred ? column - (view.width >> 1) : clamp(view.x, column - view.width + 1, column);
    this.#draw(true);
  }

  #label(start: number[]): string {
    const axes = this.#cells?.axes.slice(0, -1) ?? [];
    return axes.map((axis) => start[axis]).join(", ");
  }

  /** The rows and columns that are out of sight, and the pixels that scroll through them. */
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
    // A place that was set from here is more exact than the scroll bar's.
    if (scrollTop !== this.#scrolled.top)
      this.#view.y = Math.round((down * scrollTop) / (top || 1));
    if (scrollLeft !== this.#scrolled.left)
      this.#view.x = Math.round((across * scrollLeft) / (left || 1));
    this.#draw(false);
  }

  #draw(scroll: boolean): void {
    const [tensor, view, { element }, { label, cell }] = [
      this.#tensor,
      this.#view,
      this,
      this.#sizes,
    ];
    if (!tensor || !element.clientWidth) return;
    const fit = (room: number, most: number, all: number) =>
      Math.min(clamp(Math.floor(room), 1, most), all);
    view.height = fit(element.clientHeight / ROW_HEIGHT - 1, MAX_WINDOW.rows, tensor.rows);
    view.width = fit((element.clientWidth - label) / cell, MAX_WINDOW.columns, tensor.columns);
    const { down, across, top, left } = this.#scrollRange();
    [view.y, view.x] = [clamp(view.y, 0, down), clamp(view.x, 0, across)];
    Object.assign(this.#spacer.style, {
      height: `calc(100% + ${top}px)`,
      width: `calc(100% + ${left}px)`,
    });
    // The columns share what is left over, unless there are few.
    const width = across > 0 ? element.clientWidth : label + view.width * cell;
    this.#table.style.width = `${width}px`;
    this.#fill();
    if (scroll) element.scrollTo((left * view.x) / (across || 1), (top * view.y) / (down || 1));
    this.#scrolled = { left: element.scrollLeft, top: element.scrollTop };
    this.events.onMove(view);
  }

  #fill(): void {
    const [cells, view] = [this.#cells, this.#view];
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
    // What was said of the cursor stays true when it is scrolled out of the window.
    if (text) this.events.onCursor(text);
    if (this.#table.hidden) return;
    const last = this.#indexOf(view.y + view.height - 1, view.x + view.width - 1);
    if (this.#indexOf(view.y, view.x) < 0 || last < 0) void this.#fetch();
  }

  /** Where a cell is in the lists of the window, or -1. */
  #indexOf(row: number, column: number): number {
    const cells = this.#cells;
    if (!cells) return -1;
    const [down, across] = [row - cells.row, column - cells.column];
    const held = down in cells.starts && across in cells.across;
    return held ? down * cells.across.length + across : -1;
  }

  #cell(row: number, column: number): HTMLElement {
    const [cells, at] = [this.#cells, this.#indexOf(row, column)];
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
    const [cells, at] = [this.#cells, this.#indexOf(row, column)];
    if (!cells || at < 0) return "";
    const index = cells.starts[row - cells.row]?.map((place, axis) =>
      axis === cells.axes.at(-1) ? cells.across[column - cells.column] : place,
    );
    const [ours, theirs] = cells.sides.map((side) => side[at]);
    const sides = ours ? `  (${ours} here, ${theirs} in ${this.#tensor?.against})` : "";
    return `[${index?.join(", ")}] = ${cells.exact[at]}${sides}`;
  }

  /** One request at a time, so that a drag across a million rows asks for only a few windows. */
  async #fetch(): Promise<void> {
    const { x, y, width, height } = this.#view;
    const row = y - ((MAX_WINDOW.rows - height) >> 1);
    const column = x - ((MAX_WINDOW.columns - width) >> 1);
    const wanted = `${this.#tensor?.serial} ${row} ${column}`;
    // Two views of one widget share its window, and must not take it from each other for ever.
    if (this.#fetching || wanted === this.#lastRequest) return;
    [this.#fetching, this.#lastRequest] = [true, wanted];
    await this.events.fetch(row, column);
    this.#fetching = false;
    this.#draw(false);
  }
}
