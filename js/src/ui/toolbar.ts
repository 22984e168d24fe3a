/** The controls above the panes. */

import { ZOOM_STEP } from "../gestures";
import type { Graph } from "../graph";
import type { Pane } from "../pane";
import { groupBy } from "../util";
import type { Scale } from "../wire";
import { h, iconButton } from "./dom";

const ICONS = {
  zoomOut: "M3.5 8h9",
  zoomIn: "M3.5 8h9M8 3.5v9",
  fit: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  reset: "M2.8 8a5.2 5.2 0 1 0 1.6-3.7L2.5 6M2.5 2.8V6h3.2",
};

export function heading(graph: Graph): HTMLElement {
  const summary = h("span", { class: "ow-muted" }, graph.summary);
  return h("div", { class: "ow-heading" }, h("strong", { title: graph.name }, graph.name), summary);
}

export function toolbar(panes: Pane[], title: HTMLElement | undefined, onLayer: () => void) {
  const all = (action: (pane: Pane) => void) => () => panes.forEach(action);
  const buttons = h(
    "div",
    { class: "ow-buttons" },
    iconButton(
      "Zoom out",
      ICONS.zoomOut,
      all((pane) => pane.zoom(1 / ZOOM_STEP)),
    ),
    iconButton(
      "Zoom in",
      ICONS.zoomIn,
      all((pane) => pane.zoom(ZOOM_STEP)),
    ),
    iconButton(
      "Fit",
      ICONS.fit,
      all((pane) => pane.fit()),
    ),
    iconButton(
      "Reset view",
      ICONS.reset,
      all((pane) => pane.reset()),
    ),
  );
  const attributes = { class: "ow-toolbar", role: "toolbar", "aria-label": "Graph controls" };
  return h("div", attributes, title, layerPicker(panes, onLayer), buttons);
}

function layerPicker(panes: Pane[], onLayer: () => void): HTMLElement | undefined {
  const scales = groupBy(
    panes.flatMap((pane) => pane.layers.map((layer) => layer.scale)),
    (scale) => scale.name,
  );
  if (!scales.size) return undefined;
  const options = [...scales.keys()].map((name) => h("option", { value: name }, name));
  const none = h("option", { value: "" }, "No colour");
  const menu = h("select", { "aria-label": "Colour by" }, ...options, none);
  const key = h("div", { class: "ow-legend" });
  const apply = () => {
    const scale = scales.get(menu.value)?.[0];
    menu.title = scale?.description ?? "Colour by";
    key.replaceChildren(...(scale ? legend(scale) : []));
    for (const pane of panes) pane.setLayer(menu.value);
  };
  menu.addEventListener("change", () => {
    apply();
    onLayer();
  });
  // The notebook would take the arrow keys to move between cells.
  menu.addEventListener("keydown", (event) => {
    if (event.key.startsWith("Arrow")) event.stopPropagation();
  });
  apply();
  return h("div", { class: "ow-colouring" }, menu, key);
}

function legend({ good, bad, unit }: Scale): HTMLElement[] {
  const [beyondGood, beyondBad] = good > bad ? ["≥", "≤"] : ["≤", "≥"];
  return [
    h("span", {}, `${beyondGood} ${good} ${unit}`),
    h("i", { class: "ow-ramp", title: "From best to worst. A closed group shows its worst." }),
    h("span", {}, `${beyondBad} ${bad} ${unit}`),
    h("i", { class: "ow-unmeasured" }),
    h("span", {}, "not measured"),
  ];
}
