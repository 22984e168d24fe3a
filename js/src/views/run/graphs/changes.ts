/** Marks how graphs differ from the first one, as `_views/graph/compare/changes.py` does. */

import type { Scale, Sheet, WirePane } from "../../../graph/wire";
import { at, groupBy, unique } from "../../../shared/collections";
import type { Change, ScaledOverlay } from "../wire";
import { followNode, reversePath, type Step } from "./match-routes";

const KINDS = ["removed", "added", "changed", "fused", "not compared"];
export const CHANGES_SCALE: Scale = {
  name: "Changes",
  description: "How each stage differs from the first",
  rest: "unchanged",
  categories: KINDS,
  slots: [5, 2, 1, 0, 6],
  ranked: true,
  unit: "",
  good: 0,
  bad: 1,
  log: false,
  digits: 3,
  series: "",
};
/** The scale for changes that are summed over steps. One step may undo another, or lose an op. */
export const SUMMED_SCALE: Scale = {
  ...CHANGES_SCALE,
  name: "Changes on the way",
  description: "What each step between the stages changed",
  rest: "no change known",
};

/** Returns the changes of every step of a path, mapped to the nodes of its first and last graph. */
export function changesAlong(path: Step[]): Change[] {
  return path.flatMap((hop, step) => {
    const [earlier, later] = [reversePath(path.slice(0, step)), path.slice(step + 1)];
    return (hop.changes ?? []).flatMap(([kind, before, after, detail]): Change[] => {
      const first = before === null ? null : (followNode(earlier, before) ?? null);
      const last = after === null ? null : (followNode(later, after) ?? null);
      const text = `${detail} (in ${hop.name})`.trim();
      return first === null && last === null ? [] : [[kind, first, last, text]];
    });
  });
}

/** Returns an overlay for each pane, given the changes from the first pane to each other pane. */
export function changeOverlays(panes: WirePane[], found: Change[][], scale: Scale) {
  const first = found.flatMap((changes, index) => {
    const prefix = found.length > 1 ? `${at(panes, index + 1).name}: ` : "";
    return changes.map(
      (c): ChangeMark => ({ node: c[1], kind: c[0], text: prefix + describeChange(c) }),
    );
  });
  const others = found.map((changes) =>
    changes.map((change): ChangeMark => {
      const [kind, before, node] = change;
      const taken = kind === "fused" && at(panes, 0).nodes[before ?? -1]?.[0];
      return { node, kind, text: taken ? `took in ${taken}` : describeChange(change) };
    }),
  );
  return [first, ...others].map((marks) => toOverlay(marks, scale));
}

/** Returns the pane and node of each stop of "Next change", in the first stage's program order. */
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

interface ChangeMark {
  node: number | null;
  kind: string;
  text: string;
}

function describeChange([kind, , , detail]: Change): string {
  if (kind === "changed" || kind === "not compared" || !detail) return detail || kind;
  return kind === "fused" ? `fused ${detail}` : `${kind}: ${detail}`;
}

function toOverlay(marks: ChangeMark[], scale: Scale): ScaledOverlay {
  const byNode = groupBy(marks, (mark) => mark.node);
  const nodes = [...byNode.keys()].filter((node) => node !== null).sort((a, b) => a - b);
  const groups = nodes.map((node) => byNode.get(node) ?? []);
  const values = groups.map((group) => Math.min(...group.map(({ kind }) => KINDS.indexOf(kind))));
  const texts = groups.map((group) => unique(group.map(({ text }) => text)).join("; "));
  const { name } = scale;
  const shown = { label: [], tooltip: [name], column: null };
  return { scale, layer: { name, nodes, values, fields: [[name, texts]], ...shown } };
}
