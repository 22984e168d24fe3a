/** The panel beside or below the panes, which describes what is selected. */

import { at, groupBy, pluralize } from "../../shared/collections";
import { button, h } from "../../shared/ui/dom";
import { fullName } from "../draw/labels";
import type { MethodViewer } from "../method-viewer";
import type { Graph } from "../model";
import { COST_OVERLAYS } from "../overlays/box-text";
import type { Pane } from "../pane";
import { groupFacts, nodeFacts, tensorFacts, tensorName } from "./facts";
import { type DetailColumn, detailTable } from "./table";

export class DetailsPanel {
  readonly element: HTMLElement;
  readonly #content = h("div", { class: "ow-content" });
  /** A screen reader cannot see the canvas, so it is told where the keys have led. */
  readonly #announcement = h("span", { class: "ow-spoken", "aria-live": "polite" });
  #placeholder?: HTMLElement;

  constructor(private readonly viewer: MethodViewer) {
    const attributes = { class: "ow-details", "aria-label": "Details" };
    this.element = h("aside", attributes, this.#content, this.#announcement);
  }

  update(): void {
    const { panes, selector, paneGroup } = this.viewer;
    const { activePane } = selector;
    // The link that was followed is about to go, and the keyboard must not be left nowhere.
    if (this.#content.matches(":focus-within"))
      activePane.surface.canvas.focus({ preventScroll: true });
    const grouped = paneGroup.linked && !!activePane.selection.target.group;
    const columns = panes.map((pane) => this.#column(pane, grouped));
    const subject = activePane.selection.subjects[0];
    this.#announcement.textContent = subject ? `${subject.name}, ${subject.type}` : "";
    if (columns.some((column) => column.facts)) {
      const { group, tensor } = activePane.selection.target;
      const kind = group ? "Group" : tensor ? "Tensor" : "Node";
      this.#content.replaceChildren(detailTable(kind, columns, paneGroup.linked));
      return;
    }
    const find = (op: string) => this.viewer.toolbar.search.find(`op:${op}`);
    this.#placeholder ??= panes.length > 1 ? h("div") : opCounts(at(panes, 0).graph, find);
    this.#content.replaceChildren(this.#placeholder);
  }

  #column(pane: Pane, grouped: boolean): DetailColumn {
    const { overlaySet, selector, panes } = this.viewer;
    const { graph, overlays, selection: focus } = pane;
    const { nodes, group, tensor } = focus.target;
    const follow: DetailColumn["follow"] = (node) => selector.select(pane, [node]);
    const costs = () =>
      COST_OVERLAYS.flatMap((name) => overlaySet.overlay(panes.indexOf(pane), name) ?? []);
    if (group)
      return { title: fullName(group), facts: groupFacts(group, overlays.listed, costs()), follow };
    if (grouped || !nodes[0]) return { title: "", follow };
    if (tensor) return { title: tensorName(tensor), facts: tensorFacts(tensor), follow };
    const facts = nodeFacts(graph, nodes, overlays.listed, costs());
    const { box } = nodes[0];
    // A delegate or a `cond` is a node and a group at once.
    if (box?.plan && box.node === nodes[0]) {
      const inside = groupFacts(box, overlays.listed, costs());
      facts.overlay = inside.overlay;
      facts.node.push(...inside.node.filter(({ label }) => label !== "Module" && label !== "Type"));
    }
    return { title: nodes[0].id, facts, follow };
  }
}

/** What a lone graph's panel shows while nothing is selected. */
export function opCounts(graph: Graph, find: (op: string) => void): HTMLElement {
  const ops = graph.nodes.filter((node) => node.kind === "op");
  const kinds = [...groupBy(ops, (node) => node.op)].sort((a, b) => b[1].length - a[1].length);
  const most = kinds[0]?.[1].length ?? 1;
  const bars = kinds.map(([op, { length }]) => {
    const bar = h("i");
    bar.style.width = `${(100 * length) / most}%`;
    return h(
      "li",
      {},
      button({ class: "ow-link", title: `Find ${op}`, tabindex: "-1" }, () => find(op), op),
      h("span", {}, bar),
      length.toLocaleString("en"),
    );
  });
  return h(
    "div",
    { class: "ow-overview" },
    h("h4", {}, `${pluralize(kinds.length, "kind")} of op`),
    h("ul", {}, ...bars),
  );
}
