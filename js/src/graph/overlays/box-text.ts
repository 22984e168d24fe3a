/** The texts that an overlay puts on a box. A group's text says that it is of its worst member. */

import { at } from "../../shared/collections";
import { formatBrief, pluralize } from "../../shared/numbers";
import { type Box, leaves } from "../model";
import type { Field, Scale } from "../wire";
import { categoryShares, fieldsOf, formatValue, isSeriesMember, type Overlay } from "./overlay";

/** The overlays whose values can be summed over a group. */
export const COST_OVERLAYS = ["Parameter bytes", "Multiplies", "Time", "Cycles"];

const worstLabel = ({ good, bad }: Scale) => (bad > good ? "max" : "min");

/** Returns a box's value with its unit: `3 ms`, or for a group `max 3 ms` or `2 removed`. */
export function boxValueText(overlay: Overlay, box: Box): string {
  const { scale } = overlay;
  const value = overlay.byBox.get(box)?.value ?? null;
  const text = formatValue(scale, value);
  if (!box.plan || value === null) return text;
  if (!scale.categories) return `${worstLabel(scale)} ${text}`;
  const shares = categoryShares(overlay, box);
  if (isSeriesMember(scale, value))
    return shares.length > 1 ? pluralize(shares.length, scale.series) : text;
  const [, , members] = at(shares, 0);
  return /^\d/.test(text) ? `${text} ×${members}` : `${members} ${text}`;
}

/** Returns the texts that a box's badge may have, the longest first. */
export function badgeTexts(overlay: Overlay | undefined, box: Box): string[] {
  const value = overlay?.byBox.get(box)?.value ?? null;
  if (!overlay || value === null) return [];
  const { scale } = overlay;
  if (!scale.categories) {
    const number = formatBrief(value, scale.digits, scale.unit);
    return [box.plan ? `${worstLabel(scale)} ${number}` : number];
  }
  if (!box.plan || !scale.ranked) return [];
  if (isSeriesMember(scale, value)) return [boxValueText(overlay, box).replace(/.* #/, "#")];
  return [boxValueText(overlay, box), `${at(categoryShares(overlay, box), 0)[2]}`];
}

/** Returns the lines that an overlay writes on a box. */
export function captionLines(overlay: Overlay, box: Box): Field[] {
  const nodeValue = overlay.byBox.get(box);
  if (!nodeValue || (box.plan && overlay.scale.categories && !overlay.scale.ranked)) return [];
  if (!overlay.label.length) {
    return nodeValue.value === null ? [] : [[overlay.scale.name, boxValueText(overlay, box)]];
  }
  const fields = fieldsOf(overlay, nodeValue, overlay.label);
  return box.plan ? fields.map(([label, text]) => [`${label} of worst`, text]) : fields;
}

/** Returns the sum of one of `COST_OVERLAYS` over a group, or an empty text if it is zero. */
export function groupTotalText({ scale, byNode }: Overlay, group: Box): string {
  const values = leaves(group).flatMap(({ node }) => (node && byNode.get(node)) ?? []);
  const sum = values.reduce((total, { value }) => total + (value ?? 0), 0);
  const gaps = values.some(({ value }) => value === null);
  return sum ? `${gaps ? "≥ " : ""}${formatValue(scale, sum)} in all` : "";
}
