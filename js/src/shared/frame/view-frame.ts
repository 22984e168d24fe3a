/** What surrounds a treemap or a memory plan: toolbar, panel, legend, notes, tooltip and theme. */

import { clamp } from "../collections";
import { applyTheme, THEMES, type Theme, watchHostTheme } from "../theme";
import base from "../ui/base.css";
import panel from "../ui/details.css";
import { h, iconButton } from "../ui/dom";
import { ICONS } from "../ui/icons";
import { captureKeys } from "../ui/keys";
import panes from "../ui/panes.css";
import { resizeGrip, toggleFullscreen } from "../ui/resize";
import toolbar from "../ui/toolbar.css";
import type { GraphState, Store } from "../widget/store";
import styles from "./styles.css";

/** A colour's place in the theme's categories, and what it stands for. */
export type LegendEntry = [slot: number, label: string];

/** Where the user was, so that a reload can carry on. */
interface Kept extends GraphState {
  arena?: number;
  zoomed?: number[];
}

export class ViewFrame {
  readonly element = h("div", { class: "ow-view ow-storage" });
  readonly heading = h("div", { class: "ow-title" });
  readonly tools = h("div", { class: "ow-cluster ow-buttons" });
  readonly stage = h("div", { class: "ow-stage-area" });
  readonly panel = h("div", { class: "ow-content", "aria-live": "polite" });
  theme: Theme = THEMES.light;
  onTheme = () => {};
  readonly #legend = h("div", { class: "ow-legend" });
  readonly #notes = h("p", { class: "ow-caveats" });
  readonly #tooltip = h("div", { class: "ow-tip", role: "tooltip", hidden: "" });

  /** `ownsWheel` is true when there is no page around the view for the wheel to scroll. */
  constructor(
    readonly store: Store,
    readonly ownsWheel: boolean,
    readonly signal: AbortSignal,
  ) {
    const { element } = this;
    let ambient = this.theme;
    const restyle = () => {
      const { theme } = this.kept;
      this.theme = theme ? THEMES[theme] : ambient;
      applyTheme(element, this.theme);
      this.onTheme();
    };
    const toggleTheme = () => {
      const wanted = this.theme.dark ? "light" : "dark";
      store.saveState({ theme: THEMES[wanted] === ambient ? undefined : wanted });
    };
    this.tools.append(
      iconButton("Light or dark", ICONS.theme, toggleTheme),
      iconButton("Fullscreen", ICONS.fullscreen, () => toggleFullscreen(element)),
    );
    const main = h("div", { class: "ow-pane" }, this.stage);
    main.append(h("div", { class: "ow-footer" }, this.#legend));
    const details = h("aside", { class: "ow-details", "aria-label": "Details" }, this.panel);
    element.append(
      h("style", {}, base + toolbar + panes + panel + styles),
      h("div", { class: "ow-toolbar" }, this.heading, this.tools),
      h("div", { class: "ow-body" }, main, details),
      this.#notes,
      resizeGrip(element, (height) => store.set({ height })),
      this.#tooltip,
    );
    captureKeys(element, signal);
    const resize = () => {
      const height = store.get("height");
      element.style.height = height ? `${height}px` : "";
    };
    store.watch(["height"], resize, signal);
    store.watch(["_state"], restyle, signal);
    watchHostTheme((theme) => {
      ambient = theme;
      restyle();
    }, signal);
  }

  get kept(): Kept {
    return this.store.get("_state");
  }

  keep(state: Kept): void {
    this.store.saveState(state);
  }

  showLegend(keys: LegendEntry[], notes: string[]): void {
    const entry = ([slot, label]: LegendEntry) => h("span", {}, swatch(slot), label);
    this.#legend.replaceChildren(...keys.map(entry));
    this.#notes.textContent = notes.join(" ");
    this.#notes.hidden = notes.length === 0;
  }

  /** Shows a title and more lines beside a point of the stage. With no lines it hides. */
  showTooltip([title, ...lines]: string[] = [], x = 0, y = 0): void {
    const [tip, { stage, element }] = [this.#tooltip, this];
    tip.hidden = title === undefined;
    if (tip.hidden) return;
    tip.replaceChildren(h("strong", {}, title), ...lines.map((line) => h("div", {}, line)));
    const below = stage.offsetTop + y + 16;
    const fits = below + tip.offsetHeight < element.clientHeight;
    tip.style.left = `${clamp(x + 12, 0, element.clientWidth - tip.offsetWidth - 4)}px`;
    tip.style.top = `${fits ? below : Math.max(0, below - 26 - tip.offsetHeight)}px`;
  }

  /** Fills the panel. If the focus was in it, `heir` takes it, or else the notebook would. */
  showDetails(heir: HTMLElement, ...parts: (HTMLElement | false)[]): void {
    if (this.panel.matches(":focus-within")) heir.focus({ preventScroll: true });
    this.panel.replaceChildren(...parts.filter((part) => part !== false));
    this.panel.scrollTop = 0;
  }
}

export function swatch(slot: number): HTMLElement {
  return h("i", { class: "ow-swatch", style: `--ow-hue: var(--ow-${slot})` });
}
