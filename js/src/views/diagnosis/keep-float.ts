/** The switches that keep an op or a module in float, and the output's SQNR with them. */

import { unique } from "../../shared/collections";
import { button, h, ICONS, icon } from "../../shared/ui/dom";
import { busyMessage, failureMessage } from "../../shared/widget/kernel";
import { formatDecibels, formatGain, lastName } from "./format";
import type { DiagnosisContext, LayerErrors } from "./wire";

const OFFLINE = "The switches run the model again, so they need a notebook's kernel.";

export class KeepFloatPanel {
  readonly element: HTMLElement;
  readonly #switches = h("div", { class: "ow-switches" });
  readonly #outcome = h("span", { class: "ow-outcome", role: "status" });
  readonly #kept = h("div", { class: "ow-kept" });
  #inputs = new Map<string, HTMLInputElement>();

  constructor(private readonly context: DiagnosisContext) {
    const title = "Keep in float";
    const top = h("div", {}, h("strong", {}, title), this.#switches);
    const bottom = h("div", {}, this.#outcome, this.#kept);
    this.element = h("section", { class: "ow-keeping", "aria-label": title }, top, bottom);
    context.store.watch(["_kept", "_outcome"], () => this.#update(), context.signal);
  }

  select(layer: LayerErrors | undefined): void {
    const { opNames } = this.context.report;
    const op = layer && Object.hasOwn(opNames, layer.id) ? opNames[layer.id] : layer?.id;
    const names = layer && op ? unique([op, ...[...layer.modules].reverse()]) : [];
    this.#inputs = new Map();
    const labels = names.map((name, index) => {
      const input = h("input", { type: "checkbox", role: "switch", "aria-label": name });
      input.disabled = !this.context.hasKernel;
      input.addEventListener("change", () => this.#setKept(name, input.checked));
      this.#inputs.set(name, input);
      const title = index ? `Every op in the module ${name}` : `The op ${name}`;
      return h("label", { title }, input, index ? lastName(name) : name);
    });
    this.#switches.replaceChildren(...labels);
    this.#update();
  }

  #setKept(name: string, on: boolean): void {
    const { store } = this.context;
    const others = store.get("_kept").filter((other) => other !== name);
    store.set({ _kept: on ? [...others, name] : others });
  }

  #update(): void {
    const { store, hasKernel } = this.context;
    const kept = store.get("_kept");
    for (const [name, input] of this.#inputs) input.checked = kept.includes(name);
    this.#outcome.replaceChildren(...this.#describeOutcome(kept));
    const chips = kept.map((name) => {
      const label = `Quantize ${name} again`;
      const drop = () => this.#setKept(name, false);
      const chip = button({ title: label, "aria-label": label }, drop, name, icon(ICONS.close));
      chip.disabled = !hasKernel;
      return chip;
    });
    const list = kept.map((name) => JSON.stringify(name)).join(", ");
    const call = kept.length ? h("code", {}, `diagnosis.what_if(keep_float=[${list}])`) : "";
    const idle = kept.length
      ? ""
      : "Switch on the selected op, or a module around it, to measure the output again.";
    this.#kept.replaceChildren(...chips, call, hasKernel ? idle : OFFLINE);
  }

  #describeOutcome(kept: string[]): (Node | string)[] {
    const before = this.context.report.sqnr;
    const { kept: answered, sqnr, error } = this.context.store.get("_outcome");
    if (!kept.length) return [];
    // The outcome is stale if it was measured with other switches.
    if (JSON.stringify(answered) !== JSON.stringify(kept))
      return [busyMessage("Measuring the output…")];
    if (sqnr === undefined) return [failureMessage(error ?? "")];
    const change = Number(sqnr) - Number(before);
    return [
      `Output ${formatDecibels(before)} → `,
      h("strong", {}, formatDecibels(sqnr)),
      Number.isFinite(change) ? ` (${formatGain(change)})` : "",
    ];
  }
}
