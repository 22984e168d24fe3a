/** The frame of the size, memory and timeline views: toolbar, details, legend and tooltip. */

import { clamp } from "../geometry";
import names from "../names.css";
import { applyTheme, THEMES, type Theme, watchTheme } from "../theme";
import base from "../ui/base.css";
import panel from "../ui/details.css";
import { h, ICONS, iconButton } from "../ui/dom";
import { captureKeys } from "../ui/keys";
import panes from "../ui/panes.css";
import { bindHeight, toggleFullscreen } from "../ui/resize";
import toolbar from "../ui/toolbar.css";
import type { Store, ViewTraits } from "../widget/store";
import { type FactRow, swatch } from "./sections";
import styles from "./styles.css";

/** A colour's index in the theme's categories, and its meaning. */
export type LegendEntry = [slot: number, label: string];

export interface FrameTraits extends ViewTraits {
  _document: string;
  method: string;
  /** The ids of the selected nodes of `method`. */
  selected?: string[];
  /** The number of choices that the user has made. A linked graph reveals each of them. */
  _clicks?: number;
}

export class ViewFrame<Traits extends FrameTraits = FrameTraits> {
  readonly element = h("div", { class: "ow-view ow-storage" });
  readonly heading = h("div", { class: "ow-title" });
  readonly tools = h("div", { class: "ow-cluster ow-buttons" });
  readonly stage = h("div", { class: "ow-fill" });
  readonly panel = h("div", { class: "ow-content", "aria-live": "polite" });
  theme: Theme = THEMES.light;
  onTheme = () => {};
  readonly #legend = h("div", { class: "ow-legend" });
  readonly #notes = h("p", { class: "ow-notes" });
  readonly #tooltip = h("div", { class: "ow-tip", role: "tooltip", hidden: "" });
  /** The same store, typed with only the traits that the frame uses. */
  readonly #store: Store<FrameTraits>;
  /** The selection that the view shows, as JSON. */
  #shownSelection = "";

  /** `ownsWheel` is true when there is no page around the view for the wheel to scroll. */
  constructor(
    readonly store: Store<Traits>,
    readonly ownsWheel: boolean,
    readonly signal: AbortSignal,
  ) {
    const { element } = this;
    this.#store = store as unknown as Store<FrameTraits>;
    const restyle = (theme: Theme) => {
      this.theme = theme;
      applyTheme(element, theme);
      this.onTheme();
    };
    const toggleTheme = watchTheme(this.#store, restyle, signal);
    this.tools.append(
      iconButton("Light or dark", ICONS.theme, toggleTheme),
      iconButton("Fullscreen", ICONS.fullscreen, () => toggleFullscreen(element)),
    );
    const main = h("div", { class: "ow-pane" }, this.stage);
    main.append(h("div", { class: "ow-footer" }, this.#legend));
    const details = h("aside", { class: "ow-details", "aria-label": "Details" }, this.panel);
    element.append(
      h("style", {}, base + names + toolbar + panes + panel + styles),
      h("div", { class: "ow-toolbar" }, this.heading, this.tools),
      h("div", { class: "ow-body" }, main, details),
      this.#notes,
      bindHeight(element, this.#store, signal),
      this.#tooltip,
    );
    captureKeys(element, signal);
  }

  /** Writes a selection that the user made in this view to the model. */
  select(method: string, selected: string[]): void {
    this.#shownSelection = JSON.stringify([method, selected]);
    this.#store.set({ method, selected, _clicks: (this.#store.get("_clicks") ?? 0) + 1 });
  }

  /** Calls back with the model's selection, now and whenever something else changes it. */
  watchSelection(show: (method: string, ids: string[]) => void): void {
    const update = () => {
      const method = this.#store.get("method");
      const ids = this.#store.get("selected") ?? [];
      if (this.#shownSelection === JSON.stringify([method, ids])) return;
      this.#shownSelection = JSON.stringify([method, ids]);
      show(method, ids);
    };
    this.#store.watch(["method", "selected"], update, this.signal);
  }

  showLegend(keys: LegendEntry[], notes: string[]): void {
    const entry = ([slot, label]: LegendEntry) => h("span", {}, swatch(slot), label);
    this.#legend.replaceChildren(...keys.map(entry));
    this.#notes.textContent = notes.join(" ");
    this.#notes.hidden = notes.length === 0;
  }

  hideTooltip(): void {
    this.#tooltip.hidden = true;
  }

  /** Shows a tooltip beside a point of the stage. */
  showTooltip(x: number, y: number, title: string, rows: FactRow[]): void {
    const { stage, element } = this;
    const tip = this.#tooltip;
    tip.hidden = false;
    tip.replaceChildren(h("strong", {}, title), ...rows.map((row) => h("div", {}, row.join(": "))));
    const below = stage.offsetTop + y + 16;
    const fits = below + tip.offsetHeight < element.clientHeight;
    tip.style.left = `${clamp(x + 12, 0, element.clientWidth - tip.offsetWidth - 4)}px`;
    tip.style.top = `${fits ? below : Math.max(0, below - 26 - tip.offsetHeight)}px`;
  }

  /** Fills the panel. If the focus was in the panel, it moves to `focusTarget`. */
  showDetails(focusTarget: HTMLElement, ...parts: (HTMLElement | false)[]): void {
    if (this.panel.matches(":focus-within")) focusTarget.focus({ preventScroll: true });
    this.panel.replaceChildren(...parts.filter((part) => part !== false));
    this.panel.scrollTop = 0;
  }
}
