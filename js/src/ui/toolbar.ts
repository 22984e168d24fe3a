/** The controls above the panes. */

import { ZOOM_STEP } from "../gestures";
import type { State } from "../store";
import type { Viewer } from "../viewer";
import { Changes } from "./changes";
import { h, iconButton, picker } from "./dom";
import { Help } from "./help";
import { ICONS } from "./icons";
import { groupMenu, layerMenu } from "./menus";
import { SearchBox } from "./search-box";

const SYNC_MODES = { auto: "Sync: automatic", id: "Sync: by id", off: "Sync: off" };

export class Toolbar {
  readonly element: HTMLElement;
  readonly search: SearchBox;
  readonly changes: Changes;
  readonly help: Help;
  readonly #colour;
  readonly #sync;

  constructor(private readonly viewer: Viewer) {
    const { selector, options } = viewer;
    const { store, methods } = options;
    const several = viewer.panes.length > 1;
    this.search = new SearchBox(viewer);
    this.changes = new Changes(viewer);
    this.help = new Help(several);
    this.#colour = picker("Colour by", (name) => store.set({ colour_by: name || null }));
    this.#sync = picker("Sync", (value) => {
      const sync = value.startsWith("[") ? JSON.parse(value) : value;
      viewer.ensemble.linked = sync !== "off";
      store.set({ sync });
      selector.choose(selector.leader, selector.leader.focus.target.nodes);
    });
    const method = picker("Method", (name) => {
      const _selection = { pane: 0, ids: viewer.panes.map(() => []) };
      store.set({ method: name, ...(store.get("_selection") ? { _selection } : { selected: [] }) });
    });
    method.show(
      methods.map((name) => [name, name]),
      viewer.sheet.method,
    );
    this.element = h(
      "div",
      { class: "ow-toolbar", role: "toolbar", "aria-label": "Graph controls" },
      methods.length > 1 && method.element,
      this.search.element,
      h("div", { class: "ow-cluster" }, this.#colour.element, layerMenu(viewer)),
      several && this.#sync.element,
      viewer.sheet.changes.length > 0 && this.changes.element,
      this.#buttons(),
    );
  }

  /** Shows the model's choices, and those that its layers offer. */
  update(): void {
    const { catalogue, options } = this.viewer;
    const scale = catalogue.scale(catalogue.colouring(options.store.get("colour_by")));
    const names = catalogue.scales.map(({ name }): [string, string] => [name, name]);
    this.#colour.show([["", "No colour"], ...names], scale?.name ?? "");
    this.#colour.element.title = scale?.description || "Colour by";

    const sync = options.store.get("sync") ?? "auto";
    const fields = [...catalogue.fields, ...(Array.isArray(sync) ? [sync] : [])];
    const byField = new Map(fields.map((f) => [JSON.stringify(f), `Sync: by ${f[1]} (${f[0]})`]));
    const current = Array.isArray(sync) ? JSON.stringify(sync) : sync;
    this.#sync.show([...Object.entries(SYNC_MODES), ...byField], current);
  }

  #buttons(): HTMLElement {
    const { ensemble, selector, options, panes } = this.viewer;
    const { store, signal } = options;
    const zoom = (factor: number) => () => {
      for (const pane of ensemble.linked ? [selector.leader] : panes) ensemble.zoom(pane, factor);
    };
    const toggle = (label: string, outline: string, off: keyof State) => {
      const flip = () => store.keep({ [off]: !store.get("_state")[off] });
      const element = iconButton(label, outline, flip);
      const show = () => element.setAttribute("aria-pressed", `${!store.get("_state")[off]}`);
      store.follow(["_state"], show, signal);
      return element;
    };
    return h(
      "div",
      { class: "ow-cluster ow-buttons" },
      groupMenu(this.viewer),
      iconButton("Zoom out", ICONS.zoomOut, zoom(1 / ZOOM_STEP)),
      iconButton("Zoom in", ICONS.zoomIn, zoom(ZOOM_STEP)),
      iconButton("Fit", ICONS.fit, () => ensemble.fit()),
      iconButton("Reset view", ICONS.reset, () => ensemble.reset()),
      h("i", { class: "ow-divider" }),
      toggle("Show the map", ICONS.minimap, "noMinimap"),
      toggle("Show the panel", ICONS.panel, "noPanel"),
      iconButton("Light or dark", ICONS.theme, options.toggleTheme),
      iconButton("Fullscreen", ICONS.fullscreen, options.toggleFullscreen),
      iconButton("Help", ICONS.help, () => this.help.toggle()),
    );
  }
}
