/** A list of findings beside a graph. It highlights the finding of the selected node. */

import { button, h, scrollToItem } from "../ui/dom";
import { onKeys } from "../ui/keys";

export interface FindingCard {
  node: string;
  /** What follows the finding's number, on its button. */
  heading: HTMLElement[];
  body: (HTMLElement | "")[];
}

export class FindingList {
  readonly element = h("ol", { class: "ow-findings", "aria-label": "Findings" });
  readonly #buttons: HTMLElement[];
  #open = -1;

  constructor(
    private readonly cards: FindingCard[],
    choose: (id: string, index: number) => void,
  ) {
    this.#buttons = cards.map((card, index) => {
      const pick = () => {
        this.#open = index;
        choose(card.node, index);
      };
      const number = h("span", { class: "ow-finding-number" }, `${index + 1}`);
      const head = button({}, pick, number, ...card.heading);
      const step = (by: number) => () => {
        this.#buttons[index + by]?.focus();
        this.#buttons[index + by]?.click();
      };
      onKeys(head, { ArrowUp: step(-1), ArrowDown: step(1) });
      const item = h("li", {}, head, ...card.body);
      item.addEventListener("click", () => index !== this.#open && pick());
      this.element.append(item);
      return head;
    });
  }

  /** Highlights a node's finding and returns its index. Of several, it keeps the clicked one. */
  select(id: string | undefined): number {
    const { element, cards } = this;
    if (cards[this.#open]?.node !== id) this.#open = cards.findIndex((card) => card.node === id);
    this.#buttons.forEach((head, index) => {
      head.ariaCurrent = `${index === this.#open}`;
    });
    const item = this.#buttons[this.#open]?.parentElement;
    if (item) scrollToItem(element, item);
    return this.#open;
  }
}

/** Makes the line of a card that has a module's path. */
export function moduleLine(path: string): HTMLElement | "" {
  const attributes = { class: "ow-module ow-truncate ow-tail", title: path };
  return path ? h("p", attributes, h("bdi", {}, path)) : "";
}
