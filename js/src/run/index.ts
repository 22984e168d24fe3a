/** The run bundle's two entries: anywidget's, and the exported page's. */

import type { Model } from "../model";
import { pageModel } from "../store";
import { teardown } from "../teardown";
import { Display } from "./display";
import type { RunTraits } from "./wire";

function render({ model, el }: { model: Model<RunTraits>; el: HTMLElement }): () => void {
  const life = new AbortController();
  const { element } = new Display(model, true, life.signal);
  el.classList.add("ow-host");
  el.append(element);
  return teardown(life, element);
}

export function showPage(el: HTMLElement, traits: RunTraits): void {
  el.replaceChildren(new Display(pageModel(traits), false, new AbortController().signal).element);
}

export default { render };
