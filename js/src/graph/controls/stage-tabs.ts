/** Shows one stage at a time, under a row of tabs, when the stages do not fit side by side. */

import { button, h } from "../../shared/ui/dom";
import type { MethodViewer } from "../method-viewer";
import type { GraphPane } from "../pane";

/** A narrower pane cuts off boxes at a readable scale. */
const LEAST_PANE_WIDTH = 230;
/** A wider view shows several stages, and scrolls sideways to any others. */
const NARROW_VIEW = 760;

export class StageTabs {
  readonly element = h("div", { class: "ow-choices ow-stages", role: "group" });
  readonly #tabs: Map<GraphPane, HTMLElement>;

  constructor(private readonly viewer: MethodViewer) {
    const tab = (pane: GraphPane) => {
      const { name } = pane.graph;
      const pick = () => viewer.showPane(pane);
      return button({ class: "ow-truncate", title: `Show ${name}` }, pick, name);
    };
    this.#tabs = new Map(viewer.panes.map((pane) => [pane, tab(pane)]));
    this.element.append(...this.#tabs.values());
    Object.assign(this.element, { ariaLabel: "Stage shown", hidden: true });
  }

  fitTo(width: number): void {
    if (!width) return; // The view is in a hidden tab of the notebook.
    const { length } = this.viewer.panes;
    const crowded = length > 1 && width < Math.min(length * LEAST_PANE_WIDTH, NARROW_VIEW);
    this.element.hidden = !crowded;
    this.viewer.element.classList.toggle("ow-one-stage", crowded);
  }

  /** Shows the pane that the user or a selection last acted on. */
  update(): void {
    const { panes, selector } = this.viewer;
    const { activePane } = selector;
    const focused = panes.find((pane) => pane.element.matches(":focus-within"));
    for (const [pane, tab] of this.#tabs) {
      tab.ariaPressed = `${pane === activePane}`;
      pane.element.classList.toggle("ow-behind", pane !== activePane);
    }
    // A hidden pane loses the focus, and the next key would then go to the notebook.
    if (!this.element.hidden && focused && focused !== activePane) {
      activePane.surface.canvas.focus({ preventScroll: true });
    }
  }
}
