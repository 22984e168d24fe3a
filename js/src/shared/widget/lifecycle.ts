/** Mounts and removes views. Each view has an AbortSignal, which stops its timers and observers. */

/** Adds a view to `host`, and returns the view's root. `signal` aborts when the view is removed. */
type Mount<M> = (model: M, host: HTMLElement, signal: AbortSignal) => Element | Promise<Element>;

/** The signal for a view in an exported page, which is never removed. */
export const PAGE_SIGNAL = new AbortController().signal;

/** Returns a bundle's default export, for anywidget. Exported pages call its `showPage` instead. */
export function anywidgetEntry<M>(mount: Mount<M>) {
  async function render({ model, el }: { model: M; el: HTMLElement }) {
    const lifetime = new AbortController();
    el.classList.add("ow-host");
    const root = await mount(model, el, lifetime.signal);
    return () => {
      lifetime.abort();
      root.remove();
      // The notebook may keep a reference to the root, which must not keep the data in memory.
      root.replaceChildren();
    };
  }
  return { render };
}

/** Calls `onResize` whenever an element's size changes, and once at the start. */
export function watchSize(element: Element, onResize: () => void, signal: AbortSignal): void {
  const observer = new ResizeObserver(onResize);
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

/** Returns a function that runs `action` once it has not been called for `delayMs`. */
export function debounce(action: () => void, delayMs: number, signal?: AbortSignal): () => void {
  let timer = 0;
  signal?.addEventListener("abort", () => clearTimeout(timer));
  return () => {
    clearTimeout(timer);
    if (!signal?.aborted) timer = window.setTimeout(action, delayMs);
  };
}

/**
 * For content that is replaced while its view stays. Each call of the returned function aborts the
 * previous content's signal and returns a new one. Aborting `parent` aborts the latest signal.
 */
export function childSignals(parent: AbortSignal): () => AbortSignal {
  let current = new AbortController();
  parent.addEventListener("abort", () => current.abort());
  return () => {
    current.abort();
    current = new AbortController();
    return current.signal;
  };
}
