/** The root of a run's view. It follows the model as records arrive and the selection changes. */

import { GRAPH_STYLES } from "../../graph/styles";
import { pluralize } from "../../shared/numbers";
import { applyTheme, restoreChosenTheme, watchHostTheme } from "../../shared/theme";
import { button, h, muted } from "../../shared/ui/dom";
import { captureKeys } from "../../shared/ui/keys";
import { resizeGrip } from "../../shared/ui/resize";
import { type Store, unpack } from "../../shared/widget/store";
import tableStyles from "../table/styles.css";
import { Alerts } from "./alerts";
import { missingLinks, withGraphs } from "./graphs/record-graphs";
import blockStyles from "./lenses/blocks.css";
import { RecordDetail } from "./record-detail";
import { RecordTree } from "./record-tree";
import treeStyles from "./record-tree.css";
import { lensTitle, RunData } from "./run-data";
import { SavedState } from "./saved-state";
import styles from "./styles.css";
import type { RunPart, RunRecord, RunTraits } from "./wire";

const EMPTY = "Records appear here as obs.collect(name, stage) or obs.capture() adds them.";

export class RunRoot implements RunContext {
  readonly element = h("div", { class: "ow-view ow-run" });
  readonly run = new RunData();
  readonly saved: SavedState;
  readonly lens: string | null;
  readonly #store: Store<RunTraits>;
  readonly #alerts = new Alerts(this);
  readonly #tree = new RecordTree(this);
  readonly #bar = h("header");
  readonly #main = h("div", { class: "ow-run-main ow-fill" });
  #detail?: RecordDetail;
  #shown = "";
  #selected?: RunRecord;
  #parts = 0;
  #loading = Promise.resolve();

  constructor(
    store: Store<RunTraits>,
    readonly hasKernel: boolean,
    private readonly signal: AbortSignal,
  ) {
    const { element } = this;
    this.#store = store;
    this.lens = store.get("_lens");
    this.saved = new SavedState(store, signal);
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
    restoreChosenTheme(this.saved.state.switches?.theme);
    watchHostTheme((theme) => applyTheme(element, theme), signal);
    const traits = ["_parts", "selected", "ticked", "_comparing", "height"] as const;
    store.watch([...traits], () => this.#afterLoading(), signal);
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

  /** Reads any new parts in order, then updates. The selection may name a record in a new part. */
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
    else if (this.hasKernel) this.#showMessage(`Nothing is collected yet. ${EMPTY}`);
    else this.#showMessage("Nothing was collected.");
    if (selected && selected !== this.#selected) this.#tree.reveal(selected);
    this.#selected = selected;
    element.dataset.owRun = `${run.records.length}`;
  }

  /** Sets the height. A lens's view without a graph takes only the height that it needs. */
  #resize(): void {
    const { records } = this.run;
    const height = this.#store.get("height");
    const wide = this.lens !== null && !withGraphs(records).length;
    const snug = !!height && (wide || !records.length);
    this.element.classList.toggle("ow-run-wide", wide);
    this.element.classList.toggle("ow-run-snug", snug);
    const pixels = height ? `${height}px` : "";
    this.element.style.height = snug ? "auto" : pixels;
    this.element.style.maxHeight = snug ? pixels : "";
  }

  #show(records: RunRecord[]): void {
    const missing = missingLinks(this.run, withGraphs(records));
    const shown = JSON.stringify([records.map(({ key }) => key), missing]);
    if (shown === this.#shown) return;
    this.#detail?.close();
    this.#shown = shown;
    this.#detail = new RecordDetail(this, records);
    this.#main.replaceChildren(this.#detail.element);
    if (this.hasKernel && missing.length) this.#store.set({ _asked: missing });
  }

  #showMessage(text: string): void {
    this.#detail?.close();
    this.#shown = "";
    this.#detail = undefined;
    this.#main.replaceChildren(h("p", { class: "ow-message", role: "status" }, text));
  }

  #showBar(ticks: number, comparing: boolean): void {
    const { length } = this.run.records;
    const title = this.lens === null ? pluralize(length, "record") : lensTitle(this.lens);
    const act = (text: string, traits: Partial<RunTraits>) => {
      const run = () => {
        this.#store.set(traits);
        // The button is about to be removed, so the focus moves to the tree and not to the
        // notebook.
        this.#tree.element.querySelector<HTMLElement>("[tabindex='0']")?.focus();
      };
      return button({ class: "ow-link" }, run, text);
    };
    const hint = ticks ? "Tick one more" : "Tick to compare";
    this.#bar.replaceChildren(
      h("h2", {}, title),
      length > 1 && ticks < 2 ? muted(hint) : "",
      ticks > 1 && !comparing ? act(`Compare ${ticks}`, { _comparing: true }) : "",
      ticks ? act("Untick all", { ticked: [] }) : "",
    );
  }
}

/** What every part of a run's view is given. */
export interface RunContext {
  run: RunData;
  saved: SavedState;
  hasKernel: boolean;
  /** The only lens that is shown, or null if all are shown. */
  lens: string | null;
  /** Shows a record, and opens the tab of `lens` if it is given. */
  select(record: RunRecord, lens?: string): void;
  tick(record: RunRecord, ticked: boolean): void;
  /** Applies the theme that the user chose in a graph's toolbar. */
}
