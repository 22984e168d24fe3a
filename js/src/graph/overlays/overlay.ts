/** Values on nodes, and what they come to for each box. */

import { at, clamp, getOrCreate, groupBy } from "../../shared/collections";
import { formatBrief, formatExact, withUnit } from "../../shared/numbers";
import { rampColour, type Theme } from "../../shared/theme";
import { type Box, type Graph, type GraphNode, leaves } from "../model";
import type { Field, Scale, WireOverlay } from "../wire";

export interface NodeValue {
  node: GraphNode;
  /** A number, or the index of a category. Null for a node that was not measured. */
  value: number | null;
  /** Where its texts are in the layer's fields. */
  row: number;
}

export interface Overlay extends Pick<WireOverlay, "label" | "tooltip" | "column" | "note"> {
  scale: Scale;
  fields: Map<string, string[]>;
  byNode: Map<GraphNode, NodeValue>;
  /** The worst mark of the nodes in each box, at any depth. */
  byBox: Map<Box, NodeValue>;
  shares: Map<Box, CategoryShare[]>;
}

/** How many of the boxes in a box have a category, and what part of them all that is. */
export type CategoryShare = [category: number, share: number, count: number];

/** The layers that a pane shows. */
export interface ShownOverlays {
  colour?: Overlay;
  /** Those that have a line on each box. */
  written: Overlay[];
  /** Those that the tooltip and the panel list. */
  listed: Overlay[];
}

export function decodeOverlay(graph: Graph, scale: Scale, wire: WireOverlay): Overlay {
  const maps = { byNode: new Map(), byBox: new Map(), shares: new Map() };
  const overlay: Overlay = { ...wire, scale, fields: new Map(wire.fields), ...maps };
  wire.values.forEach((value, row) => {
    const node = at(graph.nodes, at(wire.nodes, row));
    const mark = { node, value: value === null ? null : Number(value), row };
    overlay.byNode.set(node, mark);
    // A portable quantizer is often folded into a delegated op, which must not pass for portable.
    if (scale.series && node.box?.node !== node) return;
    for (
      let box = node.box;
      box && isWorse(scale, mark, overlay.byBox.get(box));
      box = box.parent
    ) {
      overlay.byBox.set(box, mark);
    }
  });
  return overlay;
}

function isWorse(scale: Scale, mark: NodeValue, other: NodeValue | undefined): boolean {
  if (!other) return true;
  if (mark.value === null) return false;
  if (other.value === null) return true;
  const lowIsBad = scale.categories || scale.bad < scale.good;
  return lowIsBad ? mark.value < other.value : mark.value > other.value;
}

/** The categories in a box. Ops that have none count too, so shares may not add up to 1. */
export function categoryShares(overlay: Overlay, box: Box): CategoryShare[] {
  return getOrCreate(overlay.shares, box, () => {
    const inside = leaves(box);
    const found = inside.flatMap((leaf) => overlay.byBox.get(leaf)?.value ?? []);
    // A delegate is a node itself, and may be worse than any op inside.
    const worst = overlay.byBox.get(box)?.value ?? 0;
    const values = found.includes(worst) ? found : [worst, ...found];
    const all = Math.max(values.length, found.length ? box.ops : 0);
    const counted = [...groupBy(values, (value) => value)].sort((a, b) => a[0] - b[0]);
    return counted.map(([value, { length }]) => [value, length / all, length]);
  });
}

/** Whether a value is one of a numbered series, of which no member is worse than another. */
export function isSeriesMember({ series }: Scale, value: number | null | undefined): boolean {
  return !!series && !!value;
}

/** 0 at the good end of the scale and 1 at the bad end. */
export function severity({ good, bad, log }: Scale, value: number): number {
  const bend = (number: number) => (log ? Math.log(Math.max(number, 0)) : number);
  return clamp((bend(value) - bend(good)) / (bend(bad) - bend(good)), 0, 1);
}

const STEPS = 255;
const ramps = new WeakMap<Theme, string[]>();

export function colourOf(theme: Theme, scale: Scale, value: number): string {
  if (scale.categories) return at(theme.categories, at(scale.slots, value));
  // Mixing a colour for every box in every frame would cost more than painting it.
  const ramp = getOrCreate(ramps, theme, () =>
    Array.from({ length: STEPS + 1 }, (_, step) => rampColour(theme, step / STEPS)),
  );
  return at(ramp, Math.round(severity(scale, value) * STEPS));
}

/** A value in words, with its unit. */
export function formatValue({ categories, unit, digits }: Scale, value: number | null): string {
  if (value === null) return "not measured";
  return categories ? at(categories, value) : withUnit(formatBrief(value, digits, unit), unit);
}

/** The same with all its digits, for where there is room. */
export function formatExactValue(scale: Scale, value: number | null): string {
  if (value === null || scale.categories) return formatValue(scale, value);
  return withUnit(formatExact(value), scale.unit);
}

export function fieldsOf(overlay: Overlay, mark: NodeValue, names: string[]): Field[] {
  const fields = names.map((name): Field => [name, overlay.fields.get(name)?.[mark.row] ?? ""]);
  return fields.filter(([, text]) => text);
}
