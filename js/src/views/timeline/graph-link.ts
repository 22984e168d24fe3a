/** Shares the selection with an exported page's graph, which may be of another stage. */

import { unique } from "../../shared/collections";
import type { ViewFrame } from "../../shared/frame/view-frame";
import {
  onCount,
  onGraphSelect,
  pageGraph,
  type WireSelection,
} from "../../shared/widget/graph-link";
import type { TimelineTraits } from "./wire";

type Pairs = [id: string, others: string[]][];

/** Pairs a method of the trace with one of the graph, and maps node ids in both directions. */
export interface MethodMatch {
  ours: string;
  theirs: string;
  there: Pairs;
  back: Pairs;
}

function translate(pairs: Pairs, ids: string[]): string[] {
  const known = new Map(pairs);
  return unique(ids.flatMap((id) => known.get(id) ?? []));
}

export function linkTimelineToGraph(frame: ViewFrame<TimelineTraits>, all: MethodMatch[]): void {
  const { store, signal } = frame;
  // Matches are not one to one, so sending a selection back would make it grow.
  let sending = false;
  let received = "";
  const receive = ({ ids: [ids = []] }: WireSelection) => {
    const method = pageGraph.menu()?.value;
    const pair = all.find(({ theirs }) => !method || theirs === method);
    if (sending || !pair) return;
    const there = translate(pair.there, store.get("selected") ?? []);
    // The graph also announces the selection that it was saved with, which is not a change.
    if (!received && JSON.stringify(there) === JSON.stringify(ids)) return;
    const selected = translate(pair.back, ids);
    received = JSON.stringify([pair.ours, selected]);
    store.set({ method: pair.ours, selected });
  };
  const send = async () => {
    const method = store.get("method");
    const ids = store.get("selected") ?? [];
    const pair = all.find(({ ours }) => ours === method);
    if (!pair || received === JSON.stringify([method, ids])) return;
    sending = true;
    received = "";
    await pageGraph.select(pair.theirs, translate(pair.there, ids));
    sending = false;
  };
  onGraphSelect(document, receive, signal);
  store.watch(["method", "selected"], send, signal);
  onCount(store, "_clicks", () => pageGraph.root()?.reveal(), signal);
}
