/** A whole table: filter, sorting and selection. It knows nothing of kernels or graphs. */

import { clamp, pluralize } from "../../shared/collections";
import { applyTheme, watchHostTheme } from "../../shared/theme";
import { h } from "../../shared/ui/dom";
import { captureKeys, onKeys } from "../../shared/ui/keys";
import { decodeColumn, type TableColumn, type WireColumn } from "./columns";
import { parseFilter, type Query, runQuery } from "./query";
import { RowGrid } from "./row-grid";
import styles from "./styles.css";

export interface WireTable {
  rows: number;
  columns: WireColumn[];
  notes: string[];
}

export interface TableOptions {
  signal: AbortSignal;
  query: Partial<Query>;
  /** Set inside a larger view, which brings the styles and the theme. */
  embedded?: boolean;
  onQuery?(query: Query): void;
  onSelect(rows: number[]): void;
}

export class Table {
  readonly element = h("div", { class: "ow-table" });
  readonly #columns: TableColumn[];
  readonly #grid: RowGrid;
  readonly #status = h("span", { role: "status" });
  readonly #query: Query;
  /** The places that the keyboard is on, and that a range starts from. */
  #cursor = -1;
  #anchor = -1;
  #problem?: string;

  constructor(
    private readonly wire: WireTable,
    private readonly options: TableOptions,
  ) {
    this.#columns = wire.columns.map(decodeColumn);
    this.#query = { filter: "", ...options.query };
    const grid = new RowGrid(this.#columns, options.signal);
    this.#grid = grid;
    grid.element.ariaLabel = "Table";
    grid.element.addEventListener("click", (event) =>
      this.#selectAt(grid.positionOf(event), event),
    );
    this.#listenToKeys();
    grid.headers.forEach((header, column) => {
      header.addEventListener("click", () => this.#sortBy(column));
    });
    this.element.append(
      options.embedded ? "" : h("style", {}, styles),
      h("div", { class: "ow-bar" }, this.#filterBox(), this.#status),
      grid.element,
      ...wire.notes.map((note) => h("p", {}, note)),
    );
    if (!options.embedded)
      watchHostTheme((theme) => applyTheme(this.element, theme), options.signal);
    this.#update();
    if (!options.embedded) this.element.dataset.owReady = "true";
  }

  /** The element that scrolls. */
  get scroller(): HTMLElement {
    return this.#grid.element;
  }

  /** Shows a selection that was made elsewhere. The echo of a click here changes nothing. */
  select(rows: number[]): void {
    const grid = this.#grid;
    if (rows.length === grid.selected.size && rows.every((row) => grid.selected.has(row))) return;
    grid.selected = new Set(rows);
    this.#findSelection();
    if (this.#cursor >= 0) grid.reveal(this.#cursor);
    else grid.draw();
  }

  #filterBox(): HTMLElement {
    const number = this.#columns.find((column) => !column.labels);
    const input = h("input", {
      type: "search",
      "aria-label": "Filter rows",
      placeholder: `Filter: a word, column:text${number ? `, ${number.name}<20` : ""}`,
      spellcheck: "false",
    });
    input.value = this.#query.filter;
    input.addEventListener("input", () => {
      this.#query.filter = input.value;
      this.#update();
    });
    input.addEventListener("change", () => this.options.onQuery?.({ ...this.#query }));
    return input;
  }

  /** Goes from rising to falling to the table's own order. */
  #sortBy(column: number): void {
    const { sort } = this.#query;
    const descending = sort?.column === column;
    this.#query.sort = descending && sort.descending ? undefined : { column, descending };
    this.#update();
    this.options.onQuery?.({ ...this.#query });
  }

  #update(): void {
    const { filter, sort } = this.#query;
    this.#grid.show(runQuery(this.#columns, this.wire.rows, this.#query));
    this.#problem = parseFilter(this.#columns, filter).find((term) => term.problem)?.problem;
    this.#grid.headers.forEach((header, column) => {
      const direction = sort?.descending ? "descending" : "ascending";
      header.ariaSort = sort?.column === column ? direction : "none";
    });
    this.#findSelection();
  }

  #findSelection(): void {
    const { rows, selected } = this.#grid;
    this.#cursor = this.#anchor = rows.findIndex((row) => selected.has(row));
    this.#showStatus();
  }

  #showStatus(): void {
    const { rows, selected } = this.#grid;
    const shown = rows.length < this.wire.rows ? `${rows.length.toLocaleString("en")} of ` : "";
    const hidden = selected.size && this.#cursor < 0 ? ", hidden by the filter" : "";
    const chosen = selected.size ? ` · ${selected.size.toLocaleString("en")} selected` : "";
    const counts = `${shown}${pluralize(this.wire.rows, "row")}${chosen}${hidden}`;
    this.#status.textContent = this.#status.title = this.#problem ?? counts;
  }

  #selectAt(place: number | undefined, { shiftKey, ctrlKey, metaKey }: Partial<MouseEvent>) {
    const grid = this.#grid;
    const row = grid.rows[place ?? -1];
    if (place === undefined || row === undefined) return;
    if (!shiftKey || this.#anchor < 0) this.#anchor = place;
    this.#cursor = place;
    if (!ctrlKey && !metaKey) {
      const [from, to] = [Math.min(this.#anchor, place), Math.max(this.#anchor, place)];
      grid.selected = new Set(grid.rows.subarray(from, to + 1));
    } else if (!grid.selected.delete(row)) grid.selected.add(row);
    grid.reveal(place);
    this.#showStatus();
    this.options.onSelect([...grid.selected]);
  }

  #listenToKeys(): void {
    const grid = this.#grid;
    const steps = {
      ...{ ArrowDown: () => 1, PageDown: () => grid.pageSize, End: () => Infinity },
      ...{ ArrowUp: () => -1, PageUp: () => -grid.pageSize, Home: () => -Infinity },
    };
    const moves = Object.entries(steps).flatMap(([key, step]) => {
      const move = (shiftKey: boolean) => () =>
        this.#selectAt(clamp(this.#cursor + step(), 0, grid.rows.length - 1), { shiftKey });
      return [
        [key, move(false)],
        [`Shift+${key}`, move(true)],
      ];
    });
    onKeys(grid.element, {
      ...Object.fromEntries(moves),
      Escape: () => {
        if (!grid.selected.size) return false;
        this.select([]);
        return this.options.onSelect([]);
      },
    });
    captureKeys(this.element, this.options.signal);
  }
}
