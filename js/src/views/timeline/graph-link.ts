/** Shares the selection with the graph on an exported page, which may be of another stage. */

import type { WireSelection } from "../../graph/wire";
import { unique } from "../../shared/collections";
import type { Store } from "../../shared/widget/store";
import type { TimelineTraits } from "./wire";

type Pairs = [id: string, others: string[]][];

/** For a method of the trace and one of the graph, the ids that go with each id of the other. */
export interface MethodMatch {
  ours: string;
  theirs: string;
  there: Pairs;
  back: Pairs;
}

type GraphElement = HTMLElement & { choose(pane: number, ids: string[]): void };

function translate(pairs: Pairs, ids: string[]): string[] {
  const known = new Map(pairs);
  return unique(ids.flatMap((id) => known.get(id) ?? []));
}

export function linkTimelineToGraph(
  store: Store<TimelineTraits>,
  all: MethodMatch[],
  signal: AbortSignal,
) {
  const graph = () => document.querySelector<GraphElement>(".ow-view:not(.ow-storage)");
  const menu = () => graph()?.querySelector<HTMLSelectElement>("select[aria-label=Method]");
  // Matches are not one to one, so an echo would grow the selection that started it.
  let [sending, received] = [false, ""];
  const receive = (event: Event) => {
    const pair = all.find(({ theirs }) => theirs === (menu()?.value || theirs));
    if (sending || !pair) return;
    const [ids = []] = (event as CustomEvent<WireSelection>).detail.ids;
    const there = translate(pair.there, store.get("selected") ?? []);
    // The graph announces the selection that it was saved with, too.
    if (!received && JSON.stringify(there) === JSON.stringify(ids)) return;
    const selected = translate(pair.back, ids);
    received = JSON.stringify([pair.ours, selected]);
    store.set({ method: pair.ours, selected });
  };
  const send = async () => {
    const [method, ids, methods] = [store.get("method"), store.get("selected") ?? [], menu()];
    const pair = all.find(({ ours }) => ours === method);
    if (!pair || received === JSON.stringify([method, ids])) return;
    [sending, received] = [true, ""];
    if (methods?.value && methods.value !== pair.theirs) {
      methods.value = pair.theirs;
      methods.dispatchEvent(new Event("change"));
      await new Promise(requestAnimationFrame);
    }
    graph()?.choose(0, translate(pair.there, ids));
    sending = false;
  };
  document.addEventListener("ow-select", receive, { signal });
  store.watch(["method", "selected"], send, signal);
}
