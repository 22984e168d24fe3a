/** The root element of a graph view. It has the theme, the height and one method's viewer. */

import { at } from "../shared/collections";
import { applyTheme, type Theme, watchTheme } from "../shared/theme";
import { h } from "../shared/ui/dom";
import { captureKeys } from "../shared/ui/keys";
import { bindHeight, toggleFullscreen } from "../shared/ui/resize";
import { childSignals } from "../shared/widget/lifecycle";
import { unpack } from "../shared/widget/store";
import { describePane } from "./describe-drawing";
import { MethodViewer } from "./method-viewer";
import { GRAPH_STYLES } from "./styles";
import type { GraphStore, WireDocument, WireOverlays } from "./wire";

function unpackIfNeeded<T>(value: string | T): Promise<T> | T {
  return typeof value === "string" ? unpack<T>(value) : value;
}

export class GraphRoot {
  readonly element = h("div", { class: "ow-view" });
  readonly loaded: Promise<void>;
  readonly #content = h("p", { class: "ow-message" }, "Loading the graph…");
  #viewer?: MethodViewer;
  #theme?: Theme;
  readonly #toggleTheme: () => void;
  readonly #nextSignal: () => AbortSignal;

  /**
   * `ownsWheel` is true when there is no page around the view for the wheel to scroll. `outer` is
   * the root of a larger view that contains this one and takes its theme.
   */
  constructor(
    private readonly store: GraphStore,
    private readonly ownsWheel: boolean,
    private readonly signal: AbortSignal,
    private readonly outer?: HTMLElement,
  ) {
    const { element } = this;
    element.append(h("style", {}, GRAPH_STYLES), this.#content, bindHeight(element, store, signal));
    captureKeys(element, signal);
    this.#toggleTheme = watchTheme(store, (theme) => this.#restyle(theme), signal);
    this.#nextSignal = childSignals(signal);
    signal.addEventListener("abort", () => (this.#viewer = undefined));
    Object.assign(element, {
      probe: () => this.#viewer?.panes.map(describePane) ?? [],
      choose: (pane: number, ids: string[]) => this.choose(pane, ids),
      reveal: () => this.#viewer?.selector.revealNodes(),
      selection: () => this.#viewer?.selector.selection,
    });
    this.loaded = this.#load().catch((error) => {
      this.#content.textContent = `The graph could not be shown: ${error}. Run the cell again.`;
      throw error;
    });
  }

  /** Selects nodes as a click does, and reveals them even if they were selected already. */
  choose(pane: number, ids: string[]): void {
    this.#viewer?.selector.selectIds(pane, ids);
  }

  /** Saves the cameras at once. Call this before removing the view. */
  save(): void {
    this.#viewer?.save();
  }

  async #load(): Promise<void> {
    const { store, signal } = this;
    let packed = store.get("_layers");
    let [{ sheets }, overlays] = await Promise.all([
      unpackIfNeeded<WireDocument>(store.get("_document")),
      unpackIfNeeded<WireOverlays>(packed),
    ]);
    if (signal.aborted) return;
    let index = -1;
    const showOverlays = () =>
      this.#viewer?.setOverlays(overlays.scales, at(overlays.sheets, index));
    const showMethod = () => {
      const wanted = sheets.findIndex((sheet) => sheet.method === store.get("method"));
      if (wanted === index) return;
      index = wanted;
      this.#mount(sheets, index);
      showOverlays();
    };
    const loadOverlays = async () => {
      const latest = store.get("_layers");
      if (latest === packed) return;
      packed = latest;
      const found = await unpackIfNeeded<WireOverlays>(latest);
      if (latest !== packed) return;
      overlays = found;
      showOverlays();
    };
    store.watch(["method"], showMethod, signal);
    store.watch(["_layers"], loadOverlays, signal);
  }

  #mount(sheets: WireDocument["sheets"], index: number): void {
    const { element, store, ownsWheel } = this;
    const previous = this.#viewer?.element ?? this.#content;
    const focused = previous.matches(":focus-within");
    this.#viewer?.save();

    delete element.dataset.owReady;
    this.#viewer = new MethodViewer(at(sheets, index), {
      store,
      ownsWheel,
      signal: this.#nextSignal(),
      methods: sheets.map((sheet) => sheet.method).sort(),
      toggleFullscreen: () => toggleFullscreen(element),
      toggleTheme: this.#toggleTheme,
      onReady: () => Object.assign(element.dataset, { owReady: "true" }),
    });
    previous.replaceWith(this.#viewer.element);
    if (focused) element.querySelector<HTMLElement>("[aria-label=Method]")?.focus();
    if (this.#theme) this.#restyle(this.#theme);
  }

  #restyle(theme: Theme): void {
    this.#viewer?.setStyle(theme, this.store.get("_state"));
    if (theme === this.#theme) return;
    this.#theme = theme;
    for (const element of [this.element, this.outer]) if (element) applyTheme(element, theme);
  }
}
