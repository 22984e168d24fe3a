/** A pane's heading: the stage's name, and the groups that lead to where the user is. */

import { button, h, icon } from "../../shared/ui/dom";
import { ICONS } from "../../shared/ui/icons";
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
    this.#summary = h("span", { class: "ow-muted" }, graph.summary);
    this.element.append(this.#home, this.#summary);
  }

  /** This is called for every frame, so it leaves the page alone unless the trail has changed. */
  show(trail: Box[]): void {
    if (trail.at(-1) === this.#trail.at(-1)) return;
    this.#trail = trail;
    if (this.element.matches(":focus-within")) this.#home.focus({ preventScroll: true });
    while (this.#home.nextSibling) this.#home.nextSibling.remove();
    const steps = trail.map((box) =>
      button(
        { title: box.path || box.name },
        () => this.go(box),
        icon(ICONS.into),
        groupTitle(box),
      ),
    );
    // The trail overflows to the left, since its end tells most.
    const list = h("span", { class: "ow-trail" }, h("span", {}, ...steps));
    this.element.append(steps.length ? list : this.#summary);
  }
}
