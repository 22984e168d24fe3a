/** The entry points of the table's bundle. */

import { unique } from "../../shared/collections";
import names from "../../shared/names.css";
import { applyTheme, watchHostTheme } from "../../shared/theme";
import { h } from "../../shared/ui/dom";
import { onGraphSelect, pageGraph, type WireSelection } from "../../shared/widget/graph-link";
import { anywidgetEntry, PAGE_SIGNAL } from "../../shared/widget/lifecycle";
import { type Model, pageStore, Store, unpack } from "../../shared/widget/store";
import type { Query } from "./query";
import styles from "./styles.css";
import { DataTable, type WireTable } from "./table";

interface TableTraits {
  _document: string;
  _state: Partial<Query>;
  height: number;
  selected: number[];
  /** The number of choices that the user has made. A linked graph reveals each of them. */
  _clicks: number;
}

/** On a page with a graph, `keys` has the rows' nodes, which belong to `method`. */
type PageTraits = TableTraits & { keys?: string; method?: string };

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
    onSelect: (rows) => store.set({ selected: rows, _clicks: store.get("_clicks") + 1 }),
  });
  Object.assign(host.style, { width: "100%", minWidth: "0" });
  const element = host.appendChild(standalone(table, signal));
  const resize = () => element.style.setProperty("max-height", `${store.get("height")}px`);
  store.watch(["height"], resize, signal);
  store.watch(["selected"], () => table.select(store.get("selected")), signal);
  return element;
});

export async function showPage(host: HTMLElement, { keys: packed, method, ...traits }: PageTraits) {
  const keys = packed ? await unpack<NodeColumn[]>(packed) : [];
  // `pageStore` hashes the traits. Deflated data ends in its checksum, so the end is enough.
  const store = pageStore<TableTraits>({ ...traits, _document: traits._document.slice(-32) });
  let sending = false;
  const table = new DataTable(await unpack<WireTable>(traits._document), {
    signal: PAGE_SIGNAL,
    query: store.get("_state"),
    onQuery: (query) => store.set({ _state: query }),
    async onSelect(rows) {
      store.set({ selected: rows });
      const choices = keys.map(({ pane, ids }) => ({
        pane,
        ids: rows.flatMap((r) => ids[r] ?? []),
      }));
      const [best] = choices.sort((a, b) => b.ids.length - a.ids.length);
      if (!best) return;
      sending = true;
      await pageGraph.select(method ?? "", best.ids, best.pane);
      sending = false;
    },
  });
  // The nodes of another method may have the same ids.
  const rowsFor = (selection?: WireSelection) =>
    selection && (pageGraph.menu()?.value ?? method) === method ? rowsOf(keys, selection) : [];
  const receive = (selection: WireSelection) =>
    sending || store.set({ selected: rowsFor(selection) });
  onGraphSelect(document, receive, PAGE_SIGNAL);
  table.element.style.height = "100%";
  host.replaceChildren(standalone(table, PAGE_SIGNAL));

  // The graph has restored its selection already. The saved rows stay only if they agree with it.
  const wanted = new Set(rowsFor(pageGraph.root()?.selection()));
  const saved = store.get("selected").filter((row) => keys.some(({ ids }) => ids[row]));
  const agrees = saved.length ? saved.every((row) => wanted.has(row)) : !wanted.size;
  if (!agrees) store.set({ selected: [...wanted] });
  store.watch(["selected"], () => table.select(store.get("selected")), PAGE_SIGNAL);
}

/** Gives a table the styles and the theme that a larger view would otherwise provide. */
function standalone({ element }: DataTable, signal: AbortSignal): HTMLElement {
  element.prepend(h("style", {}, names + styles));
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
