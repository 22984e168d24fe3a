/** The layers of one sheet. Each is decoded when it is first shown. */

import type { Graph } from "./graph";
import { decodeLayer, type Layer, type Look } from "./layers";
import { at, remember, unique } from "./util";
import type { Scale, WireLayer } from "./wire";

export class Catalogue {
  readonly scales: Scale[];
  readonly #decoded = new Map<string, Layer>();

  constructor(
    private readonly graphs: Graph[],
    scales: Scale[],
    private readonly wires: WireLayer[][],
  ) {
    const names = new Set(wires.flat().map((wire) => wire.name));
    this.scales = scales.filter((scale) => names.has(scale.name));
  }

  scale(name: string | null): Scale | undefined {
    return this.scales.find((scale) => scale.name === name);
  }

  /** The layer that colours this sheet. If the one chosen is another method's, its changes do. */
  colouring(name: string | null): string | null {
    return name && ((this.scale(name) ?? this.scale("Changes"))?.name ?? null);
  }

  /** A pane that lacks a layer which others have gets an empty one, and so shows its gaps. */
  layer(pane: number, name: string | null): Layer | undefined {
    const scale = this.scale(name);
    if (!scale) return undefined;
    return remember(this.#decoded, `${pane} ${name}`, () => {
      const empty = { nodes: [], values: [], fields: [], label: [], tooltip: [], column: null };
      const wire = at(this.wires, pane).find((layer) => layer.name === name);
      return decodeLayer(at(this.graphs, pane), scale, wire ?? { name: scale.name, ...empty });
    });
  }

  look(pane: number, colourBy: string | null, shown: string[]): Look {
    const colour = this.layer(pane, this.colouring(colourBy));
    const ticked = shown.flatMap((name) => this.layer(pane, name) ?? []);
    const badges = !!colour && !colour.scale.categories;
    // The badge says the number already.
    const written = ticked.filter((layer) => layer !== colour || !badges || layer.label.length);
    // Why an op fell back is worth telling whatever the colours show.
    const own = (this.wires[pane] ?? []).flatMap(({ name }) =>
      this.scale(name)?.series ? (this.layer(pane, name) ?? []) : [],
    );
    return { colour, written, listed: unique([...(colour ? [colour] : []), ...ticked, ...own]) };
  }

  /** The fields of the user's layers that several panes have, and so can be synced by. */
  get fields(): [layer: string, field: string][] {
    const added = this.wires.flat().filter((wire) => wire.column !== null);
    const all = added.flatMap(({ name, fields }) => fields.map(([f]) => JSON.stringify([name, f])));
    const shared = all.filter((field, index) => all.indexOf(field) !== index);
    return unique(shared).map((field) => JSON.parse(field));
  }
}
