/** A pane's heading: the stage's name, and the path of groups to the user's position. */

import { button, h, ICONS, icon, muted } from "../../shared/ui/dom";
import { groupTitle } from "../draw/labels";
import type { Box, Graph } from "../model";

export class Breadcrumbs {
  readonly element = h("nav", { class: "ow-heading", "aria-label": "Breadcrumbs" });
  readonly #home: HTMLElement;
  readonly #summary: HTMLElement;
  #trail: Box[] = [];

  constructor(
    graph: Graph,
    private readonly go: (box: Box) => void,
  ) {
    const title = `${graph.name}: ${graph.summary}`;
    this.#home = button({ class: "ow-stage", title }, () => go(graph.root), graph.name);
    this.#summary = muted(graph.summary);
    this.element.append(this.#home, this.#summary);
  }

  /** Runs on every paint, so it changes the DOM only if the path has changed. */
  show(trail: Box[]): void {
    if (trail.at(-1) === this.#trail.at(-1)) return;
    this.#trail = trail;
    if (this.element.matches(":focus-within")) this.#home.focus({ preventScroll: true });
    while (this.#home.nextSibling) this.#home.nextSibling.remove();
    const steps = trail.map((box) => {
      const inside = [icon(ICONS.into), groupTitle(box)];
      return button({ title: box.path || box.name }, () => this.go(box), ...inside);
    });
    // A long path is truncated at its start, because its end says the most.
    const list = h("span", { class: "ow-trail" }, h("span", {}, ...steps));
    this.element.append(steps.length ? list : this.#summary);
  }
}
