/** The debugger's entry points. They lay the controls, lists and tensor panel around the graph. */

import { GraphRoot } from "../../graph/graph-root";
import { watchTheme } from "../../shared/theme";
import { h } from "../../shared/ui/dom";
import { captureKeys } from "../../shared/ui/keys";
import { connectToKernel, type Messenger, noKernel } from "../../shared/widget/kernel";
import { anywidgetEntry, childSignals, PAGE_SIGNAL } from "../../shared/widget/lifecycle";
import { type Model, pageStore, Store } from "../../shared/widget/store";
import { TensorViewer } from "../tensor/viewer";
import { hitsPanel } from "./hits";
import rows from "./lists.css";
import { portList } from "./ports";
import { runBar } from "./run-bar";
import styles from "./styles.css";
import { watchpointList } from "./watchpoints";
import type { DebuggerContext, DebuggerTraits } from "./wire";

/** Shows the graph at the end of `place`, and replaces it when the user picks another graph. */
function showGraph({ store, signal }: DebuggerContext, place: HTMLElement, root: HTMLElement) {
  const nextSignal = childSignals(signal);
  let shown: HTMLElement | undefined;
  const mount = () => {
    const graphSignal = nextSignal();
    shown?.remove();
    shown = place.appendChild(new GraphRoot(store, false, graphSignal, root).element);
  };
  store.watch(["_document"], mount, signal);
}

function build(context: DebuggerContext): HTMLElement {
  const { store, ask, signal } = context;
  const root = h("div", { class: "ow-view ow-debugger" });
  const lists = h("div", {}, watchpointList(context), hitsPanel(context));
  const middle = h("div", { class: "ow-beside-graph" }, h("div", { class: "ow-lists" }, lists));
  const panel = new TensorViewer(store, ask, signal);
  const notes = h("p", { class: "ow-notes" });
  const values = h("div", { class: "ow-values" }, portList(context), panel.element);
  root.append(runBar(context), middle, values, notes, h("style", {}, styles + rows));
  showGraph(context, middle, root);
  watchTheme(store, (theme) => panel.setTheme(theme), signal);
  const showNotes = () => {
    notes.textContent = store.get("_run").notes.join(" ");
    notes.hidden = !notes.textContent;
  };
  store.watch(["_run"], showNotes, signal);
  captureKeys(root, signal);
  return root;
}

export default anywidgetEntry((model: Model<DebuggerTraits> & Messenger, host, signal) => {
  const store = new Store<DebuggerTraits>(model);
  return host.appendChild(build({ store, ask: connectToKernel(model, signal), signal }));
});

export function showPage(host: HTMLElement, traits: DebuggerTraits): void {
  const root = build({ store: pageStore(traits), ask: noKernel, signal: PAGE_SIGNAL });
  root.classList.add("ow-saved");
  host.replaceChildren(root);
}
