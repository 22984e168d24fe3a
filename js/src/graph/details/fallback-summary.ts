/** What a lowered stage leads with: how much fell back to portable kernels, and the costliest ops. */

import { at } from "../../shared/collections";
import { button, h, icon } from "../../shared/ui/dom";
import { ICONS } from "../../shared/ui/icons";
import type { MethodViewer } from "../method-viewer";
import type { Pane } from "../pane";
import type { Fallback, FallbackSummary } from "../wire";

export function fallbackSummary(
  viewer: MethodViewer,
  pane: Pane,
  found: FallbackSummary,
): HTMLElement {
  const several = viewer.panes.length > 1;
  const summary = h(
    "summary",
    { title: "Show or hide the ops that cost most" },
    icon(ICONS.next),
    several && h("span", {}, pane.graph.name),
    found.share !== null && meter(found.share),
    h("strong", {}, found.headline),
    h("span", { class: "ow-muted" }, found.tally),
  );
  const row = ({ nodes, name, cost, reason, hint }: Fallback) => {
    const ops = nodes.map((node) => at(pane.graph.nodes, node));
    const select = () => viewer.selector.select(pane, ops);
    const why = h("span", { title: `${reason}\n${hint}`.trim() }, `Reason: ${reason}`);
    why.append(h("span", { class: "ow-muted" }, hint && ` · ${hint}`));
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
  // Panes side by side have little height to spare, unless they are here for their partitions.
  const wanted = !several || viewer.options.store.get("colour_by") === "Partition";
  element.open = wanted && !found.closed;
  return element;
}

function meter(share: number): HTMLElement {
  const part = h("i");
  part.style.width = share ? `max(2px, ${100 * share}%)` : "0";
  return h("span", { class: "ow-meter" }, part);
}
