/** The debugger's entry. It lays the controls, the lists and the tensor panel around the graph. */

import { THEMES, type Theme, watchTheme } from "../draw/theme";
import type { Model } from "../model";
import { Shell } from "../shell";
import { pageModel, Store } from "../store";
import { teardown } from "../teardown";
import { connect, type Messenger, noKernel } from "../tensor/kernel";
import { TensorPanel } from "../tensor/panel";
import { h } from "../ui/dom";
import { guardKeys } from "../ui/keys";
import form from "./editor.css";
import { hits } from "./hits";
import rows from "./lists.css";
import { ports } from "./ports";
import { runBar } from "./run-bar";
import styles from "./styles.css";
import { watchpoints } from "./watchpoints";
import type { Context, DebuggerTraits } from "./wire";

/** Keeps a graph at the end of `place`. A dump has several, and each needs its own viewer. */
function showGraph({ store, signal }: Context, place: HTMLElement, root: HTMLElement): void {
  let life: AbortController | undefined;
  let shown: HTMLElement | undefined;
  const mount = () => {
    life?.abort();
    shown?.remove();
    life = new AbortController();
    shown = new Shell(store, false, life.signal, root).element;
    place.append(shown);
  };
  store.follow(["_document"], mount, signal);
  signal.addEventListener("abort", () => life?.abort());
}

function followTheme({ store, signal }: Context, panel: TensorPanel): void {
  let ambient: Theme = THEMES.light;
  const apply = () => {
    const { theme } = store.get("_state");
    panel.setTheme(theme ? THEMES[theme] : ambient);
  };
  watchTheme((theme) => {
    ambient = theme;
    apply();
  }, signal);
  store.follow(["_state"], apply, signal);
}

function build(context: Context): HTMLElement {
  const { store, ask, signal } = context;
  const root = h("div", { class: "ow-view ow-debugger" });
  const lists = h("div", { class: "ow-lists" }, h("div", {}, watchpoints(context), hits(context)));
  const middle = h("div", { class: "ow-middle" }, lists);
  const panel = new TensorPanel(store, ask, signal);
  const notes = h("p", { class: "ow-notes" });
  const values = h("div", { class: "ow-values" }, ports(context), panel.element);
  root.append(runBar(context), middle, values, notes, h("style", {}, styles + rows + form));
  showGraph(context, middle, root);
  followTheme(context, panel);
  const showNotes = () => {
    notes.textContent = store.get("_run").notes.join(" ");
    notes.hidden = !notes.textContent;
  };
  store.follow(["_run"], showNotes, signal);
  guardKeys(root, signal);
  return root;
}

function render({ model, el }: { model: Model<DebuggerTraits> & Messenger; el: HTMLElement }) {
  const life = new AbortController();
  const { signal } = life;
  const store = new Store<DebuggerTraits>(model);
  const root = build({ store, ask: connect(model, signal), signal });
  el.classList.add("ow-host");
  el.append(root);
  return teardown(life, root);
}

export function showPage(el: HTMLElement, traits: DebuggerTraits): void {
  const { signal } = new AbortController();
  const root = build({ store: new Store(pageModel(traits)), ask: noKernel, signal });
  root.classList.add("ow-saved");
  el.replaceChildren(root);
}

export default { render };
