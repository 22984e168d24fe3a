/** The panel beside or below the panes, which describes what is selected. */

import { fullName } from "../draw/labels";
import type { Pane } from "../pane";
import { COSTS } from "../readings";
import { at } from "../util";
import type { Viewer } from "../viewer";
import { type Column, detailTable } from "./details";
import { h } from "./dom";
import { factsOf } from "./facts";
import { overview } from "./overview";
import { groupFacts, tensorFacts, tensorName } from "./subjects";

export class Panel {
  readonly element: HTMLElement;
  readonly #content = h("div", { class: "ow-content" });
  /** A screen reader cannot see the canvas, so it is told where the keys have led. */
  readonly #spoken = h("span", { class: "ow-spoken", "aria-live": "polite" });
  #idle?: HTMLElement;

  constructor(private readonly viewer: Viewer) {
    const attributes = { class: "ow-details", "aria-label": "Details" };
    this.element = h("aside", attributes, this.#content, this.#spoken);
  }

  update(): void {
    const { panes, selector, ensemble } = this.viewer;
    const { leader } = selector;
    // The link that was followed is about to go, and the keyboard must not be left nowhere.
    if (this.#content.matches(":focus-within"))
      leader.viewport.canvas.focus({ preventScroll: true });
    const grouped = ensemble.linked && !!leader.focus.target.group;
    const columns = panes.map((pane) => this.#column(pane, grouped));
    const subject = leader.focus.subjects[0];
    this.#spoken.textContent = subject ? `${subject.name}, ${subject.type}` : "";
    if (columns.some((column) => column.facts)) {
      const { group, tensor } = leader.focus.target;
      const kind = group ? "Group" : tensor ? "Tensor" : "Node";
      this.#content.replaceChildren(detailTable(kind, columns, ensemble.linked));
      return;
    }
    const find = (op: string) => this.viewer.toolbar.search.find(`op:${op}`);
    this.#idle ??= panes.length > 1 ? h("div") : overview(at(panes, 0).graph, find);
    this.#content.replaceChildren(this.#idle);
  }

  #column(pane: Pane, grouped: boolean): Column {
    const { catalogue, selector, panes } = this.viewer;
    const { graph, look, focus } = pane;
    const { nodes, group, tensor } = focus.target;
    const follow: Column["follow"] = (node) => selector.choose(pane, [node]);
    const costs = () => COSTS.flatMap((name) => catalogue.layer(panes.indexOf(pane), name) ?? []);
    if (group)
      return { title: fullName(group), facts: groupFacts(group, look.listed, costs()), follow };
    if (grouped || !nodes[0]) return { title: "", follow };
    if (tensor) return { title: tensorName(tensor), facts: tensorFacts(tensor), follow };
    const facts = factsOf(graph, nodes, look.listed, costs());
    const { box } = nodes[0];
    // A delegate or a `cond` is a node and a group at once.
    if (box?.plan && box.node === nodes[0]) {
      const inside = groupFacts(box, look.listed, costs());
      facts.layer = inside.layer;
      facts.node.push(...inside.node.filter(({ label }) => label !== "Module" && label !== "Type"));
    }
    return { title: nodes[0].id, facts, follow };
  }
}
