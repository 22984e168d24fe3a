/** The charts of the selected layer's tensors, which the kernel measures when asked. */

import { button, h } from "../ui/dom";
import { channelChart } from "./channels";
import { histograms } from "./histogram";
import { busy, failed } from "./status";
import type { Context, Inspection, Layer, Tensor } from "./wire";
import { errorsOf } from "./words";

/** Milliseconds that a selection must last to be asked about, since keys pass many layers. */
const SETTLED = 200;
const VACANT = "Select an op in the graph or the chart to see its histograms.";
const OFFLINE =
  "This page has the histograms of the findings' layers. Any other needs a notebook's kernel.";

export class Inspector {
  readonly element: HTMLElement;
  readonly #title = h("div", { class: "ow-subject" });
  readonly #tabs = h("div", { class: "ow-tabs", role: "group", "aria-label": "Tensor" });
  readonly #body = h("div", { class: "ow-charts" });
  readonly #known: Map<string, Inspection>;
  #layer?: Layer;
  #weightFirst = false;
  #asking = 0;
  #charts = new AbortController();

  constructor(private readonly context: Context) {
    const { report, store, signal } = context;
    this.#known = new Map(Object.entries(report.inspections));
    const head = h("header", {}, this.#title, this.#tabs);
    this.element = h("section", { "aria-label": "Selected layer" }, head, this.#body);
    store.follow(["_inspection"], () => this.#receive(), signal);
    signal.addEventListener("abort", () => {
      clearTimeout(this.#asking);
      this.#charts.abort();
    });
  }

  select(layer: Layer | undefined, weightFirst: boolean): void {
    [this.#layer, this.#weightFirst] = [layer, weightFirst];
    this.element.classList.toggle("ow-vacant", !layer);
    const module = layer?.modules.at(-1) ?? "";
    this.#title.replaceChildren(
      h("strong", {}, layer?.id ?? "Values"),
      h("span", { class: "ow-module", title: module }, h("bdi", {}, module)),
      h("span", {}, layer ? errorsOf(layer) : VACANT),
    );
    this.#show();
  }

  #receive(): void {
    const { node, tensors, error } = this.context.store.get("_inspection");
    if (!node) return;
    this.#known.set(node, { tensors, error });
    // A late answer is kept for when its layer is selected again.
    if (node === this.#layer?.id) this.#show();
  }

  #show(): void {
    clearTimeout(this.#asking);
    const id = this.#layer?.id;
    const { tensors, error } = this.#known.get(id ?? "") ?? {};
    const { hasKernel } = this.context;
    if (!id) this.#say();
    else if (tensors?.length) {
      const weight = tensors.find((tensor) => tensor.title.startsWith("Weight"));
      this.#chart(tensors, (this.#weightFirst ? weight : undefined) ?? tensors[0]);
    } else if (tensors) this.#say("This op has no floating-point result in both stages.");
    else if (error) {
      const again = button({ class: "ow-link" }, () => this.#ask(id), "Try again");
      this.#say(failed(error), " ", hasKernel ? again : "");
    } else if (hasKernel) this.#ask(id);
    else this.#say(OFFLINE);
  }

  #ask(node: string): void {
    this.#say(busy(`Measuring ${node}…`));
    const ask = () => this.context.store.set({ _asked: { node, ticket: Math.random() } });
    this.#asking = window.setTimeout(ask, SETTLED);
  }

  #say(...words: (Node | string)[]): void {
    this.#charts.abort();
    this.#tabs.replaceChildren();
    this.#body.replaceChildren(h("p", { class: "ow-message", role: "status" }, ...words));
  }

  #chart(tensors: Tensor[], first: Tensor | undefined): void {
    const tabs = tensors.map((tensor) => {
      const show = () => {
        this.#charts.abort();
        this.#charts = new AbortController();
        const { signal } = this.#charts;
        for (const other of tabs) other.ariaPressed = `${other === tab}`;
        this.#body.replaceChildren(
          ...histograms(tensor, signal),
          channelChart(tensor.channels, signal),
        );
      };
      const tab: HTMLElement = button({ title: tensor.title }, show, tensor.title);
      return tab;
    });
    this.#tabs.replaceChildren(...tabs);
    tabs.find((_, index) => tensors[index] === first)?.click();
  }
}
