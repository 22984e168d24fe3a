/** What is shown of one record, or of several side by side: graphs above, and a tab for each lens. */

import type { Shell } from "../shell";
import { h } from "../ui/dom";
import { at } from "../util";
import type { Selection } from "../wire";
import { failure, type Place, showBlock } from "./blocks";
import { failedLenses, lensesOf, lensTitle } from "./collection";
import type { Context } from "./context";
import { figureTable } from "./figures";
import { graphs } from "./graphs";
import type { ViewState } from "./memory";
import { type Drawn, drawn } from "./sheet";
import { type Tab, Tabs } from "./tabs";
import type { Block, RunRecord } from "./wire";

/** No lens has an empty name. */
const NUMBERS = "";

export class Detail {
  readonly element = h("div", { class: "ow-run-detail" });
  readonly #life = new AbortController();
  readonly #view: ViewState;
  readonly #drawn: Drawn[];
  readonly #tabs?: Tabs;
  #shell?: Shell;

  constructor(
    private readonly context: Context,
    private readonly records: RunRecord[],
  ) {
    const { run, memory } = context;
    const view = memory.view(records.map((record) => run.records.indexOf(record)).join());
    this.#view = view;
    this.#drawn = drawn(records);
    // A graph has its record's name above it already.
    if (this.#drawn.length < records.length) this.element.append(this.#heading());
    if (this.#drawn.length) this.element.append(this.#graphs());

    const tabs = lensesOf(records).map((lens) => this.#lensTab(lens));
    const several = records.length > 1;
    if (several && records.some(({ figures }) => figures.length)) {
      const fill = (panel: HTMLElement) => panel.append(figureTable(records));
      tabs.unshift({ key: NUMBERS, title: "Headlines", fill });
    }
    if (tabs.length) {
      const keep = (tab: string) => {
        view.tab = memory.state.tab = tab;
        memory.save();
      };
      this.#tabs = new Tabs(tabs, keep, this.#life.signal);
      const [failed] = several ? [NUMBERS] : failedLenses(at(records, 0));
      this.#tabs.show(view.tab, failed, memory.state.tab, telling(at(records, 0)));
      view.tab = this.#tabs.current;
      this.element.append(this.#tabs.element);
    } else if (!this.#drawn.length) {
      const who = context.lens ? `The lens ${context.lens} has nothing` : "No lens has anything";
      const more = records.some(({ figures }) => figures.length) ? " more" : "";
      this.element.append(h("p", { class: "ow-message" }, `${who}${more} to show here.`));
    }
  }

  showLens(lens: string): void {
    this.#tabs?.show(lens);
    this.#view.tab = lens;
    this.context.memory.save();
  }

  close(): void {
    this.#shell?.save();
    this.#life.abort();
    this.element.replaceChildren();
  }

  #heading(): HTMLElement {
    const { records } = this;
    const first = at(records, 0);
    const [title, about] =
      records.length > 1
        ? ["Comparison", records.map(({ key }) => key).join(" · ")]
        : [first.key, this.context.run.describe(first)];
    return h("header", {}, h("h2", {}, title), h("span", { class: "ow-muted" }, about));
  }

  #graphs(): HTMLElement {
    try {
      this.#shell = graphs(this.context, this.#drawn, this.#view, this.#life.signal);
      return this.#shell.element;
    } catch (error) {
      const title = "The graph cannot be drawn";
      return failure({ type: "failure", title, error: `${error}`, traceback: "" });
    }
  }

  #lensTab(lens: string): Tab {
    const { records } = this;
    const { memory } = this.context;
    const view = this.#view;
    const fill = (panel: HTMLElement, signal: AbortSignal) => {
      const columns = records.map((record, column) => {
        const blocks = record.sections.find((section) => section.lens === lens)?.blocks ?? [];
        const graph = this.#graphOf(record, signal);
        const shown = blocks.map((block, index) =>
          showBlock(block, { memory, view, signal, graph, key: `${column} ${index} ${lens}` }),
        );
        return h(
          "div",
          { class: "ow-run-blocks" },
          records.length > 1 && h("h2", {}, record.key),
          ...(shown.length ? shown : [h("p", { class: "ow-muted" }, "Nothing from this lens.")]),
        );
      });
      panel.append(...columns);
      memory.scroll(view, `tab ${lens}`, panel, signal);
    };
    const failed = records.some((record) => failedLenses(record).includes(lens));
    return { key: lens, title: lensTitle(lens), failed, fill };
  }

  #graphOf(record: RunRecord, signal: AbortSignal): Place["graph"] {
    const [shell, pane] = [this.#shell, this.#drawn.indexOf(record as Drawn)];
    if (!shell || !record.graph) return undefined;
    const { nodes, boxes } = at(this.context.run.drawings, record.graph.drawing).pane;
    return {
      choose: (ids) => shell.choose(pane, ids),
      watch: (follow) => {
        // A click selects an op, while a row may name a node that is folded into it.
        const hosts = new Map(nodes.map(([id, , box]) => [id, nodes[boxes[box]?.node ?? -1]?.[0]]));
        const tell = (selection?: Selection) => {
          const chosen = new Set<string | undefined>(selection?.ids[pane]);
          follow((id) => chosen.has(id) || chosen.has(hosts.get(id)));
        };
        const heard = (event: Event) => tell((event as CustomEvent<Selection>).detail);
        shell.element.addEventListener("ow-select", heard, { signal });
        if (this.#view.graph?._selection) tell(this.#view.graph._selection);
      },
    };
  }
}

/** The lens that best says what happened at a record: one that warns, points at nodes or speaks. */
function telling({ sections }: RunRecord): string | undefined {
  const tests = [
    (block: Block) => block.type === "text" && block.alert,
    (block: Block) => block.type === "table" && block.columns.some(({ name }) => name === "node"),
    (block: Block) => block.type === "text",
  ];
  return tests.flatMap((test) => sections.filter(({ blocks }) => blocks.some(test)))[0]?.lens;
}
