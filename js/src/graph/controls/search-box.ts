/** The search box, and its list of hits. */

import { at, stepIndex } from "../../shared/collections";
import { nameElement } from "../../shared/names";
import { pluralize } from "../../shared/numbers";
import { h, ICONS, icon, textBox } from "../../shared/ui/dom";
import { onKeys } from "../../shared/ui/keys";
import { formatShape } from "../draw/labels";
import type { MethodViewer } from "../method-viewer";
import type { GraphNode } from "../model";
import type { GraphPane } from "../pane";
import { searchNodes } from "../selection/search";

/** The list grows by this many hits at a time as it is scrolled. */
const PAGE = 60;
const HINT = "Try op:conv dtype:int8, module:layer.3, shape:1x64 or -kind:weight.";

export class SearchBox {
  readonly element: HTMLElement;
  readonly #input = textBox("Search", { type: "search", role: "searchbox", placeholder: "Search" });
  readonly #count = h("span", { class: "ow-muted ow-count", role: "status" });
  readonly #list = h("div", { role: "listbox", "aria-label": "Hits" });
  readonly #remark = h("p");
  readonly #results = h(
    "div",
    { class: "ow-popover ow-results", tabindex: "-1" },
    this.#list,
    this.#remark,
  );
  #hits: [GraphPane, GraphNode][] = [];
  #index = -1;

  constructor(private readonly viewer: MethodViewer) {
    const input = this.#input;
    const results = this.#results;
    const parts = [icon(ICONS.search), input, this.#count, results];
    this.element = h("div", { class: "ow-anchor ow-search" }, ...parts);
    results.hidden = true;
    input.addEventListener("input", () => this.#run());
    for (const type of ["focus", "click"]) input.addEventListener(type, () => this.#open());
    input.addEventListener("blur", () => Object.assign(results, { hidden: true }));
    // A press on the list must not take the focus from the input, because a blur hides the list.
    results.addEventListener("mousedown", (event) => event.preventDefault());
    results.addEventListener("scroll", () => {
      if (results.scrollTop + 2 * results.clientHeight < results.scrollHeight) return;
      this.#listUpTo(this.#list.childElementCount + PAGE);
    });
    onKeys(input, {
      ArrowDown: () => this.#browse(1),
      ArrowUp: () => this.#browse(-1),
      // Enter hides the list, which would cover the hit. Each further Enter goes to the next hit.
      Enter: () => {
        const by = results.hidden || this.#index < 0 ? 1 : 0;
        if (this.#hits.length) this.#pick(stepIndex(this.#index, by, this.#hits.length));
      },
      Escape: () => {
        if (input.value && results.hidden) {
          input.value = "";
          this.#run();
        }
        viewer.selector.activePane.surface.canvas.focus({ preventScroll: true });
      },
    });
  }

  focus(): void {
    this.#input.focus({ preventScroll: true });
    this.#input.select();
  }

  find(text: string): void {
    this.#input.value = text;
    this.#run();
    this.focus();
  }

  #open(): void {
    if (this.#input.value) this.#results.hidden = false;
    else this.#run();
  }

  #run(): void {
    const { panes } = this.viewer;
    const text = this.#input.value.trim();
    const graphs = panes.map((pane) => pane.graph);
    const { hits, problem } = searchNodes(graphs, text);
    for (const [index, pane] of panes.entries()) pane.setSearchHits(hits[index] ?? []);
    this.#hits = panes.flatMap((pane) =>
      pane.searchHits.map((node): [GraphPane, GraphNode] => [pane, node]),
    );
    this.#index = -1;
    const { length } = this.#hits;
    this.#count.textContent = text ? pluralize(length, "hit") : "";
    const hint = text ? `Nothing matches. ${HINT}` : HINT;
    this.#remark.textContent = length ? "" : (problem ?? hint);
    this.#list.replaceChildren();
    this.#listUpTo(PAGE);
    this.#results.hidden = false;
  }

  #listUpTo(end: number): void {
    const start = this.#list.childElementCount;
    const several = this.viewer.panes.length > 1;
    this.#hits.slice(start, end).forEach(([pane, node], offset) => {
      const shape = node.outputs[0] ? formatShape(node.outputs[0]) : "";
      const module = node.module.replace(/^.*(?=(\.[^.]*){5}$)\./, "…");
      const where = [several && pane.graph.name, module].filter(Boolean).join(" · ");
      const row = h(
        "div",
        { role: "option", "aria-selected": "false", title: `${node.id}\n${node.module}` },
        h("strong", {}, nameElement(node.id.split("/").at(-1) ?? "")),
        h("span", {}, shape),
        h("span", {}, where),
        h("span", {}, node.op),
      );
      row.addEventListener("click", () => this.#pick(start + offset));
      this.#list.append(row);
    });
  }

  /** Steps to a neighbouring hit, and shows the list. */
  #browse(by: number): void {
    if (!this.#hits.length) return;
    this.#results.hidden = false;
    this.#select(stepIndex(this.#index, by, this.#hits.length));
  }

  /** Goes to a hit, and hides the list. */
  #pick(index: number): void {
    this.#results.hidden = true;
    this.#select(index);
  }

  #select(index: number): void {
    const [pane, node] = at(this.#hits, index);
    const results = this.#results;
    this.#list.children[this.#index]?.setAttribute("aria-selected", "false");
    this.#index = index;
    this.#listUpTo(index + 1);

    const row = this.#list.children[index] as HTMLElement;
    row.ariaSelected = "true";
    results.scrollTop = row.offsetTop - (results.clientHeight - row.offsetHeight) / 2;
    this.#count.textContent = `${index + 1} of ${this.#hits.length}`;
    this.viewer.selector.select(pane, [node]);
  }
}
