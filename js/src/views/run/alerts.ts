/** What leads a run: its errors, and the texts that must not be missed. */

import { button, h, icon } from "../../shared/ui/dom";
import { ICONS } from "../../shared/ui/icons";
import type { RunContext } from "./run-view";

export class Alerts {
  readonly element = h("section", { class: "ow-run-alerts", "aria-label": "Errors and alerts" });
  readonly #errors = h("div");
  readonly #alerts = h("div");
  #records = 0;

  constructor(private readonly context: RunContext) {
    this.element.append(this.#errors, this.#alerts);
  }

  /** Adds what is new, and leaves open what the user has opened. */
  update(): void {
    const { run } = this.context;
    for (const { title, error, traceback } of run.errors.slice(this.#errors.children.length)) {
      const summary = h(
        "summary",
        { title: "Show or hide the traceback" },
        icon(ICONS.warning),
        h("strong", {}, title),
        h("span", {}, error),
      );
      this.#errors.append(h("details", {}, summary, h("pre", {}, traceback || error)));
    }
    for (const record of run.records.slice(this.#records)) {
      for (const { lens, blocks } of record.sections) {
        for (const block of blocks) {
          if (block.type !== "text" || !block.alert) continue;
          const text = [block.title, block.text].filter(Boolean).join(": ");
          const inside = [icon(ICONS.notice), h("strong", {}, record.key), h("span", {}, text)];
          this.#alerts.append(
            button({ title: text }, () => this.context.select(record, lens), ...inside),
          );
        }
      }
    }
    this.#records = run.records.length;
    this.element.hidden = !this.#errors.children.length && !this.#alerts.children.length;
  }
}
