/** The entry points of the table's bundle. */

import { unique } from "../../shared/collections";
import { applyTheme, watchHostTheme } from "../../shared/theme";
import { h } from "../../shared/ui/dom";
import { onGraphSelect, pageGraph, type WireSelection } from "../../shared/widget/graph-link";
import { anywidgetEntry, PAGE_SIGNAL } from "../../shared/widget/lifecycle";
import { type Model, Store, unpack } from "../../shared/widget/store";
import type { Query } from "./query";
import styles from "./styles.css";
import { DataTable, type WireTable } from "./table";

interface TableTraits {
  _document: string;
  _state: Partial<Query>;
  height: number;
  selected: number[];
}

/** Node ids, and the `hosts` they are folded into, as `_views/table/view.py` writes them. */
interface NodeColumn {
  pane: number;
  ids: (string | null)[];
  hosts: (string | null)[];
}

export default anywidgetEntry(async (model: Model<TableTraits>, host, signal) => {
  const store = new Store(model);
  const table = new DataTable(await unpack<WireTable>(store.get("_document")), {
    signal,
    query: store.get("_state"),
    onQuery: (query) => store.set({ _state: query }),
    onSelect: (rows) => store.set({ selected: rows }),
  });
  Object.assign(host.style, { width: "100%", minWidth: "0" });
  const element = host.appendChild(standalone(table, signal));
  const resize = () => element.style.setProperty("max-height", `${store.get("height")}px`);
  store.watch(["height"], resize, signal);
  store.watch(["selected"], () => table.select(store.get("selected")), signal);
  return element;
});

export async function showPage(host: HTMLElement, state: TableTraits & { keys?: string }) {
  const keys = state.keys ? await unpack<NodeColumn[]>(state.keys) : [];
  let sending = false;
  const table = new DataTable(await unpack<WireTable>(state._document), {
    signal: PAGE_SIGNAL,
    query: state._state,
    onSelect(rows) {
      const choices = keys.map(({ pane, ids }) => ({
        pane,
        ids: rows.flatMap((r) => ids[r] ?? []),
      }));
      const [best] = choices.sort((a, b) => b.ids.length - a.ids.length);
      sending = true;
      if (best) pageGraph.root()?.choose(best.pane, best.ids);
      sending = false;
    },
  });
  const receive = (selection: WireSelection) => sending || table.select(rowsOf(keys, selection));
  onGraphSelect(document, receive, PAGE_SIGNAL);
  table.element.style.height = "100%";
  host.replaceChildren(standalone(table, PAGE_SIGNAL));
  table.select(state.selected);
}

/** Gives a table the styles and the theme that a larger view would otherwise provide. */
function standalone({ element }: DataTable, signal: AbortSignal): HTMLElement {
  element.prepend(h("style", {}, styles));
  watchHostTheme((theme) => applyTheme(element, theme), signal);
  element.dataset.owReady = "true";
  return element;
}

/** Returns the rows whose node, or the box that shows their node, is selected. */
function rowsOf(keys: NodeColumn[], selection: WireSelection): number[] {
  const rows = keys.flatMap(({ pane, ids, hosts }) => {
    const chosen = new Set<string | null | undefined>(selection.ids[pane]);
    return [...ids.keys()].filter((row) => chosen.has(ids[row]) || chosen.has(hosts[row]));
  });
  return unique(rows);
}
