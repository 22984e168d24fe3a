/** A whole view: toolbar, panes and detail panel. It knows nothing of kernels. */

import { type Theme, watchTheme } from "./draw/theme";
import { decodeGraph, type Node } from "./graph";
import { decodeLayer } from "./layers";
import { Pane } from "./pane";
import { probe } from "./probe";
import styles from "./styles.css";
import { detailTable, overview } from "./ui/details";
import { h } from "./ui/dom";
import { heading, toolbar } from "./ui/toolbar";
import { at, unique } from "./util";
import type { Selection, WireDocument, WirePane } from "./wire";

export interface ViewerOptions {
  /** True when there is no page around the view for the wheel to scroll. */
  ownsWheel: boolean;
  signal: AbortSignal;
  onSelect?(selection: Selection): void;
}

export class Viewer {
  readonly element = h("div", { class: "ow-view" });
  readonly #panes: Pane[];
  readonly #details = h("aside", { class: "ow-details", "aria-label": "Details" });
  #selection = "";
  #drawn = 0;

  constructor(
    private readonly document: WireDocument,
    private readonly options: ViewerOptions,
  ) {
    const panes = document.panes.map((wire, index) => this.#makePane(wire, index));
    this.#panes = panes;
    const several = panes.length > 1;
    if (several) for (const pane of panes) pane.element.prepend(heading(pane.graph));
    const title = several ? undefined : heading(at(panes, 0).graph);
    const row = h("div", { class: "ow-panes" }, ...panes.map((pane) => pane.element));
    const notes = document.notes.join(" ");
    this.element.classList.toggle("ow-several", several);
    this.element.append(
      h("style", {}, styles),
      toolbar(panes, title, () => this.#describe()),
      h("div", { class: "ow-body" }, row, this.#details),
      notes && h("p", { class: "ow-notes", title: notes }, notes),
    );
    Object.assign(this.element, { probe: () => panes.map(probe) });
    watchTheme((theme) => this.#setTheme(theme), options.signal);
    this.#describe();
  }

  /** Shows a selection that was made elsewhere. The echo of a click here changes nothing. */
  select({ ids }: Selection): void {
    if (JSON.stringify(ids) !== this.#selection) this.#apply(ids);
  }

  #apply(ids: string[][]): void {
    this.#selection = JSON.stringify(ids);
    // The panel takes its room first, so that nodes are centred in what is left.
    this.element.classList.toggle("ow-selecting", ids.flat().length > 0);
    this.#panes.forEach((pane, index) => {
      pane.select(at(ids, index).flatMap((id) => pane.graph.byId.get(id) ?? []));
    });
    this.#describe();
  }

  #choose(pane: number, nodes: Node[]): void {
    const ids = this.#panes.map(({ graph }, other) => {
      if (other === pane) return nodes.map((node) => node.id);
      const table = at(at(this.document.counterparts, pane), other);
      const found = unique(nodes.flatMap((node) => at(table, node.index)));
      return found.map((index) => at(graph.nodes, index).id);
    });
    this.#apply(ids);
    this.options.onSelect?.({ pane, ids });
  }

  #makePane(wire: WirePane, index: number): Pane {
    const graph = decodeGraph(wire);
    const layers = wire.layers.map((layer) => decodeLayer(graph, layer));
    return new Pane(graph, layers, {
      ownsWheel: this.options.ownsWheel,
      signal: this.options.signal,
      onSelect: (nodes) => this.#choose(index, nodes),
      onReady: () => {
        if (++this.#drawn === this.#panes.length) this.element.dataset.owReady = "true";
      },
    });
  }

  #describe(): void {
    const panes = this.#panes;
    const selected = panes.some((pane) => pane.selection.length);
    const columns = panes.map(({ graph, selection, layer }, index) => {
      return { graph, selection, layer, follow: (node: Node) => this.#choose(index, [node]) };
    });
    const hint = "Click a layer to find it in every stage, or a group to open it.";
    const idle = () => (panes.length > 1 ? h("p", {}, hint) : overview(at(panes, 0).graph));
    this.#details.replaceChildren(selected ? detailTable(columns) : idle());
  }

  #setTheme(theme: Theme): void {
    const { dark, ramp, ...colours } = theme;
    const { style, dataset } = this.element;
    for (const [name, colour] of Object.entries(colours)) style.setProperty(`--ow-${name}`, colour);
    style.setProperty("--ow-ramp", `linear-gradient(to right, ${ramp.join()})`);
    style.colorScheme = dataset.owTheme = dark ? "dark" : "light";
    for (const pane of this.#panes) pane.setTheme(theme);
  }
}
