/** The table that describes the selection, with a column for each pane. */

import { unique } from "../../shared/collections";
import { button, h } from "../../shared/ui/dom";
import type { GraphNode } from "../model";
import type { Fact, Facts, Link } from "./facts";

export interface DetailColumn {
  title: string;
  /** Missing for a pane where nothing is selected. */
  facts?: Facts;
  follow(node: GraphNode): void;
}

const MAX_LINKS = 6;
const SECTIONS: (keyof Facts)[] = ["overlay", "node", "arguments", "context"];

export function detailTable(kind: string, columns: DetailColumn[], linked: boolean): HTMLElement {
  const facts = columns.map((column) => column.facts);
  const sections = SECTIONS.map((section) => {
    const labels = unique(
      facts.flatMap((found) => found?.[section].map((fact) => fact.label) ?? []),
    );
    const rows = labels.map((label) => {
      const cells = facts.map((found) => found?.[section].find((fact) => fact.label === label));
      return detailRow(label, cells, columns, section !== "arguments");
    });
    return rows.length > 0 && h("tbody", { class: `ow-${section}` }, ...rows);
  });
  const titles = columns.map(({ title }) =>
    title
      ? h("th", { scope: "col", title }, breakable(title))
      : h(
          "th",
          { scope: "col", class: "ow-muted" },
          linked ? "No counterpart" : "Nothing selected",
        ),
  );
  // Each column starts under its pane. The first gives up some room to the labels.
  for (const title of titles.slice(1)) title.style.width = `${100 / columns.length}%`;
  const head = h("thead", {}, h("tr", {}, h("th", { scope: "row" }, kind), ...titles));
  return h("table", {}, head, ...sections);
}

/** An argument that one stage lacks is often only a default, so absence counts only if asked. */
function detailRow(
  label: string,
  cells: (Fact | undefined)[],
  columns: DetailColumn[],
  absence: boolean,
) {
  const keys = columns.map(({ facts }, index) =>
    facts ? (cells[index]?.key ?? (absence ? "" : undefined)) : undefined,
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
