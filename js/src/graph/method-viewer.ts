/** One method's panes, with their toolbar, panel and legend. */

import { at } from "../shared/collections";
import type { Theme } from "../shared/theme";
import { h } from "../shared/ui/dom";
import type { GraphState, Store } from "../shared/widget/store";
import { Breadcrumbs } from "./controls/breadcrumbs";
import { Footer } from "./controls/footer";
import { Toolbar } from "./controls/toolbar";
import { fallbackSummary } from "./details/fallback-summary";
import { DetailsPanel } from "./details/panel";
import { decodeGraph, type Graph } from "./model";
import { bindInput } from "./navigation/input-bindings";
import { PaneGroup } from "./navigation/pane-group";
import { OverlaySet } from "./overlays/overlay-set";
import { Pane } from "./pane";
import { SelectionController } from "./selection/controller";
import type { Scale, Sheet, WireOverlay } from "./wire";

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
const SAVE_DELAY_MS = 250;

export class MethodViewer {
  readonly element = h("div", { class: "ow-viewer" });
  readonly panes: Pane[];
  readonly paneGroup: PaneGroup;
  readonly selector: SelectionController;
  readonly toolbar: Toolbar;
  overlaySet: OverlaySet;
  readonly #panel: DetailsPanel;
  readonly #footer: Footer;
  #sizedPanes = 0;
  #saved = "";
  #saving = 0;

  constructor(
    readonly sheet: Sheet,
    readonly options: ViewerOptions,
  ) {
    const { store, signal } = options;
    const panes = sheet.panes.map((wire) => this.#makePane(decodeGraph(wire)));
    this.panes = panes;
    this.overlaySet = new OverlaySet([], [], []);
    this.paneGroup = new PaneGroup(panes);
    this.selector = new SelectionController(sheet, this.paneGroup, store, {
      onTargetsChange: () => this.#showSelection(),
      onSelect: (detail) =>
        this.element.dispatchEvent(new CustomEvent("ow-select", { bubbles: true, detail })),
    });
    this.#panel = new DetailsPanel(this);
    this.#footer = new Footer(this);
    this.toolbar = new Toolbar(this);
    for (const pane of panes) bindInput(this, pane);

    const row = h("div", { class: "ow-panes" }, ...panes.map((pane) => pane.element));
    const notes = sheet.notes.join(" ");
    this.element.classList.toggle("ow-several", panes.length > 1);
    this.element.append(
      this.toolbar.element,
      ...sheet.leads.flatMap((found, index) =>
        found ? fallbackSummary(this, at(panes, index), found) : [],
      ),
      h("div", { class: "ow-body" }, row, this.#panel.element),
      this.#footer.element,
      notes && h("p", { class: "ow-notes", title: notes }, notes),
      this.toolbar.help.element,
    );
    store.watch(["sync"], () => this.#applySync(), signal);
    store.watch(["selected", "_selection"], () => this.selector.readFromModel(), signal);
    store.watch(["colour_by", "_shown"], () => this.#applyLayers(), signal);
    signal.addEventListener("abort", () => clearTimeout(this.#saving));
  }

  setLayers(scales: Scale[], overlays: WireOverlay[][]): void {
    const graphs = this.panes.map((pane) => pane.graph);
    this.selector.overlaySet = this.overlaySet = new OverlaySet(graphs, scales, overlays);
    this.#applyLayers();
  }

  setStyle(theme: Theme, { noMinimap, noPanel }: GraphState): void {
    for (const pane of this.panes) pane.setStyle(theme, !noMinimap);
    this.#panel.element.hidden = !!noPanel;
  }

  /** Hands the cameras and open groups to the model, if the user has changed them. */
  save(): void {
    const { store } = this.options;
    if (this.#sizedPanes < this.panes.length) return;
    const states = this.panes.map((pane) => pane.navigator.state);
    if (JSON.stringify(states) === this.#saved) return;
    this.#saved = JSON.stringify(states);
    store.saveState({ panes: { ...store.get("_state").panes, [this.sheet.method]: states } });
  }

  #makePane(graph: Graph): Pane {
    const breadcrumbs = new Breadcrumbs(graph, (box) => {
      if (box.parent) this.selector.visit(pane, box);
      else this.paneGroup.fit([pane]);
    });
    const pane: Pane = new Pane(graph, {
      signal: this.options.signal,
      onResize: (first) => this.#resized(first),
      onPaint: () => {
        breadcrumbs.show(pane.navigator.breadcrumbs());
        clearTimeout(this.#saving);
        this.#saving = window.setTimeout(() => this.save(), SAVE_DELAY_MS);
      },
    });
    pane.element.prepend(breadcrumbs.element);
    return pane;
  }

  #resized(first: boolean): void {
    const { panes, paneGroup } = this;
    if (first) this.#sizedPanes++;
    if (this.#sizedPanes < panes.length) return;
    if (first) this.#start();
    else paneGroup.showTop(panes.filter((pane) => !pane.navigator.movedByUser));
  }

  /** Runs once every pane has a size, which in a hidden tab may be long after it was made. */
  #start(): void {
    const { panes, paneGroup, options } = this;
    const saved = options.store.get("_state").panes?.[this.sheet.method];
    panes.forEach((pane, index) => {
      if (saved?.[index]) pane.navigator.state = saved[index];
    });
    if (saved) paneGroup.showTop(panes.filter((pane) => !pane.navigator.movedByUser));
    else paneGroup.reset();
    // A saved camera stays where it was left, unless the selection has changed since.
    this.selector.reveal(
      panes.filter((pane, index) => saved?.[index]?.subject !== pane.navigator.state.subject),
    );
    this.#saved = JSON.stringify(panes.map((pane) => pane.navigator.state));
    for (const pane of panes) pane.surface.paintNow();
    options.onReady();
  }

  #applySync(): void {
    const { paneGroup, selector } = this;
    paneGroup.linked = this.options.store.get("sync") !== "off";
    paneGroup.copyScale(selector.activePane);
    this.toolbar.update();
  }

  #applyLayers(): void {
    const { store } = this.options;
    const [colourBy, shown] = [store.get("colour_by"), store.get("_shown")];
    this.panes.forEach((pane, index) => {
      pane.setOverlays(this.overlaySet.shownIn(index, colourBy, shown));
    });
    if (this.#sizedPanes === this.panes.length) this.#resized(false);
    this.#footer.showLegend();
    this.toolbar.update();
    this.#showSelection();
  }

  #showSelection(): void {
    const selecting = this.panes.some((pane) => !pane.selection.empty);
    this.element.classList.toggle("ow-selecting", selecting);
    this.#panel.update();
    this.#footer.showActions(selecting);
    this.toolbar.changes.update();
  }
}
