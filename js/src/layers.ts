/** Values on nodes, and what they come to for each box. */

import { rampColour, type Theme } from "./draw/theme";
import { type Box, type Graph, leaves, type Node } from "./graph";
import { brief, inFull, withUnit } from "./numerals";
import { at, clamp, groupBy, remember } from "./util";
import type { Field, Scale, WireLayer } from "./wire";

export interface Mark {
  node: Node;
  /** A number, or the index of a category. Null for a node that was not measured. */
  value: number | null;
  /** Where its texts are in the layer's fields. */
  row: number;
}

export interface Layer extends Pick<WireLayer, "label" | "tooltip" | "column" | "note"> {
  scale: Scale;
  fields: Map<string, string[]>;
  byNode: Map<Node, Mark>;
  /** The worst mark of the nodes in each box, at any depth. */
  byBox: Map<Box, Mark>;
  shares: Map<Box, Share[]>;
}

/** How many of the boxes in a box have a category, and what part of them all that is. */
export type Share = [category: number, share: number, count: number];

/** The layers that a pane shows. */
export interface Look {
  colour?: Layer;
  /** Those that have a line on each box. */
  written: Layer[];
  /** Those that the tooltip and the panel list. */
  listed: Layer[];
}

export function decodeLayer(graph: Graph, scale: Scale, wire: WireLayer): Layer {
  const maps = { byNode: new Map(), byBox: new Map(), shares: new Map() };
  const layer: Layer = { ...wire, scale, fields: new Map(wire.fields), ...maps };
  wire.values.forEach((value, row) => {
    const node = at(graph.nodes, at(wire.nodes, row));
    const mark = { node, value: value === null ? null : Number(value), row };
    layer.byNode.set(node, mark);
    // A portable quantizer is often folded into a delegated op, which must not pass for portable.
    if (scale.series && node.box?.node !== node) return;
    for (let box = node.box; box && isWorse(scale, mark, layer.byBox.get(box)); box = box.parent) {
      layer.byBox.set(box, mark);
    }
  });
  return layer;
}

function isWorse(scale: Scale, mark: Mark, other: Mark | undefined): boolean {
  if (!other) return true;
  if (mark.value === null) return false;
  if (other.value === null) return true;
  const lowIsBad = scale.categories || scale.bad < scale.good;
  return lowIsBad ? mark.value < other.value : mark.value > other.value;
}

/** The categories in a box. Ops that have none count too, so shares may not add up to 1. */
export function sharesOf(layer: Layer, box: Box): Share[] {
  return remember(layer.shares, box, () => {
    const inside = leaves(box);
    const found = inside.flatMap((leaf) => layer.byBox.get(leaf)?.value ?? []);
    // A delegate is a node itself, and may be worse than any op inside.
    const worst = layer.byBox.get(box)?.value ?? 0;
    const values = found.includes(worst) ? found : [worst, ...found];
    const all = Math.max(values.length, found.length ? box.ops : 0);
    const counted = [...groupBy(values, (value) => value)].sort((a, b) => a[0] - b[0]);
    return counted.map(([value, { length }]) => [value, length / all, length]);
  });
}

/** Whether a value is one of a numbered series, of which no member is worse than another. */
export function isPeer({ series }: Scale, value: number | null | undefined): boolean {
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
  const ramp = remember(ramps, theme, () =>
    Array.from({ length: STEPS + 1 }, (_, step) => rampColour(theme, step / STEPS)),
  );
  return at(ramp, Math.round(severity(scale, value) * STEPS));
}

/** A value in words, with its unit. */
export function spell({ categories, unit, digits }: Scale, value: number | null): string {
  if (value === null) return "not measured";
  return categories ? at(categories, value) : withUnit(brief(value, digits, unit), unit);
}

/** The same with all its digits, for where there is room. */
export function spellOut(scale: Scale, value: number | null): string {
  if (value === null || scale.categories) return spell(scale, value);
  return withUnit(inFull(value), scale.unit);
}

export function fieldsOf(layer: Layer, mark: Mark, names: string[]): Field[] {
  const fields = names.map((name): Field => [name, layer.fields.get(name)?.[mark.row] ?? ""]);
  return fields.filter(([, text]) => text);
}
