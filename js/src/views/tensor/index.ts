/** The entry points of the tensor view's bundle. */

import { applyTheme, watchHostTheme } from "../../shared/theme";
import base from "../../shared/ui/base.css";
import { h } from "../../shared/ui/dom";
import { captureKeys } from "../../shared/ui/keys";
import { bindHeight } from "../../shared/ui/resize";
import toolbar from "../../shared/ui/toolbar.css";
import {
  connectToKernel,
  type KernelRequest,
  type Messenger,
  noKernel,
} from "../../shared/widget/kernel";
import { anywidgetEntry, PAGE_SIGNAL } from "../../shared/widget/lifecycle";
import { type Model, pageStore, Store } from "../../shared/widget/store";
import { TensorViewer } from "./viewer";
import type { TensorTraits } from "./wire";

function build(store: Store<TensorTraits>, ask: KernelRequest, signal: AbortSignal): HTMLElement {
  const panel = new TensorViewer(store, ask, signal);
  const root = h("div", { class: "ow-view" }, h("style", {}, base + toolbar), panel.element);
  root.append(bindHeight(root, store, signal));
  watchHostTheme((theme) => {
    applyTheme(root, theme);
    panel.setTheme(theme);
  }, signal);
  captureKeys(root, signal);
  root.dataset.owReady = "true";
  return root;
}

export default anywidgetEntry((model: Model<TensorTraits> & Messenger, host, signal) =>
  host.appendChild(build(new Store<TensorTraits>(model), connectToKernel(model, signal), signal)),
);

export function showPage(host: HTMLElement, traits: TensorTraits): void {
  host.replaceChildren(build(pageStore(traits), noKernel, PAGE_SIGNAL));
}
