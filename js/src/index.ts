/** The bundle's two entries: anywidget's, and the exported page's. */

import type { Model } from "./model";
import { Shell } from "./shell";
import { pageModel, Store, type Traits } from "./store";
import { teardown } from "./teardown";

function render({ model, el }: { model: Model<Traits>; el: HTMLElement }): () => void {
  const life = new AbortController();
  const { element } = new Shell(new Store(model), false, life.signal);
  el.classList.add("ow-host");
  el.append(element);
  return teardown(life, element);
}

/** Resolves once the view can be told to `choose`. */
export async function showPage(el: HTMLElement, traits: Traits): Promise<void> {
  const shell = new Shell(new Store(pageModel(traits)), true, new AbortController().signal);
  el.replaceChildren(shell.element);
  await shell.loaded;
}

export default { render };
