/** TensorView's two entries: anywidget's, and the exported page's. */

import { applyTheme, watchHostTheme } from "../../shared/theme";
import base from "../../shared/ui/base.css";
import { h } from "../../shared/ui/dom";
import { captureKeys } from "../../shared/ui/keys";
import { resizeGrip } from "../../shared/ui/resize";
import toolbar from "../../shared/ui/toolbar.css";
import { teardown } from "../../shared/widget/entry";
import {
  connectToKernel,
  type KernelRequest,
  type Messenger,
  noKernel,
} from "../../shared/widget/kernel";
import { type Model, pageModel, Store } from "../../shared/widget/store";
import { TensorPanel } from "./panel";
import type { TensorTraits } from "./wire";

type Traits = TensorTraits & { height: number; _state: object };

function build(store: Store<Traits>, ask: KernelRequest, signal: AbortSignal): HTMLElement {
  const panel = new TensorPanel(store, ask, signal);
  const root = h("div", { class: "ow-view" }, h("style", {}, base + toolbar), panel.element);
  root.append(resizeGrip(root, (height) => store.set({ height })));
  const resize = () => Object.assign(root.style, { height: `${store.get("height")}px` });
  store.watch(["height"], resize, signal);
  watchHostTheme((theme) => {
    applyTheme(root, theme);
    panel.setTheme(theme);
  }, signal);
  captureKeys(root, signal);
  return root;
}

function render({ model, el }: { model: Model<Traits> & Messenger; el: HTMLElement }) {
  const life = new AbortController();
  const root = build(new Store<Traits>(model), connectToKernel(model, life.signal), life.signal);
  el.classList.add("ow-host");
  el.append(root);
  return teardown(life, root);
}

export function showPage(el: HTMLElement, traits: Traits): void {
  el.replaceChildren(build(new Store(pageModel(traits)), noKernel, new AbortController().signal));
}

export default { render };
