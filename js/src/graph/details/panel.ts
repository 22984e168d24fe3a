/** The panel beside or below the panes. It describes the selection, with a column for each pane. */

import { at, unique } from "../../shared/collections";
import { nameElement } from "../../shared/names";
import { formatCount, pluralize } from "../../shared/numbers";
import { button, h } from "../../shared/ui/dom";
import { fullName } from "../draw/labels";
import type { MethodViewer } from "../method-viewer";
import { type Graph, type GraphNode, isOp } from "../model";
import { COST_OVERLAYS } from "../overlays/box-text";
import type { GraphPane } from "../pane";
import {
  countOps,
  type Fact,
  type Facts,
  groupFacts,
  type Link,
  nodeFacts,
  tensorFacts,
  tensorName,
} from "./facts";

export class DetailsPanel {
  readonly element: HTMLElement;
  readonly #content = h("div", { class: "ow-content" });
  /** A screen reader cannot read the canvas, so this element announces the selection. */
  readonly #announcement = h("span", { class: "ow-spoken", "aria-live": "polite" });
  #placeholder?: HTMLElement;

  constructor(private readonly viewer: MethodViewer) {
    const attributes = { class: "ow-details", "aria-label": "Details" };
    this.element = h("aside", attributes, this.#content, this.#announcement);
  }

  update(): void {
    const { panes, selector, paneGroup } = this.viewer;
    const { activePane } = selector;
    // The focused link is about to be removed, so the focus moves to the canvas.
    if (this.#content.matches(":focus-within"))
      activePane.surface.canvas.focus({ preventScroll: true });
    const grouped = paneGroup.linked && !!activePane.selection.target.group;
    const columns = panes.map((pane) => this.#column(pane, grouped));
    const subject = activePane.selection.subjects[0];
    this.#announcement.textContent = subject ? `${subject.name}, ${subject.type}` : "";
    if (columns.some((column) => column.facts)) {
      const { group, tensor } = activePane.selection.target;
      let kind = tensor ? "Tensor" : "Node";
      if (group) kind = "Group";
      const table = detailTable(kind, columns, paneGroup.linked);
      for (const { cells } of table.rows) {
        cells[panes.indexOf(activePane) + 1]?.classList.add("ow-active");
      }
      this.#content.replaceChildren(table);
      return;
    }
    const find = (op: string) => this.viewer.toolbar.search.find(`op:${op}`);
    this.#placeholder ??= panes.length > 1 ? h("div") : opCounts(at(panes, 0).graph, find);
    this.#content.replaceChildren(this.#placeholder);
  }

  #column(pane: GraphPane, grouped: boolean): DetailColumn {
    const { overlaySet, selector, panes } = this.viewer;
    const { graph, overlays, selection } = pane;
    const { nodes, group, tensor } = selection.target;
    const follow: DetailColumn["follow"] = (node) => selector.select(pane, [node]);
    const costs = () =>
      COST_OVERLAYS.flatMap((name) => overlaySet.overlay(panes.indexOf(pane), name) ?? []);
    if (group) {
      const facts = groupFacts(graph, group, overlays.listed, costs());
      return { title: fullName(group), facts, follow };
    }
    if (grouped || !nodes[0]) return { title: "", follow };
    if (tensor) return { title: tensorName(tensor), facts: tensorFacts(tensor), follow };
    const facts = nodeFacts(graph, nodes, overlays.listed, costs());
    const { box } = nodes[0];
    // A delegate or a `cond` is both a node and a group, so it gets the facts of both.
    if (box?.plan && box.node === nodes[0]) {
      const inside = groupFacts(graph, box, overlays.listed, costs());
      facts.overlay = inside.overlay;
      facts.node.push(...inside.node.filter(({ label }) => label !== "Module" && label !== "Type"));
    }
    return { title: nodes[0].id, facts, follow };
  }
}

/** Lists the graph's ops by count. A single graph's panel shows this while nothing is selected. */
function opCounts(graph: Graph, find: (op: string) => void): HTMLElement {
  const kinds = countOps(graph.nodes.filter(isOp));
  const most = kinds[0]?.[1] ?? 1;
  const bars = kinds.map(([op, count]) => {
    const attributes = { class: "ow-link ow-truncate", title: `Find ${op}`, tabindex: "-1" };
    const name = button(attributes, () => find(op), op);
    const bar = h("i", { style: `width: ${(100 * count) / most}%` });
    return h("li", {}, name, h("span", {}, bar), formatCount(count));
  });
  const title = h("h4", {}, `${pluralize(kinds.length, "kind")} of op`);
  return h("div", { class: "ow-overview" }, title, h("ul", {}, ...bars));
}

export interface DetailColumn {
  title: string;
  /** Undefined if nothing is selected in the pane. */
  facts?: Facts;
  follow(node: GraphNode): void;
}

const MAX_LINKS = 6;
const SECTIONS: (keyof Facts)[] = ["overlay", "node", "arguments", "context"];

function detailTable(kind: string, columns: DetailColumn[], linked: boolean) {
  const facts = columns.map((column) => column.facts);
  const sections = SECTIONS.map((section) => {
    const labels = unique(
      facts.flatMap((found) => found?.[section].map((fact) => fact.label) ?? []),
    );
    const rows = labels.map((label) => {
      const cells = facts.map((found) => found?.[section].find((fact) => fact.label === label));
      // An argument that one stage lacks is often only a default, so it is not marked as different.
      const missingKey = section === "arguments" ? undefined : "";
      const keys = facts.map((found, index) => found && (cells[index]?.key ?? missingKey));
      return detailRow(label, cells, keys, columns);
    });
    return rows.length > 0 && h("tbody", { class: `ow-${section}` }, ...rows);
  });
  const emptyTitle = linked ? "No counterpart" : "Nothing selected";
  // The heading stays in sight while the panel scrolls, so a narrow column's must be one line.
  const written = columns.length > 1 ? nameElement : breakable;
  const titles = columns.map(({ title }) =>
    title
      ? h("th", { scope: "col", title }, written(title))
      : h("th", { scope: "col", class: "ow-muted" }, emptyTitle),
  );
  const head = h("thead", {}, h("tr", {}, h("th", { scope: "row" }, kind), ...titles));
  return h("table", { style: `--ow-stages: ${columns.length}` }, head, ...sections);
}

/** Makes one row. A cell is marked if its key differs from the first key that is defined. */
function detailRow(
  label: string,
  cells: (Fact | undefined)[],
  keys: Fact["key"][],
  columns: DetailColumn[],
) {
  const baseline = keys.find((key) => key !== undefined);
  const values = columns.map((column, index) => {
    const fact = cells[index];
    const differs = keys[index] !== undefined && keys[index] !== baseline;
    return h(
      "td",
      differs ? { class: "ow-differs", title: "Differs from the first stage" } : {},
      fact?.links && linkList(fact.links, column),
      fact?.text ? breakable(fact.text) : differs && !fact && "none",
      fact?.code && h("code", {}, fact.code),
    );
  });
  return h("tr", {}, h("th", { scope: "row", title: label }, breakable(label)), ...values);
}

/** Returns a text that can wrap between the parts of a path or of an id. */
function breakable(text: string): HTMLElement {
  const breaks = text.includes(" ") ? /(?<=[./])(?=[a-z_])/i : /(?<=[./]|[a-z\d]_)(?=[a-z_])/i;
  return h("span", {}, ...text.split(breaks).flatMap((part) => [part, h("wbr")]));
}

function linkList(links: Link[], column: DetailColumn, most = MAX_LINKS): HTMLElement {
  const link = (text: string, title: string, action: () => void) =>
    button({ class: "ow-link", title }, action, text);
  const list = h("span", { class: "ow-links" });
  for (const { text, node } of links.slice(0, most)) {
    list.append(link(text, node.id, () => column.follow(node)));
  }
  if (links.length > most) {
    const more = () => {
      const all = linkList(links, column, Infinity);
      list.replaceWith(all);
      all.querySelectorAll("button")[most]?.focus({ preventScroll: true });
    };
    list.append(link(`${links.length - most} more`, "Show all", more));
  }
  return list;
}
