/** The tree of records, grouped by region, with each record's headline numbers. */

import { unique } from "../../shared/collections";
import { clamp } from "../../shared/geometry";
import { h, ICONS, icon, scrollToItem } from "../../shared/ui/dom";
import { onKeys } from "../../shared/ui/keys";
import { headlineChange, headlineKey, headlineValue } from "./headlines";
import { failedLenses } from "./run-data";
import type { RunContext } from "./run-root";
import type { RunRecord } from "./wire";

interface TreeRow {
  element: HTMLElement;
  /** The regions around the row. Entering a region of the same name again makes a new region. */
  around: TreeRow[];
  /** A region's name, and its key in the saved state. */
  region?: { name: string; key: string };
  record?: RunRecord;
}

export class RecordTree {
  readonly element = h("div", { class: "ow-run-tree", role: "tree", "aria-label": "Records" });
  readonly #rows: TreeRow[] = [];
  /** The column of each headline number, for when the tree is wide. */
  readonly #columns = new Map<string, number>();
  #open: TreeRow[] = [];
  #count = 0;
  #current?: TreeRow;

  constructor(private readonly context: RunContext) {
    const step = (by: number) => () => {
      const rows = this.#rows.filter(({ element }) => !element.hidden);
      const place = rows.indexOf(this.#current as TreeRow) + by;
      this.#visit(rows[clamp(place, 0, rows.length - 1)]);
    };
    const inRow = (act: (row: TreeRow) => unknown) => () => this.#current && act(this.#current);
    onKeys(this.element, {
      ArrowDown: step(1),
      ArrowUp: step(-1),
      Home: step(-Infinity),
      End: step(Infinity),
      ArrowRight: inRow((row) => this.#setClosed(row, false)),
      ArrowLeft: inRow((row) =>
        row.region && !this.#isClosed(row)
          ? this.#setClosed(row, true)
          : this.#visit(row.around.at(-1)),
      ),
      Enter: inRow((row) => row.element.click()),
      " ": inRow(({ element }) => (element.querySelector("input") ?? element).click()),
    });
  }

  /** Adds the records that are new, and marks those that are selected and ticked. */
  update(selected: RunRecord | undefined, ticked: RunRecord[]): void {
    const { records } = this.context.run;
    for (const record of records.slice(this.#count)) this.#add(record);
    this.#count = records.length;
    this.element.style.setProperty("--ow-figures", `${Math.max(this.#columns.size, 1)}`);
    const staged = records.filter(({ kind }) => kind !== "comparison");
    const models = unique(staged.map(({ model }) => model));
    for (const { element, record } of this.#rows) {
      if (!record) continue;
      element.ariaSelected = `${record === selected}`;
      const box = element.querySelector("input");
      if (box) {
        box.checked = ticked.includes(record);
        element.ariaChecked = `${box.checked}`;
      }
      const badge = element.querySelector<HTMLElement>(".ow-run-model") as HTMLElement;
      const place = models.indexOf(record.model);
      badge.hidden = models.length < 2 || place < 0;
      badge.textContent = place < 26 ? String.fromCharCode(65 + place) : `${place + 1}`;
      badge.style.borderColor = `var(--ow-${place % 9})`;
    }
    const row = this.#rows.find(({ record }) => record && record === selected);
    if (!this.element.matches(":focus-within")) this.#current = row ?? this.#current;
    this.#refresh();
  }

  /** Opens the regions around a record and scrolls to it, without moving the notebook. */
  reveal(record: RunRecord): void {
    const row = this.#rows.find((other) => other.record === record);
    if (!row) return;
    for (const region of row.around) if (this.#isClosed(region)) this.#setClosed(region, false);
    scrollToItem(this.element, row.element);
  }

  #add(record: RunRecord): void {
    const differs = this.#open.findIndex((row, at) => row.region?.name !== record.region[at]);
    if (differs >= 0) this.#open = this.#open.slice(0, differs);
    for (const name of record.region.slice(this.#open.length)) {
      const title = h("div", { class: "ow-run-name" }, icon(ICONS.next), h("span", {}, name));
      const row = this.#append({ region: { name, key: `${this.#rows.length}` } }, name, title);
      row.element.addEventListener("click", () => this.#setClosed(row, !this.#isClosed(row)));
      this.#open = [...this.#open, row];
    }
    const figures = record.figures.map((figure) => {
      const key = headlineKey(figure);
      if (!this.#columns.has(key)) this.#columns.set(key, this.#columns.size);
      const name = h("span", { class: "ow-muted", title: figure.name }, figure.name);
      const from = figure.since ?? "the last stage that has it";
      const since = headlineChange(figure, Number(figure.change), from, figure.mark);
      const element = h("div", { class: "ow-run-figure" }, name, headlineValue(figure), since);
      element.style.setProperty("--ow-column", `${(this.#columns.get(key) ?? 0) + 2}`);
      return element;
    });
    const { element } = this.#append({ record }, record.key, this.#title(record), ...figures);
    element.classList.toggle("ow-muted", !(figures.length || record.sections[0] || record.graph));
    element.addEventListener("click", ({ target }) => {
      if (!(target as Element).closest("label")) this.context.select(record);
    });
  }

  #title(record: RunRecord): HTMLElement {
    const { run } = this.context;
    const label = `Compare ${record.key}`;
    const box = h("input", { type: "checkbox", tabindex: "-1", "aria-label": label });
    box.addEventListener("change", () => this.context.tick(record, box.checked));
    const failed = failedLenses(record).join(", ");
    const model = `A stage of the model that starts at ${run.records[record.model]?.key}`;
    // In a merged run, a record's name starts with its run's name, which the region already shows.
    const prefix = `${record.region[0]}: `;
    const name = record.name.startsWith(prefix) ? record.name.slice(prefix.length) : record.name;
    const mark = { class: "ow-run-failed", title: `Failed: ${failed}` };
    return h(
      "div",
      { class: "ow-run-name" },
      h("label", { title: label }, record.kind !== "comparison" && box),
      h("span", { title: record.name }, name),
      h("i", { class: "ow-run-model", title: model }),
      failed && h("span", mark, icon(ICONS.warning), "failed"),
    );
  }

  #append(about: Partial<TreeRow>, label: string, ...inside: HTMLElement[]): TreeRow {
    const level = this.#open.length;
    const attributes = { role: "treeitem", "aria-level": `${level + 1}`, "data-name": label };
    const row = { ...about, element: h("div", attributes, ...inside), around: this.#open };
    row.element.style.setProperty("--ow-level", `${Math.min(level, 6)}`);
    row.element.addEventListener("focusin", () => {
      this.#current = row;
      this.#refresh();
    });
    this.#rows.push(row);
    this.element.append(row.element);
    return row;
  }

  #visit(row: TreeRow | undefined): void {
    row?.element.focus();
    if (row?.record) this.context.select(row.record);
  }

  #isClosed({ region }: TreeRow): boolean {
    return !!region && !!this.context.saved.state.closed?.includes(region.key);
  }

  #setClosed({ region }: TreeRow, closed: boolean): void {
    if (!region) return;
    const { saved } = this.context;
    const others = saved.state.closed?.filter((key) => key !== region.key) ?? [];
    saved.state.closed = closed ? [...others, region.key] : others;
    saved.save();
    this.#refresh();
  }

  #refresh(): void {
    for (const row of this.#rows) {
      row.element.hidden = row.around.some((region) => this.#isClosed(region));
      if (row.region) row.element.ariaExpanded = `${!this.#isClosed(row)}`;
    }
    const stop = this.#current?.element.hidden === false ? this.#current : this.#rows[0];
    for (const row of this.#rows) row.element.tabIndex = row === stop ? 0 : -1;
  }
}
