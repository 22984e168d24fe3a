/** The list of findings. It highlights the finding of the selected node. */

import { button, h, scrollToItem } from "../../shared/ui/dom";
import { onKeys } from "../../shared/ui/keys";
import { formatDecibels, formatGain } from "./format";
import type { Finding } from "./wire";

export class FindingList {
  readonly element = h("ol", { class: "ow-findings", "aria-label": "Findings" });
  readonly #buttons: HTMLElement[];
  #open = -1;

  constructor(
    private readonly findings: Finding[],
    choose: (id: string) => void,
  ) {
    this.#buttons = findings.map((finding, index) => {
      const pick = () => {
        this.#open = index;
        choose(finding.node);
      };
      const head = button({}, pick, ...heading(finding, index));
      const step = (by: number) => () => {
        this.#buttons[index + by]?.focus();
        this.#buttons[index + by]?.click();
      };
      onKeys(head, { ArrowUp: step(-1), ArrowDown: step(1) });
      const path = h("bdi", {}, finding.module);
      const module = h(
        "p",
        { class: "ow-module ow-truncate ow-tail", title: finding.module },
        path,
      );
      const advice = h("p", {}, h("strong", {}, "Advice: "), finding.advice);
      const metric = finding.gain && h("p", {}, h("strong", {}, finding.gain));
      const detail = h("p", {}, finding.detail);
      const item = h("li", {}, head, finding.module && module, metric, detail, advice);
      item.addEventListener("click", () => index !== this.#open && pick());
      this.element.append(item);
      return head;
    });
  }

  /** Highlights and returns a node's finding. Of several, it keeps the one that was clicked. */
  select(id: string | undefined): Finding | undefined {
    const { element, findings } = this;
    if (findings[this.#open]?.node !== id) this.#open = findings.findIndex((f) => f.node === id);
    this.#buttons.forEach((head, index) => {
      head.ariaCurrent = `${index === this.#open}`;
    });
    const item = this.#buttons[this.#open]?.parentElement;
    if (item) scrollToItem(element, item);
    return findings[this.#open];
  }
}

function heading({ kind, node, impact, after, count }: Finding, index: number): HTMLElement[] {
  const measured = !Number.isNaN(Number(impact));
  const title = measured
    ? `With this cause and those above it removed, the output has ${formatDecibels(after)}.`
    : "The impact could not be measured.";
  // If the output was missing or not finite, any gain is infinite, so the result is shown instead.
  const amount = Number(impact) === Infinity ? `to ${formatDecibels(after)}` : formatGain(impact);
  return [
    h("span", { class: "ow-finding-number" }, `${index + 1}`),
    h("strong", {}, kind.replaceAll("_", " ")),
    h(
      "span",
      { class: "ow-node ow-truncate", title: node },
      count > 1 ? `${node} +${count - 1}` : node,
    ),
    h(measured ? "strong" : "span", { class: measured ? "" : "ow-muted", title }, amount),
  ];
}
