/** Draws a diagnosis's findings as cards. */

import { type FindingCard, moduleLine } from "../../shared/findings/list";
import { h } from "../../shared/ui/dom";
import { formatDecibels, formatGain } from "./format";
import type { Finding } from "./wire";

export function findingCard(finding: Finding): FindingCard {
  const body: FindingCard["body"] = [
    moduleLine(finding.module),
    finding.gain ? h("p", {}, h("strong", {}, finding.gain)) : "",
    h("p", {}, finding.detail),
    h("p", {}, h("strong", {}, "Advice: "), finding.advice),
  ];
  return { node: finding.node, heading: heading(finding), body };
}

function heading({ kind, node, impact, after, count }: Finding): HTMLElement[] {
  const measured = !Number.isNaN(Number(impact));
  const title = measured
    ? `With this cause and those above it removed, the output has ${formatDecibels(after)}.`
    : "The impact could not be measured.";
  // If the output was missing or not finite, any gain is infinite, so the result is shown instead.
  const amount = Number(impact) === Infinity ? `to ${formatDecibels(after)}` : formatGain(impact);
  return [
    h("strong", {}, kind.replaceAll("_", " ")),
    h(
      "span",
      { class: "ow-node ow-truncate", title: node },
      count > 1 ? `${node} +${count - 1}` : node,
    ),
    h(measured ? "strong" : "span", { class: measured ? "" : "ow-muted", title }, amount),
  ];
}
