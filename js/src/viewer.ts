/** One method's panes, with their toolbar, panel and legend. */

import { Catalogue } from "./catalogue";
import { control } from "./controls";
import type { Theme } from "./draw/theme";
import { Ensemble } from "./ensemble";
import { decodeGraph, type Graph } from "./graph";
import { Pane } from "./pane";
import { Selector } from "./selector";
import type { State, Store } from "./store";
import { Crumbs } from "./ui/crumbs";
import { h } from "./ui/dom";
import { Footer } from "./ui/footer";
import { lead } from "./ui/lead";
import { Panel } from "./ui/panel";
import { Toolbar } from "./ui/toolbar";
import { at } from "./util";
import type { Scale, Sheet, WireLayer } from "./wire";

export interface ViewerOptions {
  store: Store;
  methods: string[];
  ownsWheel: boolean;
  signal: AbortSignal;
  toggleTheme(): void;
  toggleFullscreen(): void;
  onReady(): void;
}

/** The camera is saved once it has been still for this many milliseconds. */
const SETTLED = 250;

export class Viewer {
  readonly element = h("div", { class: "ow-viewer" });
  readonly panes: Pane[];
  readonly ensemble: Ensemble;
  readonly selector: Selector;
  readonly toolbar: Toolbar;
  catalogue: Catalogue;
  readonly #panel: Panel;
  readonly #footer: Footer;
  #sized = 0;
  #saved = "";
  #saving = 0;

  constructor(
    readonly sheet: Sheet,
    readonly options: ViewerOptions,
  ) {
    const { store, signal } = options;
    const panes = sheet.panes.map((wire) => this.#makePane(decodeGraph(wire)));
    this.panes = panes;
    this.catalogue = new Catalogue([], [], []);
    this.ensemble = new Ensemble(panes);
    this.selector = new Selector(sheet, this.ensemble, store, {
      onFocus: () => this.#describe(),
      onSelect: (detail) =>
        this.element.dispatchEvent(new CustomEvent("ow-select", { bubbles: true, detail })),
    });
    this.#panel = new Panel(this);
    this.#footer = new Footer(this);
    this.toolbar = new Toolbar(this);
    for (const pane of panes) control(this, pane);

    const row = h("div", { class: "ow-panes" }, ...panes.map((pane) => pane.element));
    const notes = sheet.notes.join(" ");
    this.element.classList.toggle("ow-several", panes.length > 1);
    this.element.append(
      this.toolbar.element,
      ...sheet.leads.flatMap((found, index) => (found ? lead(this, at(panes, index), found) : [])),
      h("div", { class: "ow-body" }, row, this.#panel.element),
      this.#footer.element,
      notes && h("p", { class: "ow-notes", title: notes }, notes),
      this.toolbar.help.element,
    );
    store.follow(["sync"], () => this.#applySync(), signal);
    store.follow(["selected", "_selection"], () => this.selector.receive(), signal);
    store.follow(["colour_by", "_shown"], () => this.#applyLayers(), signal);
    signal.addEventListener("abort", () => clearTimeout(this.#saving));
  }

  setLayers(scales: Scale[], layers: WireLayer[][]): void {
    const graphs = this.panes.map((pane) => pane.graph);
    this.selector.catalogue = this.catalogue = new Catalogue(graphs, scales, layers);
    this.#applyLayers();
  }

  setStyle(theme: Theme, { noMinimap, noPanel }: State): void {
    for (const pane of this.panes) pane.setStyle(theme, !noMinimap);
    this.#panel.element.hidden = !!noPanel;
  }

  /** Hands the cameras and open groups to the model, if the user has changed them. */
  save(): void {
    const { store } = this.options;
    if (this.#sized < this.panes.length) return;
    const states = this.panes.map((pane) => pane.steering.state);
    if (JSON.stringify(states) === this.#saved) return;
    this.#saved = JSON.stringify(states);
    store.keep({ panes: { ...store.get("_state").panes, [this.sheet.method]: states } });
  }

  #makePane(graph: Graph): Pane {
    const crumbs = new Crumbs(graph, (box) => {
      if (box.parent) this.selector.visit(pane, box);
      else this.ensemble.fit([pane]);
    });
    const pane: Pane = new Pane(graph, {
      signal: this.options.signal,
      onResize: (first) => this.#resized(first),
      onPaint: () => {
        crumbs.show(pane.steering.trail());
        clearTimeout(this.#saving);
        this.#saving = window.setTimeout(() => this.save(), SETTLED);
      },
    });
    pane.element.prepend(crumbs.element);
    return pane;
  }

  #resized(first: boolean): void {
    const { panes, ensemble } = this;
    if (first) this.#sized++;
    if (this.#sized < panes.length) return;
    if (first) this.#start();
    else ensemble.home(panes.filter((pane) => !pane.steering.steered));
  }

  /** Runs once every pane has a size, which in a hidden tab may be long after it was made. */
  #start(): void {
    const { panes, ensemble, options } = this;
    const saved = options.store.get("_state").panes?.[this.sheet.method];
    panes.forEach((pane, index) => {
      if (saved?.[index]) pane.steering.state = saved[index];
    });
    if (saved) ensemble.home(panes.filter((pane) => !pane.steering.steered));
    else ensemble.reset();
    // A saved camera stays where it was left, unless the selection has changed since.
    this.selector.reveal(
      panes.filter((pane, index) => saved?.[index]?.subject !== pane.steering.state.subject),
    );
    this.#saved = JSON.stringify(panes.map((pane) => pane.steering.state));
    for (const pane of panes) pane.viewport.paintNow();
    options.onReady();
  }

  #applySync(): void {
    const { ensemble, selector } = this;
    ensemble.linked = this.options.store.get("sync") !== "off";
    ensemble.follow(selector.leader);
    this.toolbar.update();
  }

  #applyLayers(): void {
    const { store } = this.options;
    const [colourBy, shown] = [store.get("colour_by"), store.get("_shown")];
    this.panes.forEach((pane, index) => {
      pane.setLook(this.catalogue.look(index, colourBy, shown));
    });
    if (this.#sized === this.panes.length) this.#resized(false);
    this.#footer.showLegend();
    this.toolbar.update();
    this.#describe();
  }

  #describe(): void {
    const selecting = this.panes.some((pane) => !pane.focus.empty);
    this.element.classList.toggle("ow-selecting", selecting);
    this.#panel.update();
    this.#footer.showActions(selecting);
    this.toolbar.changes.update();
  }
}
