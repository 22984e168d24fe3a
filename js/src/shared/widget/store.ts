/** Reads and writes a view's traits, which a kernel or an exported page holds. */

import { debounce } from "./lifecycle";

/** The part of anywidget's model that the views use. */
export interface Model<Traits> {
  get<Name extends keyof Traits>(name: Name): Traits[Name];
  set<Name extends keyof Traits>(name: Name, value: Traits[Name]): void;
  on(event: `change:${string}`, callback: () => void): void;
  off(event: `change:${string}`, callback: () => void): void;
  save_changes(): void;
}

export interface ViewTraits {
  /** What the browser saves for a reload. `theme` is set if the user overrode the host's theme. */
  _state: { theme?: "light" | "dark" };
  /** Without a height, the view fills its parent. A page has no height until it is resized. */
  height?: number;
}

export type ViewStore = Store<ViewTraits>;

export class Store<T extends { _state: object }> {
  constructor(private readonly model: Model<T>) {}

  get<Name extends keyof T>(name: Name): T[Name] {
    return this.model.get(name);
  }

  set(traits: Partial<T>): void {
    for (const [name, value] of Object.entries(traits)) this.model.set(name as keyof T, value);
    this.model.save_changes();
  }

  /** Merges changes into `_state`. The trip through JSON removes keys that are undefined. */
  saveState(changes: Partial<T["_state"]>): void {
    this.model.set("_state", JSON.parse(JSON.stringify({ ...this.get("_state"), ...changes })));
    this.model.save_changes();
  }

  /** Calls `update` now and after each change. Traits that change together cause one call. */
  watch(names: (keyof T & string)[], update: () => void, signal: AbortSignal): void {
    let scheduled = false;
    const onChange = () => {
      if (scheduled) return;
      scheduled = true;
      queueMicrotask(() => {
        scheduled = false;
        if (!signal.aborted) update();
      });
    };
    for (const name of names) {
      this.model.on(`change:${name}`, onChange);
      signal.addEventListener("abort", () => this.model.off(`change:${name}`, onChange));
    }
    update();
  }
}

/** Returns a model that needs no kernel. `save` is given all the traits that have been set. */
export function localModel<T>(initial: T, save: (changed: Partial<T>) => void): Model<T> {
  const changed: Partial<T> = {};
  const events = new EventTarget();
  return {
    get: (name) => ({ ...initial, ...changed })[name],
    set(name, value) {
      changed[name] = value;
      events.dispatchEvent(new Event(`change:${String(name)}`));
    },
    on: (event, callback) => events.addEventListener(event, callback),
    off: (event, callback) => events.removeEventListener(event, callback),
    save_changes: () => save(changed),
  };
}

/** Returns an exported page's store. Changes go to the history entry, to survive a reload. */
export function pageStore<T extends { _state: object }>(initial: T): Store<T> {
  // The key depends on the content, so that a rewritten file does not get the old file's state.
  const hash = [...JSON.stringify(initial)].reduce((sum, c) => (sum * 31 + c.charCodeAt(0)) | 0, 0);
  const key = `ow${hash}`;
  const saved: Partial<T> = { ...history.state?.[key] };
  // Browsers limit how often a page may write its history, and key repeat would exceed the limit.
  const write = debounce(() => history.replaceState({ ...history.state, [key]: saved }, ""), 100);
  const save = (changed: Partial<T>) => {
    Object.assign(saved, changed);
    write();
  };
  return new Store(localModel({ ...initial, ...saved }, save));
}

/** Decodes the base64 text of deflated data, which `pack` in `_views/shared/wire.py` writes. */
export function inflate(packed: string): Response {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")));
}

/** Returns the JSON value in a packed text. */
export function unpack<T>(packed: string): Promise<T> {
  return inflate(packed).json();
}
