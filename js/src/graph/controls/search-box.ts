/** The search box, and its list of hits. */

import { pluralize } from "../../shared/collections";
import { h, icon } from "../../shared/ui/dom";
import { ICONS } from "../../shared/ui/icons";
import { onKeys } from "../../shared/ui/keys";
import { formatShape } from "../draw/labels";
import type { MethodViewer } from "../method-viewer";
import type { GraphNode } from "../model";
import type { Pane } from "../pane";
import { searchNodes } from "../selection/search";

/** The list holds this many hits at a time, and more as it is scrolled. */
const PAGE = 60;
const HINT = "Try op:conv dtype:int8, module:layer.3, shape:1x64 or -kind:weight.";

export class SearchBox {
  readonly element: HTMLElement;
  readonly #input = h("input", {
    ...{ type: "search", role: "searchbox", "aria-label": "Search", placeholder: "Search" },
    ...{ spellcheck: "false", autocomplete: "off" },
  });
  readonly #count = h("span", { class: "ow-muted ow-count", role: "status" });
  readonly #list = h("div", { role: "listbox", "aria-label": "Hits" });
  readonly #remark = h("p");
  readonly #results = h(
    "div",
    { class: "ow-popover ow-results", tabindex: "-1" },
    this.#list,
    this.#remark,
  );
  #hits: [Pane, GraphNode][] = [];
  #index = -1;

  constructor(private readonly viewer: MethodViewer) {
    const [input, results] = [this.#input, this.#results];
    const parts = [icon(ICONS.search), input, this.#count, results];
    this.element = h("div", { class: "ow-anchor ow-search" }, ...parts);
    results.hidden = true;
    input.addEventListener("input", () => this.#run());
    for (const type of ["focus", "click"]) input.addEventListener(type, () => this.#open());
    input.addEventListener("blur", () => Object.assign(results, { hidden: true }));
    // A press on the list must leave the focus in the box, or the list would close under it.
    results.addEventListener("mousedown", (event) => event.preventDefault());
    results.addEventListener("scroll", () => {
      if (results.scrollTop + 2 * results.clientHeight < results.scrollHeight) return;
      this.#listUpTo(this.#list.childElementCount + PAGE);
    });
    onKeys(input, {
      ArrowDown: () => this.#step(1, true),
      ArrowUp: () => this.#step(-1, true),
      // The list would cover the hit, so Enter puts it away and goes on from hit to hit.
      Enter: () => this.#step(results.hidden || this.#index < 0 ? 1 : 0, false),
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
    const { hits, problem } = searchNodes(
      panes.map((pane) => pane.graph),
      text,
    );
    for (const [index, pane] of panes.entries()) pane.setSearchHits(hits[index] ?? []);
    this.#hits = panes.flatMap((pane) =>
      pane.searchHits.map((node): [Pane, GraphNode] => [pane, node]),
    );
    this.#index = -1;
    const { length } = this.#hits;
    this.#count.textContent = text ? pluralize(length, "hit") : "";
    this.#remark.textContent = length
      ? ""
      : (problem ?? `${text ? "Nothing matches. " : ""}${HINT}`);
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
        h("strong", {}, node.id.split("/").at(-1)),
        h("span", {}, shape),
        h("span", {}, where),
        h("span", {}, node.op),
      );
      row.addEventListener("click", () => this.#go(start + offset, false));
      this.#list.append(row);
    });
  }

  #step(by: number, listed: boolean): void {
    const { length } = this.#hits;
    if (length) this.#go((Math.max(this.#index, by < 0 ? 0 : -1) + by + length) % length, listed);
  }

  #go(index: number, listed: boolean): void {
    const hit = this.#hits[index];
    if (!hit) return;
    const results = this.#results;
    this.#list.children[this.#index]?.setAttribute("aria-selected", "false");
    this.#index = index;
    this.#listUpTo(index + 1);
    results.hidden = !listed;
    const row = this.#list.children[index] as HTMLElement;
    row.ariaSelected = "true";
    results.scrollTop = row.offsetTop - (results.clientHeight - row.offsetHeight) / 2;
    this.#count.textContent = `${index + 1} of ${this.#hits.length}`;
    this.viewer.selector.select(hit[0], [hit[1]]);
  }
}
