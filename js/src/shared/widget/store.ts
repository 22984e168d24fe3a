import type { PaneState } from "../../graph/navigation/pane-navigator";
import type { Sync, WireDocument, WireOverlays, WireSelection } from "../../graph/wire";

/** The part of anywidget's model that the views use. */
export interface Model<Traits> {
  get<Name extends keyof Traits>(name: Name): Traits[Name];
  set<Name extends keyof Traits>(name: Name, value: Traits[Name]): void;
  on(event: `change:${string}`, callback: () => void): void;
  off(event: `change:${string}`, callback: () => void): void;
  save_changes(): void;
}

/** What the browser keeps for itself, so that a reload can carry on. */
export interface GraphState {
  /** By method. */
  panes?: Record<string, PaneState[]>;
  /** Set while the user's choice differs from the notebook's. */
  theme?: "light" | "dark";
  noMinimap?: boolean;
  noPanel?: boolean;
}

/** A GraphView has `selected`, and a CompareView has `_selection` and `sync`. */
export interface GraphTraits {
  /** Packed, unless a larger view has put them together in the browser. */
  _document: string | WireDocument;
  _layers: string | WireOverlays;
  _shown: string[];
  _state: GraphState;
  /** A page has none until it is resized, and fills its element. */
  height?: number;
  method: string;
  colour_by: string | null;
  selected?: string[];
  _selection?: WireSelection;
  sync?: Sync;
}

export class Store<T extends { _state: object } = GraphTraits> {
  constructor(private readonly model: Model<T>) {}

  get<Name extends keyof T>(name: Name): T[Name] {
    return this.model.get(name);
  }

  set(traits: Partial<T>): void {
    for (const [name, value] of Object.entries(traits)) this.model.set(name as keyof T, value);
    this.model.save_changes();
  }

  saveState(state: GraphState): void {
    // By way of JSON, which drops what is undefined.
    this.model.set("_state", JSON.parse(JSON.stringify({ ...this.get("_state"), ...state })));
    this.model.save_changes();
  }

  /** Calls back now and after each change, once for traits that change together. */
  watch(names: (keyof T & string)[], update: () => void, signal: AbortSignal): void {
    let due = false;
    const changed = () => {
      if (due) return;
      due = true;
      queueMicrotask(() => {
        due = false;
        if (!signal.aborted) update();
      });
    };
    for (const name of names) {
      this.model.on(`change:${name}`, changed);
      signal.addEventListener("abort", () => this.model.off(`change:${name}`, changed));
    }
    update();
  }
}

/** A model for a page. It keeps changes in the page's history entry, which outlasts a reload. */
export function pageModel<T extends object>(initial: T): Model<T> {
  // The file may have been written again since.
  const hash = [...JSON.stringify(initial)].reduce((sum, c) => (sum * 31 + c.charCodeAt(0)) | 0, 0);
  const key = `ow${hash}`;
  const changed: Partial<T> = { ...history.state?.[key] };
  const events = new EventTarget();
  let saving = 0;
  const save = () => history.replaceState({ ...history.state, [key]: changed }, "");
  return {
    get: (name) => ({ ...initial, ...changed })[name],
    set(name, value) {
      changed[name] = value;
      events.dispatchEvent(new Event(`change:${String(name)}`));
    },
    on: (event, callback) => events.addEventListener(event, callback),
    off: (event, callback) => events.removeEventListener(event, callback),
    save_changes() {
      // Browsers limit how often a page may write its history, and a held key would exceed that.
      clearTimeout(saving);
      saving = window.setTimeout(save, 100);
    },
  };
}
