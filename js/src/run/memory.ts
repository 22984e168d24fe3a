/** What the user has done to each view of a run, so that it is there again when they come back. */

import type { Model } from "../model";
import type { State as GraphState, Traits as GraphTraits } from "../store";
import type { Query } from "../table/query";
import type { RunTraits } from "./wire";

/** Of one record, or of one set of ticked records. */
export interface ViewState {
  graph?: Partial<GraphTraits>;
  tab?: string;
  tables?: Record<string, { query?: Query; rows?: number[] }>;
  scrolls?: Record<string, [left: number, top: number]>;
}

export interface State {
  views?: Record<string, ViewState>;
  /** The regions that are closed. */
  closed?: string[];
  /** The tab that was picked last, which a view opens on until it has its own. */
  tab?: string;
  /** What all graphs share. */
  switches?: Omit<GraphState, "panes">;
  graphHeight?: number;
}

const SETTLED = 200;

export class Memory {
  readonly state: State;
  #saving = 0;

  constructor(
    private readonly model: Model<RunTraits>,
    private readonly signal: AbortSignal,
  ) {
    this.state = structuredClone(model.get("_state"));
    signal.addEventListener("abort", () => clearTimeout(this.#saving));
  }

  view(key: string): ViewState {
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
    }, SETTLED);
  }

  /** Puts an element back to where it was scrolled, once it has a size, and keeps track of it. */
  scroll(view: ViewState, key: string, element: HTMLElement, signal: AbortSignal): void {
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
