/** TensorView's entry. */

import { applyTheme, watchTheme } from "../draw/theme";
import type { Model } from "../model";
import { Store } from "../store";
import base from "../styles/base.css";
import toolbar from "../styles/toolbar.css";
import { teardown } from "../teardown";
import { h } from "../ui/dom";
import { guardKeys } from "../ui/keys";
import { resizer } from "../ui/sizing";
import { connect, type Messenger } from "./kernel";
import { TensorPanel } from "./panel";
import type { TensorTraits } from "./wire";

type Traits = TensorTraits & { height: number; _state: object };

function render({ model, el }: { model: Model<Traits> & Messenger; el: HTMLElement }) {
  const life = new AbortController();
  const { signal } = life;
  const store = new Store<Traits>(model);
  const panel = new TensorPanel(store, connect(model, signal), signal);
  const root = h("div", { class: "ow-view" }, h("style", {}, base + toolbar), panel.element);
  root.append(resizer(root, (height) => store.set({ height })));
  const resize = () => Object.assign(root.style, { height: `${store.get("height")}px` });
  store.follow(["height"], resize, signal);
  watchTheme((theme) => {
    applyTheme(root, theme);
    panel.setTheme(theme);
  }, signal);
  guardKeys(root, signal);
  el.classList.add("ow-host");
  el.append(root);
  return teardown(life, root);
}

export default { render };
