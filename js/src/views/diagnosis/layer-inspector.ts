/** Shows the charts of the selected layer's tensors, and asks the kernel for any that it lacks. */

import { button, h } from "../../shared/ui/dom";
import { busyMessage, failureMessage } from "../../shared/widget/kernel";
import { childSignals } from "../../shared/widget/lifecycle";
import { describeErrors } from "./format";
import { channelChart, histograms } from "./tensor-charts";
import type { DiagnosisContext, Finding, InspectedTensor, Inspection, LayerErrors } from "./wire";

/** A selection must last this long to be measured, because arrow keys pass many layers quickly. */
const REQUEST_DELAY_MS = 200;
const NO_SELECTION = "Select an op in the graph or the chart to see its histograms.";
const OFFLINE =
  "This page has the histograms of the findings' layers. Any other layer needs a notebook's kernel.";

export class LayerInspector {
  readonly element: HTMLElement;
  readonly #title = h("div", { class: "ow-subject" });
  readonly #tabs = h("div", { class: "ow-choices", role: "group", "aria-label": "Tensor" });
  readonly #body = h("div", { class: "ow-charts" });
  readonly #cache: Map<string, Inspection>;
  #layer?: LayerErrors;
  /** The kind of tensor whose tab opens first. */
  #preferred: Finding["tensor"] = null;
  #requestTimer = 0;
  /** Ends the charts that are shown, and returns the signal for the next ones. */
  readonly #nextSignal: () => AbortSignal;

  constructor(private readonly context: DiagnosisContext) {
    const { report, store, signal } = context;
    this.#cache = new Map(Object.entries(report.inspections));
    const head = h("header", {}, this.#title, this.#tabs);
    this.element = h("section", { "aria-label": "Selected layer" }, head, this.#body);
    store.watch(["_inspection"], () => this.#receive(), signal);
    this.#nextSignal = childSignals(signal);
    signal.addEventListener("abort", () => clearTimeout(this.#requestTimer));
  }

  select(layer: LayerErrors | undefined, preferred: Finding["tensor"]): void {
    this.#layer = layer;
    this.#preferred = preferred;
    this.element.classList.toggle("ow-vacant", !layer);
    const module = layer?.modules.at(-1) ?? "";
    this.#title.replaceChildren(
      h("strong", {}, layer?.id ?? "Values"),
      h("span", { class: "ow-module ow-truncate ow-tail", title: module }, h("bdi", {}, module)),
      h("span", {}, layer ? describeErrors(layer) : NO_SELECTION),
    );
    this.#show();
  }

  #receive(): void {
    const { node, tensors, error } = this.context.store.get("_inspection");
    if (!node) return;
    this.#cache.set(node, { tensors, error });
    // A reply for another layer is only cached.
    if (node === this.#layer?.id) this.#show();
  }

  #show(): void {
    clearTimeout(this.#requestTimer);
    const id = this.#layer?.id;
    const { tensors, error } = this.#cache.get(id ?? "") ?? {};
    const { hasKernel } = this.context;
    if (!id) this.#showMessage();
    else if (tensors?.length) {
      const weight = tensors.find((tensor) => tensor.title.startsWith("Weight"));
      this.#showCharts(tensors, weight && this.#preferred === "weight" ? weight : tensors[0]);
    } else if (tensors) this.#showMessage("This op has no floating-point result in both stages.");
    else if (error) {
      const again = button({ class: "ow-link" }, () => this.#request(id), "Try again");
      this.#showMessage(failureMessage(error), " ", hasKernel ? again : "");
    } else if (hasKernel) this.#request(id);
    else this.#showMessage(OFFLINE);
  }

  #request(node: string): void {
    this.#showMessage(busyMessage(`Measuring ${node}…`));
    const ask = () => this.context.store.set({ _asked: { node, ticket: Math.random() } });
    this.#requestTimer = window.setTimeout(ask, REQUEST_DELAY_MS);
  }

  #showMessage(...words: (Node | string)[]): void {
    this.#nextSignal();
    this.#tabs.replaceChildren();
    this.#body.replaceChildren(h("p", { class: "ow-message", role: "status" }, ...words));
  }

  #showCharts(tensors: InspectedTensor[], first: InspectedTensor | undefined): void {
    const tabs = tensors.map((tensor) => {
      const show = () => {
        const signal = this.#nextSignal();
        for (const other of tabs) other.ariaPressed = `${other === tab}`;
        this.#body.replaceChildren(
          ...histograms(tensor, signal),
          channelChart(tensor.channels, signal),
        );
      };
      const tab: HTMLElement = button(
        { class: "ow-truncate", title: tensor.title },
        show,
        tensor.title,
      );
      return tab;
    });
    this.#tabs.replaceChildren(...tabs);
    tabs.find((_, index) => tensors[index] === first)?.click();
  }
}
