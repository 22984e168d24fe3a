/** Says what the colours mean. */

import { at, unique } from "../../shared/collections";
import { h } from "../../shared/ui/dom";
import type { Scale } from "../wire";
import { formatValue, type Overlay } from "./overlay";

/** `layers` are the panes' parts of the layer that colours them. */
export function legendEntries(overlays: Overlay[]): HTMLElement[] {
  const scale = overlays[0]?.scale;
  if (!scale) return [];
  const values = new Set(
    overlays.flatMap(({ byNode }) => [...byNode.values()].map((m) => m.value)),
  );
  const name = h("strong", { title: scale.description }, scale.name);
  const unmarked = entry(h("i", { class: "ow-plain" }), scale.rest);
  const notes = unique(overlays.flatMap(({ note }) => note || [])).map((note) =>
    h("span", { class: "ow-layer-note" }, note),
  );
  if (scale.series) {
    const bare = overlays.some(({ byNode }) => !byNode.size);
    return [name, ...seriesEntries(scale, values), ...(bare ? [unmarked] : []), ...notes];
  }
  return [
    name,
    ...(scale.categories
      ? categoryEntries(scale, scale.categories, values)
      : [rampEntry(scale, values)]),
    ...(scale.rest ? [unmarked] : []),
    ...(!scale.rest || values.has(null)
      ? [entry(h("i", { class: "ow-unmeasured" }), "not measured")]
      : []),
    ...notes,
  ];
}

function entry(...parts: (HTMLElement | string)[]): HTMLElement {
  return h("span", {}, ...parts);
}

function rampEntry(scale: Scale, values: Set<number | null>): HTMLElement {
  const end = (limit: number, other: number) => {
    const beyond = [...values].some(
      (value) => value !== null && (value - limit) * (limit - other) > 0,
    );
    return `${beyond ? (limit > other ? "≥ " : "≤ ") : ""}${formatValue(scale, limit)}`;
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

function categorySwatch(slot: number): HTMLElement {
  const element = h("i");
  element.style.background = `var(--ow-${slot})`;
  return element;
}

/** Dozens of partitions share a few colours, so they share an entry too. */
function seriesEntries(scale: Scale, values: Set<number | null>): HTMLElement[] {
  const first = values.has(0)
    ? [entry(categorySwatch(at(scale.slots, 0)), formatValue(scale, 0))]
    : [];
  const slots = unique(scale.slots.filter((_, index) => index && values.has(index)));
  if (!slots.length) return first;
  const peers = h("span", { class: "ow-peers" }, ...slots.map(categorySwatch));
  peers.title = `Colours repeat. A ${scale.series} has its number on its box.`;
  return [
    ...first,
    entry(peers, `delegated, by ${scale.series}`),
    entry(h("i", { class: "ow-crossing" }), "tensor crosses a border"),
  ];
}

function categoryEntries(
  { slots }: Scale,
  names: string[],
  values: Set<number | null>,
): HTMLElement[] {
  const bySlot = new Map<number, string[]>();
  names.forEach((name, index) => {
    if (!values.has(index)) return;
    const sharing = bySlot.get(at(slots, index)) ?? [];
    sharing.push(name);
    bySlot.set(at(slots, index), sharing);
  });
  return [...bySlot].map(([slot, sharing]) => {
    const element = entry(
      categorySwatch(slot),
      sharing.length > 2 ? `${sharing.length} others` : sharing.join(", "),
    );
    element.title = sharing.slice(0, 40).join(", ");
    return element;
  });
}
