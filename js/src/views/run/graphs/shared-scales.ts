/** Gives overlays of the same name one scale, so that a value has the same colour in every pane. */

import type { Scale, WireOverlays } from "../../../graph/wire";
import { at, groupBy } from "../../../shared/collections";
import type { ScaledOverlay } from "../wire";

/** The palette's grey, which categories share once the colours have run out. */
const OTHER = 9;

export function shareScales(panes: ScaledOverlay[][]): WireOverlays {
  // Overlays whose numbers mean different things get separate scales, and so separate names.
  const alike = groupBy(panes.flat(), ({ scale: s }) =>
    JSON.stringify([s.name, !s.categories, s.log, s.unit, s.good < s.bad]),
  );
  const shared = new Map<ScaledOverlay, Scale>();
  const scales: Scale[] = [];
  for (const group of alike.values()) {
    const scale = merge(group.map((entry) => entry.scale));
    const stem = scale.name;
    for (let n = 2; scales.some(({ name }) => name === scale.name); n++) {
      scale.name = `${stem} #${n}`;
    }
    scales.push(scale);
    for (const entry of group) shared.set(entry, scale);
  }
  const relabel = (entry: ScaledOverlay) => {
    const { name, categories } = shared.get(entry) as Scale;
    const places = new Map(categories?.map((category, place) => [category, place]));
    const moved = entry.scale.categories?.map((category) => places.get(category) ?? null);
    const { values } = entry.layer;
    const value = (old: number | string | null) => moved?.[Number(old ?? -1)] ?? null;
    return { ...entry.layer, name, values: moved ? values.map(value) : values };
  };
  return { scales, sheets: [panes.map((layers) => layers.map(relabel))] };
}

function merge(scales: Scale[]): Scale {
  const first = at(scales, 0);
  if (!first.categories) {
    const ends = scales.flatMap(({ good, bad }) => [good, bad]);
    const [low, high] = [Math.min(...ends), Math.max(...ends)];
    const digits = Math.max(...scales.map((scale) => scale.digits));
    const [good, bad] = first.good < first.bad ? [low, high] : [high, low];
    return { ...first, good, bad, digits };
  }
  const slots = new Map<string, number>();
  const used = new Set<number>();
  for (const scale of scales) {
    scale.categories?.forEach((category, place) => {
      if (slots.has(category)) return;
      let slot = at(scale.slots, place);
      if (!scale.series && slot !== OTHER && used.has(slot)) {
        slot = 0;
        while (slot < OTHER && used.has(slot)) slot++;
      }
      slots.set(category, slot);
      used.add(slot);
    });
  }
  return { ...first, categories: [...slots.keys()], slots: [...slots.values()] };
}
