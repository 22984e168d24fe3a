/** The run bundle's two entries: anywidget's, and the exported page's. */

import { teardown } from "../../shared/widget/entry";
import { type Model, pageModel } from "../../shared/widget/store";
import { RunView } from "./run-view";
import type { RunTraits } from "./wire";

function render({ model, el }: { model: Model<RunTraits>; el: HTMLElement }): () => void {
  const life = new AbortController();
  const { element } = new RunView(model, true, life.signal);
  el.classList.add("ow-host");
  el.append(element);
  return teardown(life, element);
}

export function showPage(el: HTMLElement, traits: RunTraits): void {
  el.replaceChildren(new RunView(pageModel(traits), false, new AbortController().signal).element);
}

export default { render };
