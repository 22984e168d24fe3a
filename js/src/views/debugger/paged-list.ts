/** A list that the kernel sends a page at a time. */

import { nameElement } from "../../shared/names";
import { formatCount } from "../../shared/numbers";
import { button, h, ICONS, iconButton, muted, scrollToItem } from "../../shared/ui/dom";
import type { NodeRow, Page } from "./wire";

const BACK = "M10 4 6 8l4 4";

export class PagedList {
  readonly #list = h("ul", { class: "ow-entries" });
  readonly #scroll = h("div", { class: "ow-scroll" }, this.#list);
  readonly #number = h("input", { type: "number", class: "ow-short", "aria-label": "Page" });
  readonly #total = h("span");
  readonly #pager: HTMLElement;
  readonly element = h("div", { class: "ow-fill" }, this.#scroll);
  #page = 0;

  constructor(goToPage: (page: number) => void) {
    this.#number.addEventListener("change", () => goToPage(Math.round(+this.#number.value) - 1));
    this.#pager = h(
      "div",
      { class: "ow-fields ow-pager" },
      iconButton("Previous page", BACK, () => goToPage(this.#page - 1)),
      this.#number,
      this.#total,
      iconButton("Next page", ICONS.into, () => goToPage(this.#page + 1)),
    );
    this.element.append(this.#pager);
  }

  show({ page, pages }: Page<unknown>, rows: HTMLElement[], empty: string): void {
    const list = this.#list;
    const scroll = this.#scroll;
    const focused = list.matches(":focus-within");
    list.replaceChildren(...(rows.length ? rows : [h("li", { class: "ow-none" }, empty)]));
    if (page !== this.#page) scroll.scrollTop = 0;
    this.#page = page;
    Object.assign(this.#number, { value: page + 1, min: 1, max: pages });
    this.#total.textContent = `of ${formatCount(pages)}`;
    this.#pager.hidden = pages < 2;
    const current = list.querySelector<HTMLElement>("[aria-current=true]");
    if (focused) (current ?? list.querySelector("button"))?.focus({ preventScroll: true });
    if (current?.parentElement) scrollToItem(scroll, current.parentElement);
  }
}

export function nodeName(node: string): HTMLElement {
  return h("strong", { title: node }, nameElement(node));
}

/** A row about one node in one step. */
export function nodeRow(
  { node, module, step, what }: NodeRow,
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
    muted(`step ${step}`),
  );
  return h("li", {}, button({ "aria-current": `${current}` }, pick, line, h("span", {}, what)));
}
