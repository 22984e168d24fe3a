/** Puts together what the graph viewer draws, for one record or for several. */

import type { Sheet, WireOverlays } from "../../../graph/wire";
import { at, getOrCreate, unique } from "../../../shared/collections";
import type { RunData } from "../run-data";
import type { Change, RunRecord } from "../wire";
import { changeOverlays, changeStops, changesAlong } from "./changes";
import { shareScales } from "./shared-scales";

const CONSTANTS =
  "A run keeps no weights of a .pte, so its constants are not compared. diff_table compares two .pte files.";

export type GraphRecord = RunRecord & { graph: NonNullable<RunRecord["graph"]> };

export function withGraphs(records: RunRecord[]): GraphRecord[] {
  return records.filter((record): record is GraphRecord => !!record.graph);
}

/** The pairs of graphs that a comparison would be more exact for having matched. */
export function missingLinks({ routes }: RunData, records: GraphRecord[]): [number, number][] {
  const [first = 0, ...others] = records.map(({ graph }) => graph.drawing);
  const missing = unique(others).filter((other) => other !== first && !routes.link(first, other));
  return missing.map((other) => [first, other]);
}

export interface AssembledSheet {
  sheet: Sheet;
  layers: WireOverlays;
  colourBy: string | null;
}

export function assembleSheet(run: RunData, records: GraphRecord[]): AssembledSheet {
  const drawings = records.map(({ graph }) => at(run.drawings, graph.drawing));
  const panes = records.map((record, index) => {
    const { pane } = at(drawings, index);
    const summary = [run.describe(record), pane.summary].filter(Boolean).join(" · ");
    return { ...pane, name: record.key, summary };
  });
  const first = at(records, 0);
  const compared = records.slice(1).map((other) => compare(run, first, other));
  const found = compared.map(({ changes }) => changes);
  const stops = changeStops(found);
  const exact = compared.every((comparison) => comparison.exact);
  const marked = stops.length ? changeOverlays(panes, found, !exact) : [];
  const notes = unique(compared.flatMap((comparison) => comparison.notes));
  if (compared.length && exact && !stops.length) notes.push("No op differs between these stages.");
  if (drawings.filter(({ compiled }) => compiled).length > 1) notes.push(CONSTANTS);

  const layers = records.map(({ graph }, index) => [
    ...marked.slice(index, index + 1),
    ...graph.layers,
    ...at(drawings, index).layers,
  ]);
  const candidates = [marked[0]?.scale.name, ...records.map(({ graph }) => graph.colourBy)];
  // Graphs side by side have no height to spare, and what fell back is a headline number.
  const leads = drawings.map(({ lead }) =>
    lead && !records[1] ? { ...lead, closed: true } : null,
  );
  const counterparts = records.map((from) => counterpartsOf(run, from, records));
  return {
    sheet: { method: "", panes, counterparts, changes: stops, notes, leads },
    layers: shareScales(layers),
    colourBy: candidates.find(Boolean) ?? null,
  };
}

/** Each table is worked out at the first click that needs it, since there is one for each pair. */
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
  const unsure = (note: string, changes: Change[] = []) => ({
    changes,
    notes: [note],
    exact: false,
  });
  if (link) {
    return unsure(link.notes[0] ?? `${both} are unrelated, so their selections do not follow.`);
  }
  const path = run.routes.through(run.between(first, other));
  if (!path) {
    const follows = run.routes.shortest(from, to)
      ? "follow only where that is sure"
      : "do not follow";
    return unsure(`${both} were not matched: no changes are marked, and selections ${follows}.`);
  }
  return unsure(
    `${both} are compared by way of the stages between them. The marks are what each step ` +
      "changed, even if a later one undid it, on the ops that can be followed to either end.",
    changesAlong(path),
  );
}
