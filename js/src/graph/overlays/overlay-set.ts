/** The layers of one sheet. Each is decoded when it is first shown. */

import { at, getOrCreate, unique } from "../../shared/collections";
import type { Graph } from "../model";
import type { Scale, WireOverlay } from "../wire";
import { decodeOverlay, type Overlay, type ShownOverlays } from "./overlay";

export class OverlaySet {
  readonly scales: Scale[];
  readonly #decoded = new Map<string, Overlay>();

  constructor(
    private readonly graphs: Graph[],
    scales: Scale[],
    private readonly wires: WireOverlay[][],
  ) {
    const names = new Set(wires.flat().map((wire) => wire.name));
    this.scales = scales.filter((scale) => names.has(scale.name));
  }

  scale(name: string | null): Scale | undefined {
    return this.scales.find((scale) => scale.name === name);
  }

  /** The layer that colours this sheet. If the one chosen is another method's, its changes do. */
  colourOverlayName(name: string | null): string | null {
    return name && ((this.scale(name) ?? this.scale("Changes"))?.name ?? null);
  }

  /** A pane that lacks a layer which others have gets an empty one, and so shows its gaps. */
  overlay(pane: number, name: string | null): Overlay | undefined {
    const scale = this.scale(name);
    if (!scale) return undefined;
    return getOrCreate(this.#decoded, `${pane} ${name}`, () => {
      const empty = { nodes: [], values: [], fields: [], label: [], tooltip: [], column: null };
      const wire = at(this.wires, pane).find((overlay) => overlay.name === name);
      return decodeOverlay(at(this.graphs, pane), scale, wire ?? { name: scale.name, ...empty });
    });
  }

  shownIn(pane: number, colourBy: string | null, shown: string[]): ShownOverlays {
    const colour = this.overlay(pane, this.colourOverlayName(colourBy));
    const ticked = shown.flatMap((name) => this.overlay(pane, name) ?? []);
    const badges = !!colour && !colour.scale.categories;
    // The badge says the number already.
    const written = ticked.filter(
      (overlay) => overlay !== colour || !badges || overlay.label.length,
    );
    // Why an op fell back is worth telling whatever the colours show.
    const own = (this.wires[pane] ?? []).flatMap(({ name }) =>
      this.scale(name)?.series ? (this.overlay(pane, name) ?? []) : [],
    );
    return { colour, written, listed: unique([...(colour ? [colour] : []), ...ticked, ...own]) };
  }

  /** The fields of the user's layers that several panes have, and so can be synced by. */
  get syncFields(): [overlay: string, field: string][] {
    const added = this.wires.flat().filter((wire) => wire.column !== null);
    const all = added.flatMap(({ name, fields }) => fields.map(([f]) => JSON.stringify([name, f])));
    const shared = all.filter((field, index) => all.indexOf(field) !== index);
    return unique(shared).map((field) => JSON.parse(field));
  }
}
