/** The summary above a lowered stage: how much fell back to portable kernels, and which ops. */

import { at } from "../../shared/collections";
import { button, h, ICONS, icon, muted } from "../../shared/ui/dom";
import type { MethodViewer } from "../method-viewer";
import type { GraphPane } from "../pane";
import type { Fallback, FallbackSummary } from "../wire";

export function fallbackSummary(viewer: MethodViewer, pane: GraphPane, found: FallbackSummary) {
  const several = viewer.panes.length > 1;
  const summary = h(
    "summary",
    { title: "Show or hide the ops that cost most" },
    icon(ICONS.next),
    several && h("span", {}, pane.graph.name),
    found.share !== null && meter(found.share),
    h("strong", {}, found.headline),
    muted(found.tally),
  );
  const row = ({ nodes, name, cost, reason, hint }: Fallback) => {
    const ops = nodes.map((node) => at(pane.graph.nodes, node));
    const select = () => viewer.selector.select(pane, ops);
    const why = h("span", { title: `${reason}\n${hint}`.trim() }, `Reason: ${reason}`);
    why.append(muted(hint && ` · ${hint}`));
    const link = button({ class: "ow-link", title: `Select ${name}` }, select, name);
    return h("li", {}, link, h("span", {}, cost), why);
  };
  const label = "Costliest ops on portable kernels";
  const notes = found.notes.join(" ");
  const element = h(
    "details",
    { class: "ow-lead" },
    summary,
    found.ops.length > 0 && h("ol", { "aria-label": label }, ...found.ops.map(row)),
    notes && h("p", { class: "ow-muted" }, notes),
  );
  // Several panes have little spare height, so the list opens only if they show partitions.
  const wanted = !several || viewer.options.store.get("colour_by") === "Partition";
  element.open = wanted && !found.closed;
  return element;
}

function meter(share: number): HTMLElement {
  const width = share ? `max(2px, ${100 * share}%)` : "0";
  return h("span", { class: "ow-meter" }, h("i", { style: `width: ${width}` }));
}
