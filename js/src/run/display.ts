/** Lays a run out, and keeps it in step with the model as records arrive and choices change. */

import { applyTheme, THEMES, type Theme, watchTheme } from "../draw/theme";
import type { Model } from "../model";
import { Store } from "../store";
import { styles as viewerStyles } from "../styles";
import tableStyles from "../table/styles.css";
import { button, h } from "../ui/dom";
import { guardKeys } from "../ui/keys";
import { resizer } from "../ui/sizing";
import { unpack } from "../unpack";
import { count } from "../util";
import { Alerts } from "./alerts";
import blockStyles from "./blocks.css";
import { Collection, lensTitle } from "./collection";
import type { Context } from "./context";
import { Detail } from "./detail";
import { Memory } from "./memory";
import { drawn, missingLinks } from "./sheet";
import styles from "./styles.css";
import { Tree } from "./tree";
import treeStyles from "./tree.css";
import type { Part, RunRecord, RunTraits } from "./wire";

const EMPTY = "Records appear here as obs.collect(name, stage) or obs.capture() adds them.";

export class Display implements Context {
  readonly element = h("div", { class: "ow-view ow-run" });
  readonly run = new Collection();
  readonly memory: Memory;
  readonly lens: string | null;
  readonly #store: Store<RunTraits>;
  readonly #alerts = new Alerts(this);
  readonly #tree = new Tree(this);
  readonly #bar = h("header");
  readonly #main = h("div", { class: "ow-run-main" });
  #ambient: Theme = THEMES.light;
  #detail?: Detail;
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
    this.memory = new Memory(model, signal);
    const title = store.get("_title");
    element.classList.toggle("ow-run-alone", this.lens !== null);
    element.append(
      h("style", {}, viewerStyles + tableStyles + styles + treeStyles + blockStyles),
      title ? h("h1", {}, title) : "",
      this.#alerts.element,
      h("div", { class: "ow-run-body" }, h("nav", {}, this.#bar, this.#tree.element), this.#main),
      hasKernel ? resizer(element, (height) => store.set({ height })) : "",
    );
    this.#alerts.update();
    this.#say("Loading the run…");
    guardKeys(element, signal);
    watchTheme((theme) => {
      this.#ambient = theme;
      this.restyle();
    }, signal);
    store.follow(["_parts"], () => this.#afterLoading(), signal);
    store.follow(
      ["selected", "ticked", "_comparing", "height"],
      () => this.#afterLoading(),
      signal,
    );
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
    const chosen = this.memory.state.switches?.theme;
    applyTheme(this.element, chosen ? THEMES[chosen] : this.#ambient);
  }

  /** Parts are read in order, and a choice may name a record that is still being read. */
  #afterLoading(): void {
    const load = async () => {
      for (; this.#parts < this.#store.get("_parts"); this.#parts++) {
        this.run.add(await unpack<Part>(this.#store.get(`_part_${this.#parts}`)));
      }
      if (!this.signal.aborted) this.#update();
    };
    this.#loading = this.#loading.then(load).catch((error) => {
      const fix = this.hasKernel ? "Run the cell again." : "Write the page again.";
      this.#say(`The run could not be shown: ${error}. ${fix}`);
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
    else if (run.records.length) this.#say("Select a record, or tick two to compare them.");
    else
      this.#say(this.hasKernel ? `Nothing is collected yet. ${EMPTY}` : "Nothing was collected.");
    if (selected && selected !== this.#selected) this.#tree.reveal(selected);
    this.#selected = selected;
    element.dataset.owRun = `${run.records.length}`;
  }

  /** With no graph to fill it, a lens's view takes only the height that it needs. */
  #resize(): void {
    const { records } = this.run;
    const height = this.#store.get("height");
    const wide = this.lens !== null && !drawn(records).length;
    const snug = !!height && (wide || !records.length);
    this.element.classList.toggle("ow-run-wide", wide);
    this.element.classList.toggle("ow-run-snug", snug);
    this.element.style.height = snug ? "auto" : height ? `${height}px` : "";
    this.element.style.maxHeight = snug ? `${height}px` : "";
  }

  #show(records: RunRecord[]): void {
    const missing = missingLinks(this.run, drawn(records));
    const shown = JSON.stringify([records.map(({ key }) => key), missing]);
    if (shown === this.#shown) return;
    this.#detail?.close();
    [this.#shown, this.#detail] = [shown, new Detail(this, records)];
    this.#main.replaceChildren(this.#detail.element);
    if (this.hasKernel && missing.length) this.#store.set({ _asked: missing });
  }

  #say(text: string): void {
    this.#detail?.close();
    [this.#shown, this.#detail] = ["", undefined];
    this.#main.replaceChildren(h("p", { class: "ow-message", role: "status" }, text));
  }

  #showBar(ticks: number, comparing: boolean): void {
    const { length } = this.run.records;
    const title = this.lens === null ? count(length, "record") : lensTitle(this.lens);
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
