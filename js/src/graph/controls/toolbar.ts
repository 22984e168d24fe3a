/** The controls above the panes. */

import { zoomButtons } from "../../shared/canvas/gestures";
import { button, dropdown, h, ICONS, iconButton } from "../../shared/ui/dom";
import { popover } from "../../shared/ui/popover";
import type { MethodViewer } from "../method-viewer";
import { ancestors } from "../model";
import type { GraphState } from "../wire";
import { ChangeStepper } from "./change-stepper";
import { HelpDialog } from "./help";
import { SearchBox } from "./search-box";

const SYNC_MODES = { auto: "Sync: automatic", id: "Sync: by id", off: "Sync: off" };

export class Toolbar {
  readonly element: HTMLElement;
  readonly search: SearchBox;
  readonly changes: ChangeStepper;
  readonly help: HelpDialog;
  readonly #colour;
  readonly #sync;

  constructor(private readonly viewer: MethodViewer) {
    const { selector, options } = viewer;
    const { store, methods } = options;
    const several = viewer.panes.length > 1;
    this.search = new SearchBox(viewer);
    this.changes = new ChangeStepper(viewer);
    this.help = new HelpDialog(several);
    this.#colour = dropdown("Colour by", (name) => store.set({ colour_by: name || null }));
    this.#sync = dropdown("Sync", (value) => {
      const sync = value.startsWith("[") ? JSON.parse(value) : value;
      viewer.paneGroup.linked = sync !== "off";
      store.set({ sync });
      selector.select(selector.activePane, selector.activePane.selection.target.nodes);
    });
    const method = dropdown("Method", (name) => {
      const _selection = { pane: 0, ids: viewer.panes.map(() => []) };
      store.set({ method: name, ...(store.get("_selection") ? { _selection } : { selected: [] }) });
    });
    method.show(methods, viewer.sheet.method);
    this.element = h(
      "div",
      { class: "ow-toolbar", role: "toolbar", "aria-label": "Graph controls" },
      methods.length > 1 && method.element,
      this.search.element,
      h("div", { class: "ow-cluster" }, this.#colour.element, overlayMenu(viewer)),
      several && this.#sync.element,
      viewer.sheet.changes.length > 0 && this.changes.element,
      this.#buttons(),
    );
  }

  /** Updates the Colour and Sync menus from the model and the overlays. */
  update(): void {
    const { overlaySet, options } = this.viewer;
    const scale = overlaySet.scale(overlaySet.colourOverlayName(options.store.get("colour_by")));
    const names = overlaySet.scales.map(({ name }) => name);
    this.#colour.show([["", "No colour"], ...names], scale?.name ?? "");
    this.#colour.element.title = scale?.description || "Colour by";

    const sync = options.store.get("sync") ?? "auto";
    const fields = overlaySet.syncFields;
    if (Array.isArray(sync)) fields.push(sync);
    const byField = new Map(fields.map((f) => [JSON.stringify(f), `Sync: by ${f[1]} (${f[0]})`]));
    const current = Array.isArray(sync) ? JSON.stringify(sync) : sync;
    this.#sync.show([...Object.entries(SYNC_MODES), ...byField], current);
  }

  #buttons(): HTMLElement {
    const { paneGroup, selector, options, panes } = this.viewer;
    const { store, signal } = options;
    const zoom = (factor: number) => {
      const zoomed = paneGroup.linked ? [selector.activePane] : panes;
      for (const pane of zoomed) paneGroup.zoom(pane, factor);
    };
    const toggle = (label: string, outline: string, off: keyof GraphState) => {
      const flip = () => store.saveState({ [off]: !store.get("_state")[off] });
      const element = iconButton(label, outline, flip);
      const show = () => element.setAttribute("aria-pressed", `${!store.get("_state")[off]}`);
      store.watch(["_state"], show, signal);
      return element;
    };
    return h(
      "div",
      { class: "ow-cluster ow-buttons" },
      groupMenu(this.viewer),
      ...zoomButtons(zoom, "Fit", () => paneGroup.fit()),
      iconButton("Reset view", ICONS.reset, () => paneGroup.reset()),
      h("i", { class: "ow-divider" }),
      toggle("Show the map", ICONS.minimap, "noMinimap"),
      toggle("Show the panel", ICONS.panel, "noPanel"),
      iconButton("Light or dark", ICONS.theme, options.toggleTheme),
      iconButton("Fullscreen", ICONS.fullscreen, options.toggleFullscreen),
      iconButton("Help", ICONS.help, () => this.help.toggle()),
    );
  }
}

function groupMenu({ paneGroup, panes }: MethodViewer): HTMLElement {
  return popover("Groups", ICONS.groups, (close) => {
    const groups = panes.flatMap(({ graph }) => graph.boxes.filter((box) => box.plan));
    const deepest = groups.reduce((most, group) => Math.max(most, ancestors(group).length), 0);
    const item = (text: string, key: string, depth: number) => {
      const act = () => {
        paneGroup.openToDepth(depth);
        close();
      };
      return button({ class: "ow-item", "aria-label": text }, act, text, h("kbd", {}, key));
    };
    const depths = Array.from({ length: Math.min(deepest - 1, 9) }, (_, index) => index + 1);
    return [
      item("Close all", "c", 0),
      ...depths.map((depth) => item(`Open to depth ${depth}`, `${depth}`, depth)),
      item("Open all", "e", Infinity),
    ];
  });
}

function overlayMenu(viewer: MethodViewer): HTMLElement {
  const { store } = viewer.options;
  return popover("Layers", ICONS.overlays, () => {
    const rows = viewer.overlaySet.scales.map(({ name, description }) => {
      const tick = h("input", { type: "checkbox" });
      tick.checked = store.get("_shown").includes(name);
      tick.addEventListener("change", () => {
        const others = store.get("_shown").filter((other) => other !== name);
        const colour = store.get("colour_by");
        const colours = viewer.overlaySet.colourOverlayName(colour) === name;
        if (tick.checked) store.set({ _shown: [...others, name] });
        else store.set({ _shown: others, colour_by: colours ? null : colour });
      });
      return h("label", { class: "ow-item", title: description }, tick, h("span", {}, name));
    });
    return [h("p", {}, "Layers to show on the boxes"), ...rows];
  });
}
