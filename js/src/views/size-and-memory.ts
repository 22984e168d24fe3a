/** The entries of the size and memory views: anywidget's, and the exported page's. */

import type { WireSelection } from "../graph/wire";
import { ViewFrame } from "../shared/frame/view-frame";
import { teardown } from "../shared/widget/entry";
import { type GraphTraits, type Model, pageModel, Store } from "../shared/widget/store";
import { unpack } from "../shared/widget/unpack";
import { showMemory } from "./memory/memory-view";
import type { WireMemory } from "./memory/wire";
import { showSize } from "./size/size-view";
import type { WireSize } from "./size/wire";

async function mount(store: Store, el: HTMLElement, ownsWheel: boolean, signal: AbortSignal) {
  const data = await unpack<WireSize | WireMemory>(store.get("_document") as string);
  const frame = new ViewFrame(store, ownsWheel, signal);
  el.append(frame.element);
  if (data.kind === "size") showSize(data, frame);
  else showMemory(data, frame);
  frame.element.dataset.owReady = "true";
  return frame.element;
}

async function render({ model, el }: { model: Model<GraphTraits>; el: HTMLElement }) {
  const life = new AbortController();
  el.classList.add("ow-host");
  const element = await mount(new Store(model), el, false, life.signal);
  return teardown(life, element);
}

export async function showPage(el: HTMLElement, traits: GraphTraits & { linked?: boolean }) {
  const store = new Store(pageModel<GraphTraits>(traits));
  const { signal } = new AbortController();
  await mount(store, el, true, signal);
  if (traits.linked) linkToGraph(store, signal);
}

type GraphElement = HTMLElement & { choose(pane: number, ids: string[]): void };

/** Shares the selection with the page's graph, which shows the same method by the same ids. */
function linkToGraph(store: Store, signal: AbortSignal): void {
  const graph = () => document.querySelector<GraphElement>(".ow-view:not(.ow-storage)");
  const picker = () => graph()?.querySelector<HTMLSelectElement>("select[aria-label=Method]");
  let agreed = "";
  const agree = (method: string, ids: string[]) => {
    const before = agreed;
    agreed = JSON.stringify([method, ids]);
    return before !== agreed;
  };
  document.addEventListener("ow-select", (event) => {
    const [selected = []] = (event as CustomEvent<WireSelection>).detail.ids;
    const method = picker()?.value ?? store.get("method");
    if (agree(method, selected)) store.set({ method, selected });
  });
  const send = async () => {
    const [method, ids, methods] = [store.get("method"), store.get("selected") ?? [], picker()];
    if (!agree(method, ids)) return;
    if (methods && methods.value !== method) {
      methods.value = method;
      methods.dispatchEvent(new Event("change"));
      await new Promise(requestAnimationFrame);
    }
    graph()?.choose(0, ids);
  };
  store.watch(["method", "selected"], send, signal);
}

export default { render };
