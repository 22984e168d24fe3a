/** A table with a filter, sorting and selection. It does not depend on a kernel or a graph. */

import { clamp } from "../../shared/geometry";
import { formatCount, pluralize } from "../../shared/numbers";
import { h } from "../../shared/ui/dom";
import { captureKeys, type KeyActions, onKeys } from "../../shared/ui/keys";
import { decodeColumn, type TableColumn, type WireColumn } from "./columns";
import { parseFilter, type Query, runQuery } from "./query";
import { RowGrid } from "./row-grid";

export interface WireTable {
  rows: number;
  columns: WireColumn[];
  notes: string[];
}

export interface TableOptions {
  signal: AbortSignal;
  query: Partial<Query>;

  onQuery?(query: Query): void;
  onSelect(rows: number[]): void;
}

export class DataTable {
  readonly element = h("div", { class: "ow-table" });
  readonly #columns: TableColumn[];
  readonly #grid: RowGrid;
  readonly #status = h("span", { role: "status" });
  readonly #query: Query;
  /** The positions of the keyboard cursor, and of the row where a Shift selection starts. */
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
      h("div", { class: "ow-bar" }, this.#filterBox(), this.#status),
      grid.element,
      ...wire.notes.map((note) => h("p", {}, note)),
    );
    this.#update();
  }

  /** The element that scrolls. */
  get scroller(): HTMLElement {
    return this.#grid.element;
  }

  /** Shows a selection that was made elsewhere. It does nothing if the selection is the same. */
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

  /** Cycles a column's order: ascending, then descending, then the table's own order. */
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
    const shown = rows.length < this.wire.rows ? `${formatCount(rows.length)} of ` : "";
    const hidden = selected.size && this.#cursor < 0 ? ", hidden by the filter" : "";
    const chosen = selected.size ? ` · ${formatCount(selected.size)} selected` : "";
    const counts = `${shown}${pluralize(this.wire.rows, "row")}${chosen}${hidden}`;
    this.#status.textContent = this.#status.title = this.#problem ?? counts;
  }

  #selectAt(position: number | undefined, { shiftKey, ctrlKey, metaKey }: Partial<MouseEvent>) {
    const grid = this.#grid;
    const row = grid.rows[position ?? -1];
    if (position === undefined || row === undefined) return;
    if (!shiftKey || this.#anchor < 0) this.#anchor = position;
    this.#cursor = position;
    if (!ctrlKey && !metaKey) {
      const [from, to] = [Math.min(this.#anchor, position), Math.max(this.#anchor, position)];
      grid.selected = new Set(grid.rows.subarray(from, to + 1));
    } else if (!grid.selected.delete(row)) grid.selected.add(row);
    grid.reveal(position);
    this.#showStatus();
    this.options.onSelect([...grid.selected]);
  }

  #listenToKeys(): void {
    const grid = this.#grid;
    const steps = {
      ArrowDown: () => 1,
      ArrowUp: () => -1,
      PageDown: () => grid.pageSize,
      PageUp: () => -grid.pageSize,
      End: () => Infinity,
      Home: () => -Infinity,
    };
    const moves: KeyActions = {};
    for (const [key, step] of Object.entries(steps)) {
      const target = () => clamp(this.#cursor + step(), 0, grid.rows.length - 1);
      moves[key] = () => this.#selectAt(target(), {});
      moves[`Shift+${key}`] = () => this.#selectAt(target(), { shiftKey: true });
    }
    onKeys(grid.element, {
      ...moves,
      Escape: () => {
        if (!grid.selected.size) return false;
        this.select([]);
        return this.options.onSelect([]);
      },
    });
    captureKeys(this.element, this.options.signal);
  }
}
