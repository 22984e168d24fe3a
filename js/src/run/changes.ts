/** Marks how some graphs differ from the first, as `_views/changes.py` does for a CompareView. */

import { at, groupBy, unique } from "../util";
import type { Scale, Sheet, WirePane } from "../wire";
import { follow, reversed, type Step } from "./routes";
import type { Change, Colouring } from "./wire";

const KINDS = ["removed", "added", "changed", "fused", "not compared"];
const SCALE: Scale = {
  ...{ name: "Changes", description: "How each stage differs from the first", rest: "unchanged" },
  ...{ categories: KINDS, slots: [5, 2, 1, 0, 6], ranked: true },
  ...{ unit: "", good: 0, bad: 1, log: false, digits: 3, series: "" },
};
/** A sum of steps is no diff: one step may undo another, and an op may be lost on the way. */
const SUMMED: Scale = {
  ...SCALE,
  name: "Changes on the way",
  description: "What each step between the stages changed",
  rest: "no change known",
};

/** The changes of each step of a path, on the nodes at its two ends. */
export function changesAlong(path: Step[]): Change[] {
  return path.flatMap((hop, step) => {
    const [earlier, later] = [reversed(path.slice(0, step)), path.slice(step + 1)];
    return (hop.changes ?? []).flatMap(([kind, before, after, detail]): Change[] => {
      const first = before === null ? null : (follow(earlier, before) ?? null);
      const last = after === null ? null : (follow(later, after) ?? null);
      const told = `${detail} (in ${hop.name})`.trim();
      return first === null && last === null ? [] : [[kind, first, last, told]];
    });
  });
}

/** A layer for each pane, given the changes that lead to each pane after the first. */
export function changeLayers(panes: WirePane[], found: Change[][], summed: boolean): Colouring[] {
  const scale = summed ? SUMMED : SCALE;
  const first = found.flatMap((changes, index) => {
    const prefix = found.length > 1 ? `${at(panes, index + 1).name}: ` : "";
    return changes.map((c): Mark => ({ node: c[1], kind: c[0], text: prefix + words(c) }));
  });
  const others = found.map((changes) =>
    changes.map((change): Mark => {
      const [kind, before, node] = change;
      const taken = kind === "fused" && at(panes, 0).nodes[before ?? -1]?.[0];
      return { node, kind, text: taken ? `took in ${taken}` : words(change) };
    }),
  );
  return [first, ...others].map((marks) => layerOf(marks, scale));
}

/** The pane and node of each stop of "Next change", in the first stage's program order. */
export function changeStops(found: Change[][]): Sheet["changes"] {
  const stops = new Map<string, { place: number; pane: number; node: number }>();
  found.forEach((changes, index) => {
    let place = -1; // An added node comes after the change that is listed before it.
    for (const [, before, after] of changes) {
      place = before ?? place;
      const [pane, node] = before === null ? [index + 1, after] : [0, before];
      if (node !== null) stops.set(`${pane} ${node}`, { place, pane, node });
    }
  });
  return [...stops.values()]
    .sort((a, b) => a.place - b.place || a.pane - b.pane || a.node - b.node)
    .map(({ pane, node }) => [pane, node]);
}

interface Mark {
  node: number | null;
  kind: string;
  text: string;
}

function words([kind, , , detail]: Change): string {
  if (kind === "changed" || kind === "not compared" || !detail) return detail || kind;
  return kind === "fused" ? `fused ${detail}` : `${kind}: ${detail}`;
}

function layerOf(marks: Mark[], scale: Scale): Colouring {
  const byNode = groupBy(marks, (mark) => mark.node);
  const nodes = [...byNode.keys()].filter((node) => node !== null).sort((a, b) => a - b);
  const groups = nodes.map((node) => byNode.get(node) ?? []);
  const values = groups.map((group) => Math.min(...group.map(({ kind }) => KINDS.indexOf(kind))));
  const texts = groups.map((group) => unique(group.map(({ text }) => text)).join("; "));
  const { name } = scale;
  const shown = { label: [], tooltip: [name], column: null };
  return { scale, layer: { name, nodes, values, fields: [[name, texts]], ...shown } };
}
