/** The bar below the panes, with the legend and the buttons that act on the selection. */

import { button, h, ICONS, icon } from "../../shared/ui/dom";
import type { MethodViewer } from "../method-viewer";
import { legendEntries } from "../overlays/legend";
import type { Direction } from "../selection/tracing";

const HINT = "Click a layer for its details, or a group to open it.";

export class Footer {
  readonly element: HTMLElement;
  readonly #legend = h("div", { class: "ow-legend", role: "group", "aria-label": "Legend" });
  readonly #actions = new Map<Direction | "neighbours", HTMLButtonElement>();

  constructor(private readonly viewer: MethodViewer) {
    const { selector, paneGroup } = viewer;
    for (const [name, text, title] of [
      ["upstream", "Upstream", "Highlight everything that the selection depends on (u)"],
      ["downstream", "Downstream", "Highlight everything that depends on the selection (d)"],
      ["neighbours", "Neighbours", "Zoom to the selection and its neighbours (z)"],
    ] as const) {
      const act = () =>
        name === "neighbours"
          ? paneGroup.zoomToNeighbours(selector.activePane)
          : selector.toggleTrace(name);
      const attributes = { class: "ow-action", title, "aria-label": text };
      this.#actions.set(name, button(attributes, act, icon(ICONS[name]), h("span", {}, text)));
    }
    this.element = h("div", { class: "ow-footer" }, this.#legend, ...this.#actions.values());
  }

  showLegend(): void {
    const entries = legendEntries(this.viewer.panes.flatMap((pane) => pane.overlays.colour ?? []));
    this.#legend.replaceChildren(...(entries.length ? entries : [HINT]));
  }

  showActions(selecting: boolean): void {
    for (const [name, element] of this.#actions) {
      element.disabled = !selecting;
      if (name !== "neighbours") element.ariaPressed = `${name === this.viewer.selector.direction}`;
    }
  }
}
