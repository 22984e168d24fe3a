/** TensorView's two entries: anywidget's, and the exported page's. */

import { applyTheme, watchTheme } from "../draw/theme";
import type { Model } from "../model";
import { pageModel, Store } from "../store";
import base from "../styles/base.css";
import toolbar from "../styles/toolbar.css";
import { teardown } from "../teardown";
import { h } from "../ui/dom";
import { guardKeys } from "../ui/keys";
import { resizer } from "../ui/sizing";
import { type Ask, connect, type Messenger, noKernel } from "./kernel";
import { TensorPanel } from "./panel";
import type { TensorTraits } from "./wire";

type Traits = TensorTraits & { height: number; _state: object };

function build(store: Store<Traits>, ask: Ask, signal: AbortSignal): HTMLElement {
  const panel = new TensorPanel(store, ask, signal);
  const root = h("div", { class: "ow-view" }, h("style", {}, base + toolbar), panel.element);
  root.append(resizer(root, (height) => store.set({ height })));
  const resize = () => Object.assign(root.style, { height: `${store.get("height")}px` });
  store.follow(["height"], resize, signal);
  watchTheme((theme) => {
    applyTheme(root, theme);
    panel.setTheme(theme);
  }, signal);
  guardKeys(root, signal);
  return root;
}

function render({ model, el }: { model: Model<Traits> & Messenger; el: HTMLElement }) {
  const life = new AbortController();
  const root = build(new Store<Traits>(model), connect(model, life.signal), life.signal);
  el.classList.add("ow-host");
  el.append(root);
  return teardown(life, root);
}

export function showPage(el: HTMLElement, traits: Traits): void {
  el.replaceChildren(build(new Store(pageModel(traits)), noKernel, new AbortController().signal));
}

export default { render };
