/** What the user has done to each view of a run, so that it is there again when they come back. */

import type { GraphState, GraphTraits, Model } from "../../shared/widget/store";
import type { Query } from "../table/query";
import type { RunTraits } from "./wire";

/** Of one record, or of one set of ticked records. */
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
  /** The tab that was picked last, which a view opens on until it has its own. */
  tab?: string;
  /** What all graphs share. */
  switches?: Omit<GraphState, "panes">;
  graphHeight?: number;
}

const SAVE_DELAY_MS = 200;

export class SavedState {
  readonly state: RunState;
  #saving = 0;

  constructor(
    private readonly model: Model<RunTraits>,
    private readonly signal: AbortSignal,
  ) {
    this.state = structuredClone(model.get("_state"));
    signal.addEventListener("abort", () => clearTimeout(this.#saving));
  }

  view(key: string): DetailState {
    this.state.views ??= {};
    this.state.views[key] ??= {};
    return this.state.views[key];
  }

  /** Hands the state to the model, once it has stopped changing. */
  save(): void {
    clearTimeout(this.#saving);
    if (this.signal.aborted) return;
    this.#saving = window.setTimeout(() => {
      // By way of JSON, which drops what is undefined.
      this.model.set("_state", JSON.parse(JSON.stringify(this.state)));
      this.model.save_changes();
    }, SAVE_DELAY_MS);
  }

  /** Puts an element back to where it was scrolled, once it has a size, and keeps track of it. */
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
