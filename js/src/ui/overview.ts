import type { Graph } from "../graph";
import { count, groupBy } from "../util";
import { button, h } from "./dom";

/** What a lone graph's panel shows while nothing is selected. */
export function overview(graph: Graph, find: (op: string) => void): HTMLElement {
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
    h("h4", {}, `${count(kinds.length, "kind")} of op`),
    h("ul", {}, ...bars),
  );
}
