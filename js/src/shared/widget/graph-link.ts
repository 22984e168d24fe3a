/** How other views share their selection with a graph in the same document. */

/** The ids that are selected in each pane of a graph, and the pane where the selection started. */
export interface WireSelection {
  pane: number;
  ids: string[][];
}

type GraphElement = HTMLElement & { choose(pane: number, ids: string[]): void };

/** The graph in an exported page. */
export const pageGraph = {
  root: () => document.querySelector<GraphElement>(".ow-view:not(.ow-storage)"),

  /** Returns the Method menu. A graph with one method has none. */
  menu: () => pageGraph.root()?.querySelector<HTMLSelectElement>("select[aria-label=Method]"),

  /** Shows a method, and selects nodes in it. */
  async select(method: string, ids: string[]): Promise<void> {
    const menu = this.menu();
    if (menu?.value && menu.value !== method) {
      menu.value = method;
      menu.dispatchEvent(new Event("change"));
      await new Promise(requestAnimationFrame);
    }
    this.root()?.choose(0, ids);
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
