/** Shows one method: a pane for each stage, with the toolbar, the details panel and the legend. */

import { at } from "../shared/collections";
import type { Theme } from "../shared/theme";
import { h } from "../shared/ui/dom";
import { onCount } from "../shared/widget/graph-link";
import { debounce, watchSize } from "../shared/widget/lifecycle";
import { Breadcrumbs } from "./controls/breadcrumbs";
import { Footer } from "./controls/footer";
import { StageTabs } from "./controls/stage-tabs";
import { Toolbar } from "./controls/toolbar";
import { fallbackSummary } from "./details/fallback-summary";
import { DetailsPanel } from "./details/panel";
import { decodeGraph, type Graph } from "./model";
import { bindInput } from "./navigation/input-bindings";
import { PaneGroup } from "./navigation/pane-group";
import { OverlaySet } from "./overlays/overlay";
import { GraphPane } from "./pane";
import { SelectionController } from "./selection/controller";
import type { GraphState, GraphStore, Scale, Sheet, WireOverlay } from "./wire";

export interface ViewerOptions {
  store: GraphStore;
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
  readonly element = h("div", { class: "ow-viewer ow-fill" });
  readonly panes: GraphPane[];
  readonly paneGroup: PaneGroup;
  readonly selector: SelectionController;
  readonly toolbar: Toolbar;
  overlaySet: OverlaySet;
  readonly #panel: DetailsPanel;
  readonly #footer: Footer;
  readonly #tabs: StageTabs;
  #sizedPanes = 0;
  #saved = "";
  readonly #saveSoon: () => void;

  constructor(
    readonly sheet: Sheet,
    readonly options: ViewerOptions,
  ) {
    const { store, signal } = options;
    this.#saveSoon = debounce(() => this.save(), SAVE_DELAY_MS, signal);
    // Observers run in the order in which they were made, so the panes get their final width.
    watchSize(this.element, () => this.#tabs.fitTo(this.element.clientWidth), signal);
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
    this.#tabs = new StageTabs(this);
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
      this.#tabs.element,
      h("div", { class: "ow-body" }, row, this.#panel.element),
      this.#footer.element,
      notes && h("p", { class: "ow-notes", title: notes }, notes),
      this.toolbar.help.element,
    );
    store.watch(["sync"], () => this.#applySync(), signal);
    store.watch(["selected", "_selection"], () => this.selector.readFromModel(), signal);
    onCount(store, "_reveals", () => this.selector.revealNodes(), signal);
    store.watch(["colour_by", "_shown"], () => this.#applyOverlays(), signal);
  }

  setOverlays(scales: Scale[], overlays: WireOverlay[][]): void {
    const graphs = this.panes.map((pane) => pane.graph);
    this.selector.overlaySet = this.overlaySet = new OverlaySet(graphs, scales, overlays);
    this.#applyOverlays();
  }

  setStyle(theme: Theme, { noMinimap, noPanel }: GraphState): void {
    for (const pane of this.panes) pane.setStyle(theme, !noMinimap);
    this.#panel.element.hidden = !!noPanel;
  }

  /** Brings a pane to the front, for when only one is shown at a time. */
  showPane(pane: GraphPane): void {
    this.selector.activePane = pane;
    this.#showSelection();
  }

  /** Saves the cameras and the open groups in the model, if they have changed. */
  save(): void {
    const { store } = this.options;
    if (this.#sizedPanes < this.panes.length) return;
    const states = this.panes.map((pane) => pane.navigator.state);
    if (JSON.stringify(states) === this.#saved) return;
    this.#saved = JSON.stringify(states);
    store.saveState({ panes: { ...store.get("_state").panes, [this.sheet.method]: states } });
  }

  #makePane(graph: Graph): GraphPane {
    const breadcrumbs = new Breadcrumbs(graph, (box) => {
      if (box.parent) this.selector.visit(pane, box);
      else this.paneGroup.fit([pane]);
    });
    const pane: GraphPane = new GraphPane(graph, {
      signal: this.options.signal,
      onFirstSize: () => {
        this.#sizedPanes++;
        if (this.#sizedPanes === this.panes.length) this.#start();
      },
      onResize: () => this.#refit(),
      onPaint: () => {
        breadcrumbs.show(pane.navigator.breadcrumbs());
        this.#saveSoon();
      },
    });
    pane.element.prepend(breadcrumbs.element);
    return pane;
  }

  /** Shows the top of the graph again, in each pane whose camera the user has not moved. */
  #refit(): void {
    if (this.#sizedPanes < this.panes.length) return;
    this.paneGroup.showTop(this.panes.filter((pane) => !pane.navigator.movedByUser));
  }

  /** Runs once every pane has a size. In a hidden tab, that may be long after construction. */
  #start(): void {
    const { panes, paneGroup, options } = this;
    const saved = options.store.get("_state").panes?.[this.sheet.method];
    panes.forEach((pane, index) => {
      if (saved?.[index]) pane.navigator.state = saved[index];
    });
    if (saved) this.#refit();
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

  #applyOverlays(): void {
    const { store } = this.options;
    for (const [index, pane] of this.panes.entries()) {
      pane.setOverlays(this.overlaySet.shownIn(index, store.get("colour_by"), store.get("_shown")));
    }
    this.#refit();
    this.#footer.showLegend();
    this.toolbar.update();
    this.#showSelection();
  }

  #showSelection(): void {
    const selecting = this.panes.some((pane) => !pane.selection.empty);
    this.element.classList.toggle("ow-selecting", selecting);
    this.#tabs.update();
    this.#panel.update();
    this.#footer.showActions(selecting);
    this.toolbar.changes.update();
  }
}
