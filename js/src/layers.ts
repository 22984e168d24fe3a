/** Values on nodes, and what they come to for each box. */

import { rampColour, type Theme } from "./draw/theme";
import { type Box, type Graph, leaves, type Node } from "./graph";
import { at, clamp, groupBy, remember } from "./util";
import type { Field, Scale, WireLayer } from "./wire";

export interface Mark {
  node: Node;
  /** A number, or the index of a category. Null for a node that was not measured. */
  value: number | null;
  /** Where its texts are in the layer's fields. */
  row: number;
}

export interface Layer extends Pick<WireLayer, "label" | "tooltip" | "column"> {
  scale: Scale;
  fields: Map<string, string[]>;
  byNode: Map<Node, Mark>;
  /** The worst mark of the nodes in each box, at any depth. */
  byBox: Map<Box, Mark>;
  shares: Map<Box, [category: number, share: number][]>;
}

/** The layers that a pane shows. */
export interface Look {
  colour?: Layer;
  /** Those that have a line on each box. */
  written: Layer[];
  /** Those that the tooltip and the panel list. */
  listed: Layer[];
  /** Whether boxes need room for a number. */
  badges: boolean;
}

export function decodeLayer(graph: Graph, scale: Scale, wire: WireLayer): Layer {
  const maps = { byNode: new Map(), byBox: new Map(), shares: new Map() };
  const layer: Layer = { ...wire, scale, fields: new Map(wire.fields), ...maps };
  wire.values.forEach((value, row) => {
    const node = at(graph.nodes, at(wire.nodes, row));
    const mark = { node, value: value === null ? null : Number(value), row };
    layer.byNode.set(node, mark);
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

/** The share of each category among the boxes in a box. */
export function sharesOf(layer: Layer, box: Box): [category: number, share: number][] {
  return remember(layer.shares, box, () => {
    const found = leaves(box).flatMap((leaf) => layer.byBox.get(leaf)?.value ?? []);
    const values = found.length ? found : [layer.byBox.get(box)?.value ?? 0];
    const counted = [...groupBy(values, (value) => value)].sort((a, b) => a[0] - b[0]);
    return counted.map(([value, { length }]) => [value, length / values.length]);
  });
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

/** In about four characters, for a badge. */
export function formatValue(value: number): string {
  const size = Math.abs(value);
  const sign = value < 0 ? "−" : "";
  if (size === Infinity) return `${sign}∞`;
  if (size >= 999.5e12 || (size > 0 && size < 0.01)) {
    return sign + size.toExponential(0).replace("+", "");
  }
  const power = size < 999.5 ? 0 : Math.floor(Math.log10(size / 0.9995) / 3);
  const scaled = size / 1000 ** power;
  const whole = Number.isInteger(scaled) || scaled >= (power ? 9.95 : 99.95);
  return sign + scaled.toFixed(whole ? 0 : scaled < 0.9 ? 2 : 1) + ("kMGT"[power - 1] ?? "");
}

/** A value in words, with its unit. */
export function spell({ categories, unit }: Scale, value: number | null): string {
  if (value === null) return "not measured";
  if (categories) return at(categories, value);
  const number = formatValue(value);
  return unit === "B" ? `${number.replace(/[kMGT]?$/, " $&")}B` : `${number} ${unit}`.trim();
}

export function fieldsOf(layer: Layer, mark: Mark, names: string[]): Field[] {
  const fields = names.map((name): Field => [name, layer.fields.get(name)?.[mark.row] ?? ""]);
  return fields.filter(([, text]) => text);
}

/** The lines that a layer writes on a box. A closed group has those of its worst member. */
export function captionOf(layer: Layer, box: Box): Field[] {
  const mark = layer.byBox.get(box);
  if (!mark || (box.plan && layer.scale.categories && !layer.scale.ranked)) return [];
  if (layer.label.length) return fieldsOf(layer, mark, layer.label);
  return mark.value === null ? [] : [[layer.scale.name, spell(layer.scale, mark.value)]];
}
