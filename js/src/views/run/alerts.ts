/** The banner at the top of a run, with its errors and the lenses' alerts. */

import { button, h, ICONS, icon } from "../../shared/ui/dom";
import type { RunContext } from "./run-root";

export class Alerts {
  readonly element = h("section", { class: "ow-run-alerts", "aria-label": "Errors and alerts" });
  readonly #errors = h("div");
  readonly #alerts = h("div");
  #records = 0;

  constructor(private readonly context: RunContext) {
    this.element.append(this.#errors, this.#alerts);
  }

  /** Appends new entries. Existing ones are kept, so those that the user opened stay open. */
  update(): void {
    const { run } = this.context;
    for (const { title, error, traceback } of run.errors.slice(this.#errors.children.length)) {
      const inside = [icon(ICONS.warning), h("strong", {}, title), h("span", {}, error)];
      const summary = h("summary", { title: "Show or hide the traceback" }, ...inside);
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
