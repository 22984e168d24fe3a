/** A row of tabs over one panel. */

import { at } from "../../../shared/collections";
import { button, h, ICONS, icon } from "../../../shared/ui/dom";
import { onKeys } from "../../../shared/ui/keys";
import { childSignals } from "../../../shared/widget/lifecycle";

export interface Tab {
  key: string;
  title: string;
  failed?: boolean;
  fill(panel: HTMLElement, signal: AbortSignal): void;
}

export class Tabs {
  readonly element = h("div", { class: "ow-run-lenses" });
  readonly #buttons: HTMLElement[];
  #panel: HTMLElement = h("div");
  readonly #nextSignal: () => AbortSignal;
  #index = -1;

  constructor(
    private readonly tabs: Tab[],
    onPick: (key: string) => void,
    signal: AbortSignal,
  ) {
    const pick = (index: number) => {
      const { key } = at(tabs, (index + tabs.length) % tabs.length);
      this.show(key);
      this.#buttons[this.#index]?.focus();
      onPick(key);
    };
    this.#buttons = tabs.map(({ title, failed }, index) => {
      const mark = failed && h("span", { class: "ow-run-failed" }, icon(ICONS.warning), "failed");
      return button({ role: "tab" }, () => pick(index), title, mark);
    });
    const list = h("div", { role: "tablist", "aria-label": "Lenses" }, ...this.#buttons);
    onKeys(list, {
      ArrowLeft: () => pick(this.#index - 1),
      ArrowRight: () => pick(this.#index + 1),
      Home: () => pick(0),
      End: () => pick(-1),
    });
    this.element.append(list, this.#panel);
    this.#nextSignal = childSignals(signal);
  }

  get current(): string | undefined {
    return this.tabs[this.#index]?.key;
  }

  /** Opens the first of these tabs that exists, or else the first tab. */
  show(...keys: (string | undefined)[]): void {
    const places = keys.map((key) => this.tabs.findIndex((tab) => tab.key === key));
    const index = places.find((place) => place >= 0) ?? 0;
    if (index === this.#index) return;
    this.#index = index;
    this.#buttons.forEach((element, place) => {
      element.ariaSelected = `${place === index}`;
      element.tabIndex = place === index ? 0 : -1;
    });

    const tab = at(this.tabs, index);
    const panel = h("div", { role: "tabpanel", tabindex: "0", "aria-label": tab.title });
    tab.fill(panel, this.#nextSignal());
    this.#panel.replaceWith(panel);
    this.#panel = panel;
  }
}
