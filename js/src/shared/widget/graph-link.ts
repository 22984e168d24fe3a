/** How other views share their selection with a graph in the same document. */

import type { Store } from "./store";

/** The ids that are selected in each pane of a graph, and the pane where the selection started. */
export interface WireSelection {
  pane: number;
  ids: string[][];
}

interface GraphElement extends HTMLElement {
  choose(pane: number, ids: string[]): void;
  reveal(): void;
  selection(): WireSelection | undefined;
}

/** The graph in an exported page. */
export const pageGraph = {
  root: () => document.querySelector<GraphElement>(".ow-view:not(.ow-storage)"),

  /** Returns the Method menu. A graph with one method has none. */
  menu: () => pageGraph.root()?.querySelector<HTMLSelectElement>("select[aria-label=Method]"),

  /** Shows a method, and selects nodes in it. */
  async select(method: string, ids: string[], pane = 0): Promise<void> {
    const menu = this.menu();
    if (menu?.value && menu.value !== method) {
      menu.value = method;
      menu.dispatchEvent(new Event("change"));
      await new Promise(requestAnimationFrame);
    }
    this.root()?.choose(pane, ids);
  },
};

/** Calls back whenever the selection changes in a graph inside `target`. */
export function onGraphSelect(
  target: EventTarget,
  onSelect: (selection: WireSelection) => void,
  signal: AbortSignal,
): void {
  const listener = (event: Event) => onSelect((event as CustomEvent<WireSelection>).detail);
  target.addEventListener("ow-select", listener, { signal });
}

/** Calls back on each change of a trait that counts events, such as clicks, but not at first. */
export function onCount<T extends { _state: object }>(
  store: Store<T>,
  name: keyof T & string,
  action: () => void,
  signal: AbortSignal,
): void {
  let count = store.get(name);
  const update = () => {
    if (store.get(name) === count) return;
    count = store.get(name);
    action();
  };
  store.watch([name], update, signal);
}
