/** The panel that describes the selection, with a column for each pane. */

import type { Graph, Node } from "../graph";
import type { Layer } from "../layers";
import { count, groupBy, unique } from "../util";
import { h } from "./dom";
import { type Fact, type Facts, factsOf, type Link } from "./facts";

export interface Column {
  graph: Graph;
  selection: Node[];
  layer?: Layer;
  follow(node: Node): void;
}

const MOST_LINKS = 6;
const SECTIONS: (keyof Facts)[] = ["layer", "node", "arguments", "context"];

export function detailTable(columns: Column[]): HTMLElement {
  const facts = columns.map(({ graph, selection, layer }) => factsOf(graph, selection, layer));
  const sections = SECTIONS.map((section) => {
    const labels = unique(facts.flatMap((found) => found[section].map((fact) => fact.label)));
    const rows = labels.map((label) => {
      const cells = facts.map((found) => found[section].find((fact) => fact.label === label));
      return row(label, cells, columns, section !== "arguments");
    });
    return rows.length > 0 && h("tbody", { class: `ow-${section}` }, ...rows);
  });
  const titles = columns.map(({ selection: [node] }) =>
    node
      ? h("th", { scope: "col", title: node.id }, breakable(node.id))
      : h("th", { scope: "col", class: "ow-muted" }, "No counterpart"),
  );
  // Each column starts under its pane. The first gives up some room to the labels.
  for (const title of titles.slice(1)) title.style.width = `${100 / columns.length}%`;
  const head = h("thead", {}, h("tr", {}, h("th", { scope: "row" }, "Node"), ...titles));
  return h("table", {}, head, ...sections);
}

/** An argument that one stage lacks is often only a default, so absence counts only if asked. */
function row(label: string, cells: (Fact | undefined)[], columns: Column[], absence: boolean) {
  const keys = columns.map(({ selection }, index) =>
    selection.length ? (cells[index]?.key ?? (absence ? "" : undefined)) : undefined,
  );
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
  return h("tr", {}, h("th", { scope: "row", title: label }, label), ...values);
}

/** Lets a long path wrap between its parts, and not in the middle of one. */
function breakable(text: string): HTMLElement {
  return h("span", {}, ...text.split(/(?<=[./])(?=[a-z_])/i).flatMap((part) => [part, h("wbr")]));
}

function linkList(links: Link[], column: Column, most = MOST_LINKS): HTMLElement {
  const button = (text: string, title: string, action: () => void) => {
    const element = h("button", { type: "button", class: "ow-link", title }, text);
    element.addEventListener("click", action);
    return element;
  };
  const list = h("span", { class: "ow-links" });
  for (const { text, node } of links.slice(0, most)) {
    list.append(button(text, node.id, () => column.follow(node)));
  }
  if (links.length > most) {
    const more = () => list.replaceWith(linkList(links, column, Infinity));
    list.append(button(`${links.length - most} more`, "Show all", more));
  }
  return list;
}

/** What a lone graph's panel shows while nothing is selected. */
export function overview(graph: Graph): HTMLElement {
  const ops = graph.nodes.filter((node) => node.kind === "op");
  const kinds = [...groupBy(ops, (node) => node.op)].sort((a, b) => b[1].length - a[1].length);
  const most = kinds[0]?.[1].length ?? 1;
  const bars = kinds.map(([op, { length }]) => {
    const bar = h("i");
    bar.style.width = `${(100 * length) / most}%`;
    return h(
      "li",
      {},
      h("span", { title: op }, op),
      h("span", {}, bar),
      length.toLocaleString("en"),
    );
  });
  return h(
    "div",
    { class: "ow-overview" },
    h("p", {}, "Click a layer for its details, or a group to open it."),
    h("h4", {}, `${count(kinds.length, "kind")} of op`),
    h("ul", {}, ...bars),
  );
}
