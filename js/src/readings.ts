/** What a box says of a layer. A closed group must not pass off its worst member as itself. */

import { type Box, leaves } from "./graph";
import { fieldsOf, isPeer, type Layer, sharesOf, spell } from "./layers";
import { brief } from "./numerals";
import { at, count } from "./util";
import type { Field, Scale } from "./wire";

/** The layers whose values add up. */
export const COSTS = ["Parameter bytes", "Multiplies", "Time", "Cycles"];

const extreme = ({ good, bad }: Scale) => (bad > good ? "max" : "min");

/** A layer's value for a box, with its unit: `3 ms`, or for a group `max 3 ms` or `2 removed`. */
export function readingOf(layer: Layer, box: Box): string {
  const { scale } = layer;
  const value = layer.byBox.get(box)?.value ?? null;
  const text = spell(scale, value);
  if (!box.plan || value === null) return text;
  if (!scale.categories) return `${extreme(scale)} ${text}`;
  const shares = sharesOf(layer, box);
  if (isPeer(scale, value)) return shares.length > 1 ? count(shares.length, scale.series) : text;
  const [, , members] = at(shares, 0);
  return /^\d/.test(text) ? `${text} ×${members}` : `${members} ${text}`;
}

/** The texts that a box's badge may have, the fullest first. */
export function badgesOf(layer: Layer | undefined, box: Box): string[] {
  const value = layer?.byBox.get(box)?.value ?? null;
  if (!layer || value === null) return [];
  const { scale } = layer;
  if (!scale.categories) {
    const number = brief(value, scale.digits, scale.unit);
    return [box.plan ? `${extreme(scale)} ${number}` : number];
  }
  if (!box.plan || !scale.ranked) return [];
  if (isPeer(scale, value)) return [readingOf(layer, box).replace(/.* #/, "#")];
  return [readingOf(layer, box), `${at(sharesOf(layer, box), 0)[2]}`];
}

/** The lines that a layer writes on a box. */
export function captionOf(layer: Layer, box: Box): Field[] {
  const mark = layer.byBox.get(box);
  if (!mark || (box.plan && layer.scale.categories && !layer.scale.ranked)) return [];
  if (!layer.label.length) {
    return mark.value === null ? [] : [[layer.scale.name, readingOf(layer, box)]];
  }
  const fields = fieldsOf(layer, mark, layer.label);
  return box.plan ? fields.map(([label, text]) => [`${label} of worst`, text]) : fields;
}

/** What one of `COSTS` comes to in a group, or nothing if that is zero. */
export function totalOf({ scale, byNode }: Layer, group: Box): string {
  const values = leaves(group).flatMap(({ node }) => (node && byNode.get(node)) ?? []);
  const sum = values.reduce((total, { value }) => total + (value ?? 0), 0);
  const gaps = values.some(({ value }) => value === null);
  return sum ? `${gaps ? "≥ " : ""}${spell(scale, sum)} in all` : "";
}
