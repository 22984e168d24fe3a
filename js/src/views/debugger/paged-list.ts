/** A list that the kernel sends a page at a time. */

import { button, h, iconButton } from "../../shared/ui/dom";
import { ICONS } from "../../shared/ui/icons";
import type { Page } from "./wire";

const BACK = "M10 4 6 8l4 4";

export class PagedList {
  readonly #list = h("ul", { class: "ow-entries" });
  readonly #scroll = h("div", { class: "ow-scroll" }, this.#list);
  readonly #number = h("input", { type: "number", class: "ow-short", "aria-label": "Page" });
  readonly #total = h("span");
  readonly #pager: HTMLElement;
  readonly element = h("div", { class: "ow-fill" }, this.#scroll);
  #page = 0;

  constructor(turn: (page: number) => void) {
    this.#number.addEventListener("change", () => turn(Math.round(+this.#number.value) - 1));
    this.#pager = h(
      "div",
      { class: "ow-fields ow-pager" },
      iconButton("Previous page", BACK, () => turn(this.#page - 1)),
      this.#number,
      this.#total,
      iconButton("Next page", ICONS.into, () => turn(this.#page + 1)),
    );
    this.element.append(this.#pager);
  }

  show({ page, pages }: Page<unknown>, rows: HTMLElement[], empty: string): void {
    const [list, scroll] = [this.#list, this.#scroll];
    const focused = list.matches(":focus-within");
    list.replaceChildren(...(rows.length ? rows : [h("li", { class: "ow-none" }, empty)]));
    if (page !== this.#page) scroll.scrollTop = 0;
    this.#page = page;
    Object.assign(this.#number, { value: page + 1, min: 1, max: pages });
    this.#total.textContent = `of ${pages.toLocaleString("en")}`;
    this.#pager.hidden = pages < 2;
    const current = list.querySelector<HTMLElement>("[aria-current=true]");
    if (focused) (current ?? list.querySelector("button"))?.focus({ preventScroll: true });
    const item = current?.parentElement;
    if (!item) return;
    // Not scrollIntoView, which would move the notebook too.
    const least = item.offsetTop + item.offsetHeight - scroll.clientHeight;
    scroll.scrollTop = Math.min(item.offsetTop, Math.max(least, scroll.scrollTop));
  }
}

/** Weights differ at the ends of their long names, so it is the start that is cut. */
export function nodeName(node: string): HTMLElement {
  return h("strong", { class: "ow-tail", title: node }, h("bdi", {}, node));
}

/** A row about one node in one step. */
export function nodeRow(
  { node, module, step, what }: { node: string; module: string; step: number; what: string },
  current: boolean,
  pick: () => void,
  ...tags: (string | false)[]
): HTMLElement {
  const line = h(
    "span",
    { class: "ow-line" },
    nodeName(node),
    h("span", { class: "ow-rest ow-tail", title: module }, h("bdi", {}, module)),
    ...tags.map((tag) => tag && h("span", { class: "ow-tag" }, tag)),
    h("span", { class: "ow-muted" }, `step ${step}`),
  );
  return h("li", {}, button({ "aria-current": `${current}` }, pick, line, h("span", {}, what)));
}
