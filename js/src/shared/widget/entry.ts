/** Returns what a widget's `render` must: the function that ends it. */
export function teardown(life: AbortController, element: HTMLElement): () => void {
  return () => {
    life.abort();
    element.remove();
    // The notebook may hold on to its output area, and that must not hold the data.
    element.replaceChildren();
  };
}
