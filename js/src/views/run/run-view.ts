/** Lays a run out, and keeps it in step with the model as records arrive and choices change. */

import { GRAPH_STYLES } from "../../graph/styles";
import { pluralize } from "../../shared/collections";
import { applyTheme, THEMES, type Theme, watchHostTheme } from "../../shared/theme";
import { button, h } from "../../shared/ui/dom";
import { captureKeys } from "../../shared/ui/keys";
import { resizeGrip } from "../../shared/ui/resize";
import { type Model, Store } from "../../shared/widget/store";
import { unpack } from "../../shared/widget/unpack";
import tableStyles from "../table/styles.css";
import { Alerts } from "./alerts";
import { missingLinks, withGraphs } from "./graphs/assemble-sheet";
import blockStyles from "./lenses/blocks.css";
import { RecordDetail } from "./record-detail";
import { RecordTree } from "./record-tree";
import treeStyles from "./record-tree.css";
import { lensTitle, RunData } from "./run-data";
import { SavedState } from "./saved-state";
import styles from "./styles.css";
import type { RunPart, RunRecord, RunTraits } from "./wire";

const EMPTY = "Records appear here as obs.collect(name, stage) or obs.capture() adds them.";

export class RunView implements RunContext {
  readonly element = h("div", { class: "ow-view ow-run" });
  readonly run = new RunData();
  readonly saved: SavedState;
  readonly lens: string | null;
  readonly #store: Store<RunTraits>;
  readonly #alerts = new Alerts(this);
  readonly #tree = new RecordTree(this);
  readonly #bar = h("header");
  readonly #main = h("div", { class: "ow-run-main" });
  #ambient: Theme = THEMES.light;
  #detail?: RecordDetail;
  #shown = "";
  #selected?: RunRecord;
  #parts = 0;
  #loading = Promise.resolve();

  constructor(
    model: Model<RunTraits>,
    readonly hasKernel: boolean,
    private readonly signal: AbortSignal,
  ) {
    const { element } = this;
    const store = new Store(model);
    [this.#store, this.lens] = [store, store.get("_lens")];
    this.saved = new SavedState(model, signal);
    const title = store.get("_title");
    element.classList.toggle("ow-run-alone", this.lens !== null);
    element.append(
      h("style", {}, GRAPH_STYLES + tableStyles + styles + treeStyles + blockStyles),
      title ? h("h1", {}, title) : "",
      this.#alerts.element,
      h("div", { class: "ow-run-body" }, h("nav", {}, this.#bar, this.#tree.element), this.#main),
      hasKernel ? resizeGrip(element, (height) => store.set({ height })) : "",
    );
    this.#alerts.update();
    this.#showMessage("Loading the run…");
    captureKeys(element, signal);
    watchHostTheme((theme) => {
      this.#ambient = theme;
      this.restyle();
    }, signal);
    store.watch(["_parts"], () => this.#afterLoading(), signal);
    store.watch(["selected", "ticked", "_comparing", "height"], () => this.#afterLoading(), signal);
    signal.addEventListener("abort", () => this.#detail?.close());
  }

  select(record: RunRecord, lens?: string): void {
    this.#store.set({ selected: record.key, _comparing: false });
    this.#update();
    if (lens !== undefined) this.#detail?.showLens(lens);
  }

  tick(record: RunRecord, on: boolean): void {
    const others = this.#store.get("ticked").filter((key) => key !== record.key);
    const ticked = this.run.named(on ? [...others, record.key] : others).map(({ key }) => key);
    this.#store.set({ ticked, _comparing: true });
  }

  restyle(): void {
    const chosen = this.saved.state.switches?.theme;
    applyTheme(this.element, chosen ? THEMES[chosen] : this.#ambient);
  }

  /** Parts are read in order, and a choice may name a record that is still being read. */
  #afterLoading(): void {
    const load = async () => {
      for (; this.#parts < this.#store.get("_parts"); this.#parts++) {
        this.run.add(await unpack<RunPart>(this.#store.get(`_part_${this.#parts}`)));
      }
      if (!this.signal.aborted) this.#update();
    };
    this.#loading = this.#loading.then(load).catch((error) => {
      const fix = this.hasKernel ? "Run the cell again." : "Write the page again.";
      this.#showMessage(`The run could not be shown: ${error}. ${fix}`);
      reportError(error);
    });
  }

  #update(): void {
    const { run, element } = this;
    const store = this.#store;
    const ticked = run.named(store.get("ticked"));
    const comparing = store.get("_comparing") && ticked.length > 1;
    const [selected] = comparing ? [] : run.named([store.get("selected")]);
    this.#resize();
    element.classList.toggle("ow-run-empty", !run.records.length);
    this.#alerts.update();
    this.#tree.update(selected, ticked);
    this.#showBar(ticked.length, comparing);
    if (comparing || selected) this.#show(selected ? [selected] : ticked);
    else if (run.records.length) this.#showMessage("Select a record, or tick two to compare them.");
    else
      this.#showMessage(
        this.hasKernel ? `Nothing is collected yet. ${EMPTY}` : "Nothing was collected.",
      );
    if (selected && selected !== this.#selected) this.#tree.reveal(selected);
    this.#selected = selected;
    element.dataset.owRun = `${run.records.length}`;
  }

  /** With no graph to fill it, a lens's view takes only the height that it needs. */
  #resize(): void {
    const { records } = this.run;
    const height = this.#store.get("height");
    const wide = this.lens !== null && !withGraphs(records).length;
    const snug = !!height && (wide || !records.length);
    this.element.classList.toggle("ow-run-wide", wide);
    this.element.classList.toggle("ow-run-snug", snug);
    this.element.style.height = snug ? "auto" : height ? `${height}px` : "";
    this.element.style.maxHeight = snug ? `${height}px` : "";
  }

  #show(records: RunRecord[]): void {
    const missing = missingLinks(this.run, withGraphs(records));
    const shown = JSON.stringify([records.map(({ key }) => key), missing]);
    if (shown === this.#shown) return;
    this.#detail?.close();
    [this.#shown, this.#detail] = [shown, new RecordDetail(this, records)];
    this.#main.replaceChildren(this.#detail.element);
    if (this.hasKernel && missing.length) this.#store.set({ _asked: missing });
  }

  #showMessage(text: string): void {
    this.#detail?.close();
    [this.#shown, this.#detail] = ["", undefined];
    this.#main.replaceChildren(h("p", { class: "ow-message", role: "status" }, text));
  }

  #showBar(ticks: number, comparing: boolean): void {
    const { length } = this.run.records;
    const title = this.lens === null ? pluralize(length, "record") : lensTitle(this.lens);
    const act = (text: string, traits: Partial<RunTraits>) => {
      const run = () => {
        this.#store.set(traits);
        // The button is about to go, and the keyboard must not fall back to the notebook.
        this.#tree.element.querySelector<HTMLElement>("[tabindex='0']")?.focus();
      };
      return button({ class: "ow-link" }, run, text);
    };
    const hint = ticks ? "Tick one more" : "Tick to compare";
    this.#bar.replaceChildren(
      h("h2", {}, title),
      length > 1 && ticks < 2 ? h("span", { class: "ow-muted" }, hint) : "",
      ticks > 1 && !comparing ? act(`Compare ${ticks}`, { _comparing: true }) : "",
      ticks ? act("Untick all", { ticked: [] }) : "",
    );
  }
}

/** What every part of a run's view works with. */
export interface RunContext {
  run: RunData;
  saved: SavedState;
  hasKernel: boolean;
  /** The one lens that is shown, if not all are. */
  lens: string | null;
  /** Shows a record, and one of its lenses. */
  select(record: RunRecord, lens?: string): void;
  tick(record: RunRecord, ticked: boolean): void;
  /** Takes up the theme that a graph's toolbar has set. */
  restyle(): void;
}
