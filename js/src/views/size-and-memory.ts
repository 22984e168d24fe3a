/** The entry points of the bundle that the size view and the memory view share. */

import { type FrameTraits, ViewFrame } from "../shared/frame/view-frame";
import { onCount, onGraphSelect, pageGraph, type WireSelection } from "../shared/widget/graph-link";
import { anywidgetEntry, PAGE_SIGNAL } from "../shared/widget/lifecycle";
import { type Model, pageStore, Store, unpack, type ViewTraits } from "../shared/widget/store";
import { showMemory } from "./memory/memory-view";
import type { WireMemory } from "./memory/wire";
import { showSize } from "./size/size-view";
import type { WireSize } from "./size/wire";

export interface StorageTraits extends FrameTraits {
  /** `arena` is the id of the arena shown. `zoomed` leads to the treemap's top, by child index. */
  _state: ViewTraits["_state"] & { arena?: number; zoomed?: number[] };
}

async function mount(frame: ViewFrame<StorageTraits>, host: HTMLElement) {
  const data = await unpack<WireSize | WireMemory>(frame.store.get("_document"));
  host.append(frame.element);
  if (data.kind === "size") showSize(data, frame);
  else showMemory(data, frame);
  frame.element.dataset.owReady = "true";
  return frame.element;
}

export default anywidgetEntry((model: Model<StorageTraits>, host, signal) =>
  mount(new ViewFrame(new Store(model), false, signal), host),
);

export async function showPage(host: HTMLElement, traits: StorageTraits & { linked?: boolean }) {
  const store = pageStore<StorageTraits>(traits);
  await mount(new ViewFrame(store, true, PAGE_SIGNAL), host);
  if (traits.linked) linkToGraph(store);
}

/** Shares the selection with the page's graph, which has the same methods and node ids. */
function linkToGraph(store: Store<StorageTraits>): void {
  let latest = "";
  /** Records a selection, and returns whether it is new. An echo of the last one is not. */
  const record = (method: string, ids: string[]) => {
    const before = latest;
    latest = JSON.stringify([method, ids]);
    return before !== latest;
  };
  const receive = ({ ids: [selected = []] }: WireSelection) => {
    const method = pageGraph.menu()?.value ?? store.get("method");
    if (record(method, selected)) store.set({ method, selected });
  };
  const send = () => {
    const ids = store.get("selected") ?? [];
    if (record(store.get("method"), ids)) void pageGraph.select(store.get("method"), ids);
  };
  onGraphSelect(document, receive, PAGE_SIGNAL);
  store.watch(["method", "selected"], send, PAGE_SIGNAL);
  onCount(store, "_clicks", () => pageGraph.root()?.reveal(), PAGE_SIGNAL);
}
