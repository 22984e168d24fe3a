/** Remembers the user's tabs, scroll positions and cameras for each record of a run. */

import type { GraphState, GraphTraits } from "../../graph/wire";
import { debounce } from "../../shared/widget/lifecycle";
import type { Store } from "../../shared/widget/store";
import type { Query } from "../table/query";
import type { RunTraits } from "./wire";

/** The state of one record's view, or of one comparison of records. */
export interface DetailState {
  graph?: Partial<GraphTraits>;
  tab?: string;
  tables?: Record<string, { query?: Query; rows?: number[] }>;
  scrolls?: Record<string, [left: number, top: number]>;
}

export interface RunState {
  views?: Record<string, DetailState>;
  /** The regions that are closed. */
  closed?: string[];
  /** The last tab that the user picked. A view opens on it until the view has its own. */
  tab?: string;
  /** The theme, minimap and panel settings, which all the graphs share. */
  switches?: Omit<GraphState, "panes">;
  graphHeight?: number;
}

const SAVE_DELAY_MS = 200;

export class SavedState {
  readonly state: RunState;
  /** Writes the state to the model, once it has stopped changing. */
  readonly save: () => void;

  constructor(store: Store<RunTraits>, signal: AbortSignal) {
    this.state = structuredClone(store.get("_state"));
    // The trip through JSON removes keys that are undefined.
    const write = () => store.set({ _state: JSON.parse(JSON.stringify(this.state)) });
    this.save = debounce(write, SAVE_DELAY_MS, signal);
  }

  view(key: string): DetailState {
    this.state.views ??= {};
    this.state.views[key] ??= {};
    return this.state.views[key];
  }

  /** Restores an element's scroll position once it has a size, and saves later changes. */
  trackScroll(view: DetailState, key: string, element: HTMLElement, signal: AbortSignal): void {
    const observer = new ResizeObserver(() => {
      if (!element.clientHeight) return;
      observer.disconnect();
      const place = view.scrolls?.[key];
      if (place) element.scrollTo(...place);
      const note = () => {
        view.scrolls = { ...view.scrolls, [key]: [element.scrollLeft, element.scrollTop] };
        this.save();
      };
      element.addEventListener("scroll", note, { passive: true, signal });
    });
    observer.observe(element);
    signal.addEventListener("abort", () => observer.disconnect());
  }
}
