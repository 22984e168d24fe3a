/** A view's root: its theme, its height, and a viewer for the method that is shown. */

import { at } from "../shared/collections";
import { applyTheme, THEMES, type Theme, watchHostTheme } from "../shared/theme";
import { h } from "../shared/ui/dom";
import { captureKeys } from "../shared/ui/keys";
import { resizeGrip, toggleFullscreen } from "../shared/ui/resize";
import type { Store } from "../shared/widget/store";
import { unpack } from "../shared/widget/unpack";
import { describePane } from "./describe-drawing";
import { MethodViewer } from "./method-viewer";
import { GRAPH_STYLES } from "./styles";
import type { WireDocument, WireOverlays } from "./wire";

function unpackIfNeeded<T>(value: string | T): Promise<T> | T {
  return typeof value === "string" ? unpack<T>(value) : value;
}

export class GraphView {
  readonly element = h("div", { class: "ow-view" });
  readonly loaded: Promise<void>;
  readonly #content = h("p", { class: "ow-message" }, "Loading the graph…");
  #viewer?: MethodViewer;
  #viewerLife?: AbortController;
  #ambient: Theme = THEMES.light;
  #theme?: Theme;

  /**
   * `ownsWheel` is true when there is no page around the view for the wheel to scroll. `frame` is
   * a larger view that this one is part of, and which takes its theme.
   */
  constructor(
    private readonly store: Store,
    private readonly ownsWheel: boolean,
    private readonly signal: AbortSignal,
    private readonly outer?: HTMLElement,
  ) {
    const { element } = this;
    const grip = resizeGrip(element, (height) => store.set({ height }));
    element.append(h("style", {}, GRAPH_STYLES), this.#content, grip);
    captureKeys(element, signal);
    const resize = () => {
      const height = store.get("height");
      element.style.height = height ? `${height}px` : "";
    };
    store.watch(["height"], resize, signal);
    store.watch(["_state"], () => this.#restyle(), signal);
    watchHostTheme((theme) => {
      this.#ambient = theme;
      this.#restyle();
    }, signal);
    signal.addEventListener("abort", () => {
      this.#viewerLife?.abort();
      this.#viewer = undefined;
    });
    Object.assign(element, {
      probe: () => this.#viewer?.panes.map(describePane) ?? [],
      choose: (pane: number, ids: string[]) => this.choose(pane, ids),
    });
    this.loaded = this.#load().catch((error) => {
      this.#content.textContent = `The graph could not be shown: ${error}. Run the cell again.`;
      throw error;
    });
  }

  /** Selects nodes as a click does, and brings them into sight even if they were selected. */
  choose(pane: number, ids: string[]): void {
    this.#viewer?.selector.selectIds(pane, ids);
  }

  /** Hands the cameras to the model now, as the view is about to go. */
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
    const showLayers = () => this.#viewer?.setLayers(overlays.scales, at(overlays.sheets, index));
    const showMethod = () => {
      const wanted = sheets.findIndex((sheet) => sheet.method === store.get("method"));
      if (wanted === index) return;
      index = wanted;
      this.#mount(sheets, index);
      showLayers();
    };
    const loadLayers = async () => {
      const latest = store.get("_layers");
      if (latest === packed) return;
      packed = latest;
      const found = await unpackIfNeeded<WireOverlays>(latest);
      if (latest !== packed) return;
      overlays = found;
      showLayers();
    };
    store.watch(["method"], showMethod, signal);
    store.watch(["_layers"], loadLayers, signal);
  }

  #mount(sheets: WireDocument["sheets"], index: number): void {
    const { element, store, ownsWheel } = this;
    const previous = this.#viewer?.element ?? this.#content;
    const focused = previous.matches(":focus-within");
    this.#viewer?.save();
    this.#viewerLife?.abort();
    this.#viewerLife = new AbortController();
    delete element.dataset.owReady;
    this.#viewer = new MethodViewer(at(sheets, index), {
      ...{ store, ownsWheel, signal: this.#viewerLife.signal },
      methods: sheets.map((sheet) => sheet.method).sort(),
      toggleFullscreen: () => toggleFullscreen(element),
      toggleTheme: () => {
        const wanted = this.#theme?.dark ? "light" : "dark";
        store.saveState({ theme: THEMES[wanted] === this.#ambient ? undefined : wanted });
      },
      onReady: () => Object.assign(element.dataset, { owReady: "true" }),
    });
    previous.replaceWith(this.#viewer.element);
    if (focused) element.querySelector<HTMLElement>("[aria-label=Method]")?.focus();
    this.#restyle();
  }

  #restyle(): void {
    const state = this.store.get("_state");
    const theme = state.theme ? THEMES[state.theme] : this.#ambient;
    this.#viewer?.setStyle(theme, state);
    if (theme === this.#theme) return;
    this.#theme = theme;
    for (const element of [this.element, this.outer]) if (element) applyTheme(element, theme);
  }
}
