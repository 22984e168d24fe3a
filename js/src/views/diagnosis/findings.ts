/** Draws a diagnosis's findings as cards. */

import { type FindingCard, moduleLine } from "../../shared/findings/list";
import { nameElement } from "../../shared/names";
import { h } from "../../shared/ui/dom";
import { formatDecibels, formatGain } from "./format";
import type { Finding } from "./wire";

export function findingCard(finding: Finding): FindingCard {
  const { cost, gain, node, count } = finding;
  const body: FindingCard["body"] = [
    moduleLine(finding.module),
    moduleLine(cost?.source ?? ""),
    gain && !cost ? h("p", {}, h("strong", {}, gain)) : "",
    h("p", {}, finding.detail),
    h("p", {}, h("strong", {}, cost?.verified ? "Verified fix: " : "Advice: "), finding.advice),
  ];
  const heading = [
    h("strong", {}, finding.kind.replaceAll("_", " ")),
    h(
      "span",
      { class: "ow-node ow-truncate", title: node },
      nameElement(count > 1 ? `${node} +${count - 1}` : node),
    ),
    cost ? costAmount(gain) : accuracyAmount(finding),
  ];
  return { node, heading, body };
}

function costAmount(text: string): HTMLElement {
  return text ? h("strong", {}, text) : h("span", { class: "ow-muted" }, "not timed");
}

function accuracyAmount({ impact, after }: Finding): HTMLElement {
  const measured = !Number.isNaN(Number(impact));
  const title = measured
    ? `With this cause and those above it removed, the output has ${formatDecibels(after)}.`
    : "The impact could not be measured.";
  // If the output was missing or not finite, any gain is infinite, so the result is shown instead.
  const amount = Number(impact) === Infinity ? `to ${formatDecibels(after)}` : formatGain(impact);
  return h(measured ? "strong" : "span", { class: measured ? "" : "ow-muted", title }, amount);
}
