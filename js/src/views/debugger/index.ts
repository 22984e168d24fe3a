/** The debugger's entry. It lays the controls, the lists and the tensor panel around the graph. */

import { GraphView } from "../../graph/graph-view";
import { THEMES, type Theme, watchHostTheme } from "../../shared/theme";
import { h } from "../../shared/ui/dom";
import { captureKeys } from "../../shared/ui/keys";
import { teardown } from "../../shared/widget/entry";
import { connectToKernel, type Messenger, noKernel } from "../../shared/widget/kernel";
import { type Model, pageModel, Store } from "../../shared/widget/store";
import { TensorPanel } from "../tensor/panel";
import { hitsPanel } from "./hits";
import rows from "./lists.css";
import { portList } from "./ports";
import { runBar } from "./run-bar";
import styles from "./styles.css";
import { watchpointList } from "./watchpoints";
import type { DebuggerContext, DebuggerTraits } from "./wire";

/** Keeps a graph at the end of `place`. A dump has several, and each needs its own viewer. */
function showGraph(
  { store, signal }: DebuggerContext,
  place: HTMLElement,
  root: HTMLElement,
): void {
  let life: AbortController | undefined;
  let shown: HTMLElement | undefined;
  const mount = () => {
    life?.abort();
    shown?.remove();
    life = new AbortController();
    shown = new GraphView(store, false, life.signal, root).element;
    place.append(shown);
  };
  store.watch(["_document"], mount, signal);
  signal.addEventListener("abort", () => life?.abort());
}

function followTheme({ store, signal }: DebuggerContext, panel: TensorPanel): void {
  let ambient: Theme = THEMES.light;
  const apply = () => {
    const { theme } = store.get("_state");
    panel.setTheme(theme ? THEMES[theme] : ambient);
  };
  watchHostTheme((theme) => {
    ambient = theme;
    apply();
  }, signal);
  store.watch(["_state"], apply, signal);
}

function build(context: DebuggerContext): HTMLElement {
  const { store, ask, signal } = context;
  const root = h("div", { class: "ow-view ow-debugger" });
  const lists = h(
    "div",
    { class: "ow-lists" },
    h("div", {}, watchpointList(context), hitsPanel(context)),
  );
  const middle = h("div", { class: "ow-middle" }, lists);
  const panel = new TensorPanel(store, ask, signal);
  const notes = h("p", { class: "ow-notes" });
  const values = h("div", { class: "ow-values" }, portList(context), panel.element);
  root.append(runBar(context), middle, values, notes, h("style", {}, styles + rows));
  showGraph(context, middle, root);
  followTheme(context, panel);
  const showNotes = () => {
    notes.textContent = store.get("_run").notes.join(" ");
    notes.hidden = !notes.textContent;
  };
  store.watch(["_run"], showNotes, signal);
  captureKeys(root, signal);
  return root;
}

function render({ model, el }: { model: Model<DebuggerTraits> & Messenger; el: HTMLElement }) {
  const life = new AbortController();
  const { signal } = life;
  const store = new Store<DebuggerTraits>(model);
  const root = build({ store, ask: connectToKernel(model, signal), signal });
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
