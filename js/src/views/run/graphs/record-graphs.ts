/** The graph viewer, over the graphs of some records and a model that lives in the run's memory. */

import { GraphView } from "../../../graph/graph-view";
import { type GraphTraits, type Model, Store } from "../../../shared/widget/store";
import type { RunContext } from "../run-view";
import type { DetailState } from "../saved-state";
import { assembleSheet, type GraphRecord } from "./assemble-sheet";

export function recordGraphs(
  context: RunContext,
  records: GraphRecord[],
  view: DetailState,
  signal: AbortSignal,
) {
  const { run, saved } = context;
  const { sheet, layers, colourBy } = assembleSheet(run, records);
  const traits: GraphTraits = {
    ...{ _document: { sheets: [sheet] }, _layers: layers, _shown: [], method: sheet.method },
    ...{ colour_by: colourBy, sync: "auto", _selection: { pane: 0, ids: records.map(() => []) } },
    ...view.graph,
    _state: { ...view.graph?._state, ...saved.state.switches },
    height: saved.state.graphHeight,
  };
  // The layer that was picked may have given way to a more exact one.
  if (traits.colour_by && !layers.scales.some(({ name }) => name === traits.colour_by)) {
    traits.colour_by = colourBy;
  }
  const events = new EventTarget();
  const model: Model<GraphTraits> = {
    get: (name) => traits[name],
    set(name, value) {
      traits[name] = value;
      const { panes, ...switches } = traits._state;
      if (name === "height") saved.state.graphHeight = traits.height;
      else view.graph = { ...view.graph, [name]: name === "_state" ? { panes } : value };
      saved.state.switches = switches;
      events.dispatchEvent(new Event(`change:${name}`));
    },
    on: (event, callback) => events.addEventListener(event, callback),
    off: (event, callback) => events.removeEventListener(event, callback),
    save_changes() {
      saved.save();
      context.restyle();
    },
  };
  return new GraphView(new Store(model), !context.hasKernel, signal);
}
