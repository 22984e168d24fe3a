/** Assembles the graphs of one or more records, and shows them with the run's saved state. */

import { GraphRoot } from "../../../graph/graph-root";
import type { GraphTraits, Sheet } from "../../../graph/wire";
import { at, getOrCreate, joinPresent, unique } from "../../../shared/collections";
import { localModel, Store } from "../../../shared/widget/store";
import type { RunData } from "../run-data";
import type { RunContext } from "../run-root";
import type { DetailState } from "../saved-state";
import type { Change, RunRecord } from "../wire";
import { CHANGES_SCALE, changeOverlays, changeStops, changesAlong, SUMMED_SCALE } from "./changes";
import { shareScales } from "./shared-scales";

export function recordGraphs(
  context: RunContext,
  records: GraphRecord[],
  view: DetailState,
  signal: AbortSignal,
) {
  const { run, saved } = context;
  const { sheet, layers, colourBy } = assembleSheet(run, records);
  const traits: GraphTraits = {
    _document: { sheets: [sheet] },
    _layers: layers,
    _shown: [],
    method: sheet.method,
    colour_by: colourBy,
    sync: "auto",
    _selection: { pane: 0, ids: records.map(() => []) },
    ...view.graph,
    _state: { ...view.graph?._state, ...saved.state.switches },
    height: saved.state.graphHeight,
  };
  // The saved overlay may have been replaced by a more exact one, which has another name.
  if (traits.colour_by && !layers.scales.some(({ name }) => name === traits.colour_by)) {
    traits.colour_by = colourBy;
  }
  const model = localModel(traits, ({ height, _state, ...changed }) => {
    const { panes, ...switches } = _state ?? traits._state;
    // The height and the switches apply to all graphs of the run, and the rest only to this one.
    saved.state.graphHeight = height ?? traits.height;
    saved.state.switches = switches;
    view.graph = { ...view.graph, ...changed, _state: { panes } };
    saved.save();
  });
  return new GraphRoot(new Store(model), !context.hasKernel, signal);
}

const CONSTANTS =
  "A run keeps no weights of a .pte, so its constants are not compared. diff_table compares two .pte files.";

export type GraphRecord = RunRecord & { graph: NonNullable<RunRecord["graph"]> };

export function withGraphs(records: RunRecord[]): GraphRecord[] {
  return records.filter((record): record is GraphRecord => !!record.graph);
}

/** Returns the pairs of graphs that Python must match to make a comparison exact. */
export function missingLinks({ routes }: RunData, records: GraphRecord[]): [number, number][] {
  const [first = 0, ...others] = records.map(({ graph }) => graph.drawing);
  const missing = unique(others).filter((other) => other !== first && !routes.link(first, other));
  return missing.map((other) => [first, other]);
}

function assembleSheet(run: RunData, records: GraphRecord[]) {
  const drawings = records.map(({ graph }) => at(run.drawings, graph.drawing));
  const panes = records.map((record, index) => {
    const { pane } = at(drawings, index);
    const summary = joinPresent([run.describe(record), pane.summary], " · ");
    return { ...pane, name: record.key, summary };
  });
  const first = at(records, 0);
  const compared = records.slice(1).map((other) => compare(run, first, other));
  const found = compared.map(({ changes }) => changes);
  const stops = changeStops(found);
  const exact = compared.every((comparison) => comparison.exact);
  const scale = exact ? CHANGES_SCALE : SUMMED_SCALE;
  const marked = stops.length ? changeOverlays(panes, found, scale) : [];
  const notes = unique(compared.flatMap((comparison) => comparison.notes));
  if (compared.length && exact && !stops.length) notes.push("No op differs between these stages.");
  if (drawings.filter(({ compiled }) => compiled).length > 1) notes.push(CONSTANTS);

  const layers = records.map(({ graph }, index) => [
    ...marked.slice(index, index + 1),
    ...graph.layers,
    ...at(drawings, index).layers,
  ]);
  const candidates = [marked[0]?.scale.name, ...records.map(({ graph }) => graph.colourBy)];
  // Graphs side by side have no spare height, and the headlines already say what fell back.
  const leads = drawings.map(({ lead }) =>
    lead && !records[1] ? { ...lead, closed: true } : null,
  );
  const counterparts = records.map((from) => counterpartsOf(run, from, records));
  const sheet: Sheet = { method: "", panes, counterparts, changes: stops, notes, leads };
  return { sheet, layers: shareScales(layers), colourBy: candidates.find(Boolean) ?? null };
}

/** Returns a counterpart table for each record. Each is computed when a click first needs it. */
function counterpartsOf(run: RunData, from: GraphRecord, records: GraphRecord[]): number[][][] {
  const tables = new Map<GraphRecord, number[][]>();
  const count = at(run.drawings, from.graph.drawing).pane.nodes.length;
  const row: number[][][] = [];
  records.forEach((to, index) => {
    const find = () =>
      run.routes.counterparts(from.graph.drawing, to.graph.drawing, count, run.between(from, to));
    Object.defineProperty(row, index, { get: () => getOrCreate(tables, to, find) });
  });
  return row;
}

interface Comparison {
  changes: Change[];
  notes: string[];
  exact: boolean;
}

function compare(run: RunData, first: GraphRecord, other: GraphRecord): Comparison {
  const [from, to] = [first.graph.drawing, other.graph.drawing];
  const both = `${first.key} and ${other.key}`;
  const link = run.routes.link(from, to);
  if (from === to) {
    const exact = at(run.drawings, from).checksums;
    const note = `${both} have the same ops. Their weights are not compared, since the run has no checksums of them.`;
    return { changes: [], notes: exact ? [] : [note], exact };
  }
  if (link?.changes) return { changes: link.changes, notes: link.notes, exact: true };
  const inexact = (note: string): Comparison => ({ changes: [], notes: [note], exact: false });
  if (link) {
    return inexact(link.notes[0] ?? `${both} are unrelated, so their selections do not follow.`);
  }
  const path = run.routes.through(run.between(first, other));
  if (!path) {
    const follows = run.routes.shortest(from, to)
      ? "follow only where that is sure"
      : "do not follow";
    return inexact(`${both} were not matched: no changes are marked, and selections ${follows}.`);
  }
  const note =
    `${both} are compared by way of the stages between them. The marks are what each step ` +
    "changed, even if a later one undid it, on the ops that can be followed to either end.";
  return { ...inexact(note), changes: changesAlong(path) };
}
