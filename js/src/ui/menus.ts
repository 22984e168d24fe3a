/** The toolbar's two drop-down menus. */

import { ancestors } from "../graph";
import type { Viewer } from "../viewer";
import { button, h } from "./dom";
import { ICONS } from "./icons";
import { popover } from "./popover";

export function groupMenu({ ensemble, panes }: Viewer): HTMLElement {
  return popover("Groups", ICONS.groups, (close) => {
    const groups = panes.flatMap(({ graph }) => graph.boxes.filter((box) => box.plan));
    const deepest = groups.reduce((most, group) => Math.max(most, ancestors(group).length), 0);
    const item = (text: string, key: string, depth: number) => {
      const act = () => {
        ensemble.openTo(depth);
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

export function layerMenu(viewer: Viewer): HTMLElement {
  const { store } = viewer.options;
  return popover("Layers", ICONS.layers, () => {
    const rows = viewer.catalogue.scales.map(({ name, description }) => {
      const tick = h("input", { type: "checkbox" });
      tick.checked = store.get("_shown").includes(name);
      tick.addEventListener("change", () => {
        const others = store.get("_shown").filter((other) => other !== name);
        const colour = store.get("colour_by");
        const colours = viewer.catalogue.colouring(colour) === name;
        if (tick.checked) store.set({ _shown: [...others, name] });
        else store.set({ _shown: others, colour_by: colours ? null : colour });
      });
      return h("label", { class: "ow-item", title: description }, tick, h("span", {}, name));
    });
    return [h("p", {}, "Layers to show on the boxes"), ...rows];
  });
}
