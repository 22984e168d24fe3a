/** An overlay gives values to nodes, such as SQNR or time. The UI and Python call it a layer. */

import { at, getOrCreate, groupBy, unique } from "../../shared/collections";
import { clamp } from "../../shared/geometry";
import { formatBrief, formatDetailed, withUnit } from "../../shared/numbers";
import { rampColour, type Theme } from "../../shared/theme";
import { type Box, type Graph, type GraphNode, leaves } from "../model";
import type { Field, Scale, WireOverlay } from "../wire";

export interface NodeValue {
  node: GraphNode;
  /** A number, or the index of a category. Null for a node that was not measured. */
  value: number | null;
  /** The index of the node's texts in each of the overlay's fields. */
  row: number;
}

export interface Overlay extends Pick<WireOverlay, "label" | "tooltip" | "column" | "note"> {
  scale: Scale;
  fields: Map<string, string[]>;
  byNode: Map<GraphNode, NodeValue>;
  /** The worst value among the nodes in each box, at any depth. */
  byBox: Map<Box, NodeValue>;
  shares: Map<Box, CategoryShare[]>;
}

/** A category, the fraction of a box's ops that have it, and their number. */
export type CategoryShare = [category: number, share: number, count: number];

/** The overlays that a pane shows. */
export interface ShownOverlays {
  colour?: Overlay;
  /** The overlays that write a line on each box. */
  captioned: Overlay[];
  /** The overlays that the tooltip and the details panel list. */
  listed: Overlay[];
}

export function decodeOverlay(graph: Graph, scale: Scale, wire: WireOverlay): Overlay {
  const maps = { byNode: new Map(), byBox: new Map(), shares: new Map() };
  const overlay: Overlay = { ...wire, scale, fields: new Map(wire.fields), ...maps };
  wire.values.forEach((value, row) => {
    const node = at(graph.nodes, at(wire.nodes, row));
    const nodeValue = { node, value: value === null ? null : Number(value), row };
    overlay.byNode.set(node, nodeValue);
    // A portable quantizer is often folded into a delegated op, and must not mark it as portable.
    if (scale.series && node.box?.node !== node) return;
    for (
      let box = node.box;
      box && isWorse(scale, nodeValue, overlay.byBox.get(box));
      box = box.parent
    ) {
      overlay.byBox.set(box, nodeValue);
    }
  });
  return overlay;
}

function isWorse(scale: Scale, nodeValue: NodeValue, other: NodeValue | undefined): boolean {
  if (!other) return true;
  if (nodeValue.value === null) return false;
  if (other.value === null) return true;
  const lowIsBad = scale.categories || scale.bad < scale.good;
  return lowIsBad ? nodeValue.value < other.value : nodeValue.value > other.value;
}

/** Returns the categories in a box. Ops without one count too, so shares may sum to under 1. */
export function categoryShares(overlay: Overlay, box: Box): CategoryShare[] {
  return getOrCreate(overlay.shares, box, () => {
    const inside = leaves(box);
    const found = inside.flatMap((leaf) => overlay.byBox.get(leaf)?.value ?? []);
    // A delegate is also a node, whose category may be worse than that of any op inside it.
    const worst = overlay.byBox.get(box)?.value ?? 0;
    const values = found.includes(worst) ? found : [worst, ...found];
    const all = Math.max(values.length, found.length ? box.ops : 0);
    const counted = [...groupBy(values, (value) => value)].sort((a, b) => a[0] - b[0]);
    return counted.map(([value, { length }]) => [value, length / all, length]);
  });
}

/** Returns whether a value is in a numbered series, such as partitions, and so has no rank. */
export function isSeriesMember({ series }: Scale, value: number | null | undefined): boolean {
  return !!series && !!value;
}

/** Maps a value to the range from 0, at the good end of the scale, to 1, at the bad end. */
export function severity({ good, bad, log }: Scale, value: number): number {
  const transform = (number: number) => (log ? Math.log(Math.max(number, 0)) : number);
  return clamp((transform(value) - transform(good)) / (transform(bad) - transform(good)), 0, 1);
}

const STEPS = 255;
const ramps = new WeakMap<Theme, string[]>();

export function colourOf(theme: Theme, scale: Scale, value: number): string {
  if (scale.categories) return at(theme.categories, at(scale.slots, value));
  // The ramp is cached, because mixing a colour takes longer than painting a box.
  const ramp = getOrCreate(ramps, theme, () =>
    Array.from({ length: STEPS + 1 }, (_, step) => rampColour(theme, step / STEPS)),
  );
  return at(ramp, Math.round(severity(scale, value) * STEPS));
}

/** Formats a value briefly, with its unit. */
export function formatValue({ categories, unit, digits }: Scale, value: number | null): string {
  if (value === null) return "not measured";
  return categories ? at(categories, value) : withUnit(formatBrief(value, digits, unit), unit);
}

/** Formats a value as its badge does, except that a count or an id keeps all its digits. */
export function formatPanelValue(scale: Scale, value: number | null): string {
  if (value === null || scale.categories || !Number.isInteger(value))
    return formatValue(scale, value);
  return withUnit(formatDetailed(value), scale.unit);
}

export function fieldsOf(overlay: Overlay, nodeValue: NodeValue, names: string[]): Field[] {
  const fields = names.map(
    (name): Field => [name, overlay.fields.get(name)?.[nodeValue.row] ?? ""],
  );
  return fields.filter(([, text]) => text);
}

/** The overlays whose nodes "Next change" visits. The second is of a run's records. */
const CHANGE_OVERLAYS = ["Changes", "Changes on the way"];

/** The overlays of all the panes of one method. Each is decoded when it is first shown. */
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

  /** Returns `name` if this method has that overlay, and otherwise "Changes" if it has that. */
  colourOverlayName(name: string | null): string | null {
    return name && ((this.scale(name) ?? this.scale("Changes"))?.name ?? null);
  }

  /** A pane that lacks an overlay of other panes gets an empty one, so it shows "not measured". */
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
    // The colouring overlay needs no line of its own if the badge already shows its number.
    const written = ticked.filter(
      (overlay) => overlay !== colour || !badges || overlay.label.length,
    );
    // What changed, and why an op fell back, are listed whichever overlay gives the colours.
    const own = (wanted: (name: string) => unknown) =>
      (this.wires[pane] ?? []).flatMap(({ name }) =>
        wanted(name) ? this.overlay(pane, name) : [],
      );
    const changes = own((name) => CHANGE_OVERLAYS.includes(name));
    const reasons = own((name) => this.scale(name)?.series);
    const listed = unique([...changes, colour, ...ticked, ...reasons]).filter(
      (o) => o !== undefined,
    );
    return { colour, captioned: written, listed };
  }

  /** The fields of the user's overlays that several panes have. Panes can be synced by these. */
  get syncFields(): [overlay: string, field: string][] {
    const added = this.wires.flat().filter((wire) => wire.column !== null);
    const all = added.flatMap(({ name, fields }) => fields.map(([f]) => JSON.stringify([name, f])));
    const shared = all.filter((field, index) => all.indexOf(field) !== index);
    return unique(shared).map((field) => JSON.parse(field));
  }
}
