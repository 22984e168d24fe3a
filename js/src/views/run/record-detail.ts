/** Shows one record, or several side by side: the graphs, and below them a tab for each lens. */

import type { GraphRoot } from "../../graph/graph-root";
import { at } from "../../shared/collections";
import { h } from "../../shared/ui/dom";
import { onGraphSelect, type WireSelection } from "../../shared/widget/graph-link";
import { type GraphRecord, recordGraphs, withGraphs } from "./graphs/record-graphs";
import { headlineTable } from "./headlines";
import { type BlockContext, errorBlock, showBlock } from "./lenses/blocks";
import { type Tab, Tabs } from "./lenses/tabs";
import { failedLenses, lensesOf, lensTitle } from "./run-data";
import type { RunContext } from "./run-root";
import type { DetailState } from "./saved-state";
import type { Block, RunRecord } from "./wire";

/** The key of the Headlines tab. No lens has an empty name. */
const HEADLINES_TAB = "";

export class RecordDetail {
  readonly element = h("div", { class: "ow-run-detail ow-fill" });
  readonly #life = new AbortController();
  readonly #view: DetailState;
  readonly #drawn: GraphRecord[];
  readonly #tabs?: Tabs;
  #graphRoot?: GraphRoot;

  constructor(
    private readonly context: RunContext,
    private readonly records: RunRecord[],
  ) {
    const { run, saved } = context;
    const view = saved.view(records.map((record) => run.records.indexOf(record)).join());
    this.#view = view;
    this.#drawn = withGraphs(records);
    // A graph shows its record's name, so a heading is needed only if a record has no graph.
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
    this.#graphRoot?.save();
    this.#life.abort();
    this.element.replaceChildren();
  }

  #heading(): HTMLElement {
    const { records } = this;
    const first = at(records, 0);
    const several = records.length > 1;
    const title = several ? "Comparison" : first.key;
    const about = several
      ? records.map(({ key }) => key).join(" · ")
      : this.context.run.describe(first);
    return h("header", {}, h("h2", {}, title), h("span", { class: "ow-muted ow-truncate" }, about));
  }

  #graphs(): HTMLElement {
    try {
      this.#graphRoot = recordGraphs(this.context, this.#drawn, this.#view, this.#life.signal);
      return this.#graphRoot.element;
    } catch (error) {
      return errorBlock("The graph cannot be drawn", error);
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
    const graphRoot = this.#graphRoot;
    const pane = this.#drawn.indexOf(record as GraphRecord);
    if (!graphRoot || !record.graph) return undefined;
    const { nodes, boxes } = at(this.context.run.drawings, record.graph.drawing).pane;
    return {
      choose: (ids) => graphRoot.choose(pane, ids),
      watch: (follow) => {
        // A click selects an op, but a row may name a node that is folded into the op.
        const hosts = new Map(nodes.map(([id, , box]) => [id, nodes[boxes[box]?.node ?? -1]?.[0]]));
        const tell = (selection?: WireSelection) => {
          const chosen = new Set<string | undefined>(selection?.ids[pane]);
          follow((id) => chosen.has(id) || chosen.has(hosts.get(id)));
        };
        onGraphSelect(graphRoot.element, tell, signal);
        if (this.#view.graph?._selection) tell(this.#view.graph._selection);
      },
    };
  }
}

/** Returns the first lens with an alert, or else with a table of nodes, or else with a text. */
function mostRelevantLens({ sections }: RunRecord): string | undefined {
  const tests = [
    (block: Block) => block.type === "text" && block.alert,
    (block: Block) => block.type === "table" && block.columns.some(({ name }) => name === "node"),
    (block: Block) => block.type === "text",
  ];
  return tests.flatMap((test) => sections.filter(({ blocks }) => blocks.some(test)))[0]?.lens;
}
