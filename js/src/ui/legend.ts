/** Says what the colours mean. */

import { type Layer, spell } from "../layers";
import { at } from "../util";
import type { Scale } from "../wire";
import { h } from "./dom";

/** `layers` are the panes' parts of the layer that colours them. */
export function legend(layers: Layer[]): HTMLElement[] {
  const scale = layers[0]?.scale;
  if (!scale) return [];
  const values = new Set(layers.flatMap(({ byNode }) => [...byNode.values()].map((m) => m.value)));
  return [
    h("strong", { title: scale.description }, scale.name),
    ...(scale.categories ? categories(scale, scale.categories, values) : [ramp(scale, values)]),
    ...(scale.rest ? [entry(h("i", { class: "ow-plain" }), scale.rest)] : []),
    ...(!scale.rest || values.has(null)
      ? [entry(h("i", { class: "ow-unmeasured" }), "not measured")]
      : []),
  ];
}

function entry(...parts: (HTMLElement | string)[]): HTMLElement {
  return h("span", {}, ...parts);
}

function ramp(scale: Scale, values: Set<number | null>): HTMLElement {
  const end = (limit: number, other: number) => {
    const beyond = [...values].some(
      (value) => value !== null && (value - limit) * (limit - other) > 0,
    );
    return `${beyond ? (limit > other ? "≥ " : "≤ ") : ""}${spell(scale, limit)}`;
  };
  const title = "From best to worst. A closed group shows its worst.";
  const bar = h("i", { class: "ow-ramp", title });
  return entry(
    end(scale.good, scale.bad),
    bar,
    end(scale.bad, scale.good),
    scale.log ? ", log scale" : "",
  );
}

function categories({ slots }: Scale, names: string[], values: Set<number | null>): HTMLElement[] {
  const bySlot = new Map<number, string[]>();
  names.forEach((name, index) => {
    if (!values.has(index)) return;
    const sharing = bySlot.get(at(slots, index)) ?? [];
    sharing.push(name);
    bySlot.set(at(slots, index), sharing);
  });
  return [...bySlot].map(([slot, sharing]) => {
    const swatch = h("i");
    swatch.style.background = `var(--ow-${slot})`;
    const element = entry(
      swatch,
      sharing.length > 2 ? `${sharing.length} others` : sharing.join(", "),
    );
    element.title = sharing.slice(0, 40).join(", ");
    return element;
  });
}
