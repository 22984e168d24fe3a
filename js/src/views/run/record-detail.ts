/** What is shown of one record, or of several side by side: graphs above, and a tab for each lens. */

import type { GraphView } from "../../graph/graph-view";
import type { WireSelection } from "../../graph/wire";
import { at } from "../../shared/collections";
import { h } from "../../shared/ui/dom";
import { type GraphRecord, withGraphs } from "./graphs/assemble-sheet";
import { recordGraphs } from "./graphs/record-graphs";
import { headlineTable } from "./headlines";
import { type BlockContext, failureBlock, showBlock } from "./lenses/blocks";
import { type Tab, Tabs } from "./lenses/tabs";
import { failedLenses, lensesOf, lensTitle } from "./run-data";
import type { RunContext } from "./run-view";
import type { DetailState } from "./saved-state";
import type { Block, RunRecord } from "./wire";

/** No lens has an empty name. */
const HEADLINES_TAB = "";

export class RecordDetail {
  readonly element = h("div", { class: "ow-run-detail" });
  readonly #life = new AbortController();
  readonly #view: DetailState;
  readonly #drawn: GraphRecord[];
  readonly #tabs?: Tabs;
  #shell?: GraphView;

  constructor(
    private readonly context: RunContext,
    private readonly records: RunRecord[],
  ) {
    const { run, saved } = context;
    const view = saved.view(records.map((record) => run.records.indexOf(record)).join());
    this.#view = view;
    this.#drawn = withGraphs(records);
    // A graph has its record's name above it already.
    if (this.#drawn.length < records.length) this.element.append(this.#heading());
    if (this.#drawn.length) this.element.append(this.#graphs());

    const tabs = lensesOf(records).map((lens) => this.#lensTab(lens));
    const several = records.length > 1;
    if (several && records.some(({ figures }) => figures.length)) {
      const fill = (panel: HTMLElement) => panel.append(headlineTable(records));
      tabs.unshift({ key: HEADLINES_TAB, title: "Headlines", fill });
    }
    if (tabs.length) {
      const keep = (tab: string) => {
        view.tab = saved.state.tab = tab;
        saved.save();
      };
      this.#tabs = new Tabs(tabs, keep, this.#life.signal);
      const [failed] = several ? [HEADLINES_TAB] : failedLenses(at(records, 0));
      this.#tabs.show(view.tab, failed, saved.state.tab, mostRelevantLens(at(records, 0)));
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
    this.context.saved.save();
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
      this.#shell = recordGraphs(this.context, this.#drawn, this.#view, this.#life.signal);
      return this.#shell.element;
    } catch (error) {
      const title = "The graph cannot be drawn";
      return failureBlock({ type: "failure", title, error: `${error}`, traceback: "" });
    }
  }

  #lensTab(lens: string): Tab {
    const { records } = this;
    const { saved } = this.context;
    const view = this.#view;
    const fill = (panel: HTMLElement, signal: AbortSignal) => {
      const columns = records.map((record, column) => {
        const blocks = record.sections.find((section) => section.lens === lens)?.blocks ?? [];
        const graph = this.#graphOf(record, signal);
        const shown = blocks.map((block, index) =>
          showBlock(block, { saved, view, signal, graph, key: `${column} ${index} ${lens}` }),
        );
        return h(
          "div",
          { class: "ow-run-blocks" },
          records.length > 1 && h("h2", {}, record.key),
          ...(shown.length ? shown : [h("p", { class: "ow-muted" }, "Nothing from this lens.")]),
        );
      });
      panel.append(...columns);
      saved.trackScroll(view, `tab ${lens}`, panel, signal);
    };
    const failed = records.some((record) => failedLenses(record).includes(lens));
    return { key: lens, title: lensTitle(lens), failed, fill };
  }

  #graphOf(record: RunRecord, signal: AbortSignal): BlockContext["graph"] {
    const [shell, pane] = [this.#shell, this.#drawn.indexOf(record as GraphRecord)];
    if (!shell || !record.graph) return undefined;
    const { nodes, boxes } = at(this.context.run.drawings, record.graph.drawing).pane;
    return {
      choose: (ids) => shell.choose(pane, ids),
      watch: (follow) => {
        // A click selects an op, while a row may name a node that is folded into it.
        const hosts = new Map(nodes.map(([id, , box]) => [id, nodes[boxes[box]?.node ?? -1]?.[0]]));
        const tell = (selection?: WireSelection) => {
          const chosen = new Set<string | undefined>(selection?.ids[pane]);
          follow((id) => chosen.has(id) || chosen.has(hosts.get(id)));
        };
        const onSelect = (event: Event) => tell((event as CustomEvent<WireSelection>).detail);
        shell.element.addEventListener("ow-select", onSelect, { signal });
        if (this.#view.graph?._selection) tell(this.#view.graph._selection);
      },
    };
  }
}

/** The lens that best says what happened at a record: one that warns, points at nodes or speaks. */
function mostRelevantLens({ sections }: RunRecord): string | undefined {
  const tests = [
    (block: Block) => block.type === "text" && block.alert,
    (block: Block) => block.type === "table" && block.columns.some(({ name }) => name === "node"),
    (block: Block) => block.type === "text",
  ];
  return tests.flatMap((test) => sections.filter(({ blocks }) => blocks.some(test)))[0]?.lens;
}
