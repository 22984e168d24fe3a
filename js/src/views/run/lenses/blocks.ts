/** Shows the blocks that a lens returns: tables, texts, HTML and failures. */

import { h } from "../../../shared/ui/dom";
import { DataTable } from "../../table/table";
import type { DetailState, SavedState } from "../saved-state";
import type { Block, Failure, TableBlock } from "../wire";
import { sandboxedFrame } from "./sandbox";

/** A table of no more rows than this needs no filter. */
const FEW_ROWS = 20;

export interface BlockContext {
  saved: SavedState;
  view: DetailState;
  /** Identifies the block within its view, for the saved state. */
  key: string;
  signal: AbortSignal;
  /** The record's graph, if it has one. */
  graph?: {
    choose(ids: string[]): void;
    /** Calls back after each change of selection, with a function that tests a node's id. */
    watch(follow: (isSelected: (id: string) => boolean) => void): void;
  };
}

export function showBlock(block: Block, place: BlockContext): HTMLElement {
  try {
    if (block.type === "failure") return failureBlock(block);
    const element = h("section", { class: "ow-run-block", "data-block": block.type });
    if (block.title) element.append(h("h3", {}, block.title));
    if (block.type === "table") addTable(element, block, place);
    else if (block.type === "text") element.append(h("p", {}, block.text));
    else {
      const frame = sandboxedFrame(block.html, block.title || "A lens's markup");
      frame.style.height = `${block.height}px`;
      element.append(frame);
    }
    return element;
  } catch (error) {
    return errorBlock(`${block.title || "A block"} cannot be shown`, error);
  }
}

/** Shows an error that was thrown in the browser. */
export function errorBlock(title: string, error: unknown): HTMLElement {
  return failureBlock({ type: "failure", title, error: `${error}`, traceback: "" });
}

function failureBlock({ title, error, traceback }: Failure): HTMLElement {
  return h(
    "section",
    { class: "ow-run-block", "data-block": "failure" },
    h("h3", {}, title),
    h("p", {}, error),
    traceback && h("pre", { tabindex: "0", "aria-label": "Traceback" }, traceback),
  );
}

function addTable(element: HTMLElement, block: TableBlock, place: BlockContext): void {
  const { saved, view, key, signal, graph } = place;
  const keep = (change: NonNullable<DetailState["tables"]>[string]) => {
    view.tables = { ...view.tables, [key]: { ...view.tables?.[key], ...change } };
    saved.save();
  };
  const column = block.columns.find(({ name }) => name === "node");
  const ids = column && "labels" in column ? column.codes.map((code) => column.labels[code]) : [];
  let choosing = false;
  const table = new DataTable(block, {
    signal,

    query: view.tables?.[key]?.query ?? {},
    onQuery: (query) => keep({ query }),
    onSelect(rows) {
      keep({ rows });
      // Several rows may share a node, so the graph's reply must not select more rows.
      choosing = true;
      if (ids.length) graph?.choose(rows.flatMap((row) => ids[row] ?? []));
      choosing = false;
    },
  });
  table.scroller.ariaLabel = block.title || "Table";
  table.element.classList.toggle("ow-run-few", block.rows <= FEW_ROWS);
  table.select(view.tables?.[key]?.rows ?? []);
  if (ids.length) {
    graph?.watch((isSelected) => {
      const kept = view.tables?.[key]?.rows ?? [];
      const rows = ids.flatMap((id, row) => (id && isSelected(id) ? row : []));
      const covered = new Set(kept.map((row) => ids[row]));
      const same = kept.every((r) => rows.includes(r)) && rows.every((r) => covered.has(ids[r]));
      if (choosing || same) return;
      table.select(rows);
      keep({ rows });
    });
  }
  saved.trackScroll(view, key, table.scroller, signal);
  // The width lets narrow tables share a line, and keeps their columns close together.
  element.style.setProperty("--ow-least", table.scroller.style.getPropertyValue("--ow-width"));
  element.append(table.element);
}
