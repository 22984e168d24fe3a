/** The graph viewer, over the graphs of some records and a model that lives in the run's memory. */

import type { Model } from "../model";
import { Shell } from "../shell";
import { Store, type Traits } from "../store";
import type { Context } from "./context";
import type { ViewState } from "./memory";
import { assemble, type Drawn } from "./sheet";

export function graphs(context: Context, records: Drawn[], view: ViewState, signal: AbortSignal) {
  const { run, memory } = context;
  const { sheet, layers, colourBy } = assemble(run, records);
  const traits: Traits = {
    ...{ _document: { sheets: [sheet] }, _layers: layers, _shown: [], method: sheet.method },
    ...{ colour_by: colourBy, sync: "auto", _selection: { pane: 0, ids: records.map(() => []) } },
    ...view.graph,
    _state: { ...view.graph?._state, ...memory.state.switches },
    height: memory.state.graphHeight,
  };
  // The layer that was picked may have given way to a more exact one.
  if (traits.colour_by && !layers.scales.some(({ name }) => name === traits.colour_by)) {
    traits.colour_by = colourBy;
  }
  const events = new EventTarget();
  const model: Model<Traits> = {
    get: (name) => traits[name],
    set(name, value) {
      traits[name] = value;
      const { panes, ...switches } = traits._state;
      if (name === "height") memory.state.graphHeight = traits.height;
      else view.graph = { ...view.graph, [name]: name === "_state" ? { panes } : value };
      memory.state.switches = switches;
      events.dispatchEvent(new Event(`change:${name}`));
    },
    on: (event, callback) => events.addEventListener(event, callback),
    off: (event, callback) => events.removeEventListener(event, callback),
    save_changes() {
      memory.save();
      context.restyle();
    },
  };
  return new Shell(new Store(model), !context.hasKernel, signal);
}
