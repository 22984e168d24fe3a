/** The entry points of the graph's bundle. */

import { anywidgetEntry, PAGE_SIGNAL } from "../shared/widget/lifecycle";
import { type Model, pageStore, Store } from "../shared/widget/store";
import { GraphRoot } from "./graph-root";
import type { GraphTraits } from "./wire";

export default anywidgetEntry((model: Model<GraphTraits>, host, signal) =>
  host.appendChild(new GraphRoot(new Store(model), false, signal).element),
);

/** Resolves once the root element's `choose` can be called. */
export async function showPage(host: HTMLElement, traits: GraphTraits): Promise<void> {
  const root = new GraphRoot(pageStore(traits), true, PAGE_SIGNAL);
  host.replaceChildren(root.element);
  await root.loaded;
}
