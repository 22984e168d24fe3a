/** Steps through the differences between the stages. */

import { at, stepIndex } from "../../shared/collections";
import { pluralize } from "../../shared/numbers";
import { h, ICONS, iconButton } from "../../shared/ui/dom";
import type { MethodViewer } from "../method-viewer";

export class ChangeStepper {
  readonly element: HTMLElement;
  readonly #place = h("span", { class: "ow-muted ow-count", role: "status" });
  #index = -1;

  constructor(private readonly viewer: MethodViewer) {
    this.element = h(
      "div",
      { class: "ow-cluster" },
      iconButton("Previous change", ICONS.previous, () => this.step(-1)),
      iconButton("Next change", ICONS.next, () => this.step(1)),
      this.#place,
    );
  }

  step(by: 1 | -1): void {
    const { sheet, panes, selector } = this.viewer;
    const { length } = sheet.changes;
    if (!length) return;
    this.#index = stepIndex(this.#index, by, length);
    const [index, node] = at(sheet.changes, this.#index);
    const pane = at(panes, index);
    selector.select(pane, [at(pane.graph.nodes, node)]);
  }

  /** Updates the counter. If the user selected a change by hand, stepping continues from it. */
  update(): void {
    const { sheet, panes } = this.viewer;
    const { changes } = sheet;
    const isSelected = (stop?: [number, number]) =>
      !!stop && panes[stop[0]]?.selection.target.nodes[0]?.index === stop[1];
    const found = isSelected(changes[this.#index]) ? this.#index : changes.findIndex(isSelected);
    if (found >= 0) this.#index = found;
    const total = changes.length;
    this.#place.textContent = found < 0 ? pluralize(total, "change") : `${found + 1} of ${total}`;
  }
}
