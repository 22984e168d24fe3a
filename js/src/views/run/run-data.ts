/** The records, graphs and errors of a run that the browser has received so far. */

import { joinPresent } from "../../shared/collections";
import { MatchRoutes, type Stage } from "./graphs/match-routes";
import type { Failure, RunPart, RunRecord, WireGraph } from "./wire";

export class RunData {
  readonly records: RunRecord[] = [];
  readonly drawings: WireGraph[] = [];
  readonly errors: Failure[] = [];
  readonly routes = new MatchRoutes();

  add(part: RunPart): void {
    this.records.push(...part.records);
    this.drawings.push(...part.drawings);
    this.errors.push(...part.errors);
    for (const link of part.links) this.routes.add(link);
  }

  /** Returns the records with these keys, in the run's order. */
  named(keys: (string | null)[]): RunRecord[] {
    return this.records.filter((record) => keys.includes(record.key));
  }

  /** Returns a record's kind, unless its name includes that, and what it is measured against. */
  describe({ name, kind, reference }: RunRecord): string {
    const against = this.records[reference ?? -1];
    const kindNote = !name.toLowerCase().includes(kind) && kind;
    return joinPresent([kindNote, against && `measured against ${against.key}`], " · ");
  }

  /** Returns the stages with graphs from one record to another, or none if their models differ. */
  between(one: RunRecord, other: RunRecord): Stage[] {
    if (one.model !== other.model) return [];
    const ends = [one, other].map((record) => this.records.indexOf(record));
    return this.records
      .slice(Math.min(...ends), Math.max(...ends) + 1)
      .flatMap(({ model, graph, key }) =>
        graph && model === one.model ? { drawing: graph.drawing, name: key } : [],
      );
  }
}

export function failedLenses(record: RunRecord): string[] {
  const failed = record.sections.filter(({ blocks }) => blocks.some((b) => b.type === "failure"));
  return failed.map(({ lens }) => lens);
}

/** Returns the lenses of some records, in an order that agrees with each record's. */
export function lensesOf(records: RunRecord[]): string[] {
  const lenses: string[] = [];
  for (const { sections } of records) {
    let place = 0;
    for (const { lens } of sections) {
      if (!lenses.includes(lens)) lenses.splice(place, 0, lens);
      place = lenses.indexOf(lens) + 1;
    }
  }
  return lenses;
}

/** Turns a lens's name into a heading: `layer_accuracy` becomes "Layer accuracy". */
export function lensTitle(lens: string): string {
  return lens.charAt(0).toUpperCase() + lens.slice(1).replaceAll("_", " ");
}
