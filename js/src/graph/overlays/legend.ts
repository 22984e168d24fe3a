/** The legend, which says what the colours mean. */

import { at, groupBy, unique } from "../../shared/collections";
import { h } from "../../shared/ui/dom";
import type { Scale } from "../wire";
import { formatValue, type Overlay } from "./overlay";

/** `overlays` has the colouring overlay of each pane. */
export function legendEntries(overlays: Overlay[]): HTMLElement[] {
  const scale = overlays[0]?.scale;
  if (!scale) return [];
  const values = new Set(
    overlays.flatMap(({ byNode }) => [...byNode.values()].map((m) => m.value)),
  );
  const name = h("strong", { title: scale.description }, scale.name);
  const entries = [name];
  const unmarked = entry(h("i", { class: "ow-plain" }), scale.rest);
  if (scale.series) {
    entries.push(...seriesEntries(scale, values));
    if (overlays.some(({ byNode }) => !byNode.size)) entries.push(unmarked);
  } else {
    if (scale.categories) entries.push(...categoryEntries(scale, scale.categories, values));
    else entries.push(rampEntry(scale, values));
    if (scale.rest) entries.push(unmarked);
    const unmeasured = entry(h("i", { class: "ow-unmeasured" }), "not measured");
    if (!scale.rest || values.has(null)) entries.push(unmeasured);
  }
  const notes = unique(overlays.flatMap(({ note }) => note || []));
  return [...entries, ...notes.map((note) => h("span", { class: "ow-layer-note" }, note))];
}

const entry = (...parts: (HTMLElement | string)[]) => h("span", {}, ...parts);

function rampEntry(scale: Scale, values: Set<number | null>): HTMLElement {
  const end = (limit: number, other: number) => {
    const isBeyond = (value: number | null) =>
      value !== null && (value - limit) * (limit - other) > 0;
    if (![...values].some(isBeyond)) return formatValue(scale, limit);
    return `${limit > other ? "≥" : "≤"} ${formatValue(scale, limit)}`;
  };
  const title = "From best to worst. A closed group shows its worst.";
  const bar = h("i", { class: "ow-ramp", title });
  const suffix = scale.log ? ", log scale" : "";
  return entry(end(scale.good, scale.bad), bar, end(scale.bad, scale.good), suffix);
}

function categorySwatch(slot: number): HTMLElement {
  return h("i", { style: `background: var(--ow-${slot})` });
}

/** Returns the entries for partitions. They reuse a few colours, so they share one entry. */
function seriesEntries(scale: Scale, values: Set<number | null>): HTMLElement[] {
  const first = values.has(0)
    ? [entry(categorySwatch(at(scale.slots, 0)), formatValue(scale, 0))]
    : [];
  const slots = unique(scale.slots.filter((_, index) => index && values.has(index)));
  if (!slots.length) return first;
  const peers = h("span", { class: "ow-peers" }, ...slots.map(categorySwatch));
  peers.title = `Colours repeat. A ${scale.series} has its number on its box.`;
  const crossing = entry(h("i", { class: "ow-crossing" }), "tensor crosses a border");
  return [...first, entry(peers, `delegated, by ${scale.series}`), crossing];
}

/** Returns an entry for each colour that is in use. Several categories may share a colour. */
function categoryEntries({ slots }: Scale, names: string[], values: Set<number | null>) {
  const used = [...names.keys()].filter((index) => values.has(index));
  return [...groupBy(used, (index) => at(slots, index))].map(([slot, indices]) => {
    const sharing = indices.map((index) => at(names, index));
    const text = sharing.length > 2 ? `${sharing.length} others` : sharing.join(", ");
    return h("span", { title: sharing.slice(0, 40).join(", ") }, categorySwatch(slot), text);
  });
}
