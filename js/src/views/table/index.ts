/** The table bundle's two entries: anywidget's, and the exported page's. */

import type { WireSelection } from "../../graph/wire";
import type { Model } from "../../shared/widget/store";
import { unpack } from "../../shared/widget/unpack";
import type { Query } from "./query";
import { Table, type WireTable } from "./table";

interface TableTraits {
  _document: string;
  _state: Partial<Query>;
  height: number;
  selected: number[];
}

/** A column of node ids, and the boxes that those are folded into. See `_views/table/view.py`. */
interface NodeColumn {
  pane: number;
  ids: (string | null)[];
  hosts: (string | null)[];
}

async function render({
  model,
  el,
}: {
  model: Model<TableTraits>;
  el: HTMLElement;
}): Promise<() => void> {
  const life = new AbortController();
  const save = <Name extends keyof TableTraits>(name: Name, value: TableTraits[Name]) => {
    model.set(name, value);
    model.save_changes();
  };
  const table = new Table(await unpack<WireTable>(model.get("_document")), {
    signal: life.signal,
    query: model.get("_state"),
    onQuery: (query) => save("_state", query),
    onSelect: (rows) => save("selected", rows),
  });
  Object.assign(el.style, { width: "100%", minWidth: "0" });
  el.append(table.element);
  const updates = {
    height: () => table.element.style.setProperty("max-height", `${model.get("height")}px`),
    selected: () => table.select(model.get("selected")),
  };
  for (const trait of ["height", "selected"] as const) {
    model.on(`change:${trait}`, updates[trait]);
    life.signal.addEventListener("abort", () => model.off(`change:${trait}`, updates[trait]));
    updates[trait]();
  }
  return () => {
    life.abort();
    table.element.remove();
  };
}

export async function showPage(el: HTMLElement, state: TableTraits & { keys?: string }) {
  const keys = state.keys ? await unpack<NodeColumn[]>(state.keys) : [];
  let choosing = false;
  const table = new Table(await unpack<WireTable>(state._document), {
    signal: new AbortController().signal,
    query: state._state,
    onSelect(rows) {
      const graph = document.querySelector<HTMLElement & Chooser>(".ow-view");
      const choices = keys.map(({ pane, ids }) => ({
        pane,
        ids: rows.flatMap((r) => ids[r] ?? []),
      }));
      const [best] = choices.sort((a, b) => b.ids.length - a.ids.length);
      choosing = true;
      if (best) graph?.choose(best.pane, best.ids);
      choosing = false;
    },
  });
  document.addEventListener("ow-select", (event) => {
    if (!choosing) table.select(rowsOf(keys, (event as CustomEvent<WireSelection>).detail));
  });
  table.element.style.height = "100%";
  el.replaceChildren(table.element);
  table.select(state.selected);
}

interface Chooser {
  choose(pane: number, ids: string[]): void;
}

function rowsOf(keys: NodeColumn[], selection: WireSelection): number[] {
  const rows = keys.flatMap(({ pane, ids, hosts }) => {
    const chosen = new Set<string | null | undefined>(selection.ids[pane]);
    return [...ids.keys()].filter((row) => chosen.has(ids[row]) || chosen.has(hosts[row]));
  });
  return [...new Set(rows)];
}

export default { render };
