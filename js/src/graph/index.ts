/** The bundle's two entries: anywidget's, and the exported page's. */

import { teardown } from "../shared/widget/entry";
import { type GraphTraits, type Model, pageModel, Store } from "../shared/widget/store";
import { GraphView } from "./graph-view";

function render({ model, el }: { model: Model<GraphTraits>; el: HTMLElement }): () => void {
  const life = new AbortController();
  const { element } = new GraphView(new Store(model), false, life.signal);
  el.classList.add("ow-host");
  el.append(element);
  return teardown(life, element);
}

/** Resolves once the view can be told to `choose`. */
export async function showPage(el: HTMLElement, traits: GraphTraits): Promise<void> {
  const shell = new GraphView(new Store(pageModel(traits)), true, new AbortController().signal);
  el.replaceChildren(shell.element);
  await shell.loaded;
}

export default { render };
