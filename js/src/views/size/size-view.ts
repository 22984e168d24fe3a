/** The treemap of a file: zooming into groups, and the selection. */

import { hierarchy } from "d3-hierarchy";
import { unique } from "../../shared/collections";
import {
  type FactRow,
  factSection,
  formatBytes,
  formatExactBytes,
  formatPercent,
  rankedSection,
} from "../../shared/frame/sections";
import type { ViewFrame } from "../../shared/frame/view-frame";
import { button, h, icon, iconButton } from "../../shared/ui/dom";
import { ICONS } from "../../shared/ui/icons";
import { onKeys } from "../../shared/ui/keys";
import { type Tile, Treemap } from "./treemap";
import type { WireSize } from "./wire";

const HINT = "Double-click or Enter zooms in, Escape zooms out, and the arrow keys move.";

export function showSize(data: WireSize, frame: ViewFrame): void {
  const { store, signal } = frame;
  const root = hierarchy(data.root).sum((tile) => (tile.children.length ? 0 : tile.bytes));
  const map = new Treemap();
  let top = (frame.kept.zoomed ?? []).reduce((tile, at) => tile.children?.[at] ?? tile, root);
  let chosen: Tile[] = [];
  /** The selection that `chosen` stands for. Several tiles may serve one node. */
  let answered = "";

  const factsOf = ({ data: tile }: Tile): FactRow[] => [
    ["size", formatExactBytes(tile.bytes)],
    ["share", `${formatPercent(tile.bytes, data.total)} of the file`],
    ...tile.facts,
  ];
  const rank = (title: string, tiles: Tile[], name: "name" | "path") => {
    const entry = (t: Tile) => ({ ...t.data, name: t.data[name], choose: () => reveal(t) });
    return rankedSection(title, tiles.map(entry), data.total);
  };

  function show(): void {
    map.mark(chosen);
    const [tile = top] = chosen;
    if (chosen.length > 1) frame.showDetails(map.element, rank("Selected", chosen, "path"));
    else {
      const inside = tile.children ? rank("Inside", tile.children, "name") : false;
      const rows = tile.leaves().sort((a, b) => b.data.bytes - a.data.bytes);
      const largest = tile.height > 1 && rank("Largest", rows.slice(0, 8), "path");
      const hint = !chosen.length && h("section", {}, h("p", { class: "ow-muted" }, HINT));
      frame.showDetails(
        map.element,
        factSection(tile.data.path, factsOf(tile)),
        inside,
        largest,
        hint,
      );
    }
  }

  function draw(): void {
    if (frame.heading.matches(":focus-within")) map.element.focus({ preventScroll: true });
    const trail = top.ancestors().reverse();
    const crumb = (tile: Tile) =>
      button({}, () => zoom(tile), tile !== root && icon(ICONS.into), tile.data.name);
    const { bytes } = top.data;
    const part = bytes < data.total ? ` of ${formatBytes(data.total)}` : "";
    const summary = h("span", { class: "ow-muted" }, formatBytes(bytes) + part);
    frame.heading.replaceChildren(...trail.map(crumb), summary);
    frame.showTooltip();
    map.draw(top);
    map.mark(chosen);
  }

  function zoom(tile: Tile): void {
    top = tile.children ? tile : (tile.parent ?? root);
    const places = top.ancestors().flatMap((t) => t.parent?.children?.indexOf(t) ?? []);
    frame.keep({ zoomed: places.reverse() });
    draw();
    show();
  }

  function choose(tile?: Tile): void {
    chosen = tile ? [tile] : [];
    const rows = tile?.leaves().map((leaf) => leaf.data.nodes) ?? [];
    const methods = rows.flatMap(Object.keys);
    const current = store.get("method");
    const method = methods.includes(current) ? current : (methods[0] ?? current);
    const selected = unique(rows.flatMap((nodes) => nodes[method] ?? []));
    answered = JSON.stringify([method, selected]);
    store.set({ method, selected });
    show();
  }

  function reveal(tile: Tile): void {
    zoom(tile.parent ?? root);
    choose(tile);
  }

  function follow(): void {
    const [method, ids] = [store.get("method"), store.get("selected") ?? []];
    if (answered === JSON.stringify([method, ids])) return;
    answered = JSON.stringify([method, ids]);
    const wanted = new Set(ids);
    const marks = ({ data: { nodes, related } }: Tile) =>
      [nodes, related].some((byMethod) => byMethod[method]?.some((id) => wanted.has(id)));
    chosen = root.leaves().filter(marks);
    const holder = top.ancestors().find((t) => chosen.every((c) => c.ancestors().includes(t)));
    if (holder && holder !== top) zoom(holder);
    else show();
  }

  const step = (by: number) => () => {
    const [tile] = chosen;
    const peers = (tile && tile !== top ? tile.parent : top)?.children ?? [];
    const next = tile && tile !== top ? peers[peers.indexOf(tile) + by] : peers[0];
    if (next) choose(next);
  };
  const zoomIn = () => {
    const [tile] = chosen;
    if (!tile) return step(0)();
    zoom(tile);
    choose(tile.children?.[0] ?? tile);
  };
  const zoomOut = () => (top.parent ? reveal(top) : chosen.length > 0 && choose());
  onKeys(map.element, {
    ...{ ArrowRight: step(1), ArrowDown: step(1), ArrowLeft: step(-1), ArrowUp: step(-1) },
    ...{ Enter: zoomIn, Escape: zoomOut, Backspace: zoomOut, Home: () => zoom(root) },
  });
  const { element } = map;
  element.ariaLabel = `Treemap of ${data.root.name}. ${HINT}`;
  element.addEventListener("mousedown", (event) => {
    // Left alone, the notebook would scroll the cell into view.
    event.preventDefault();
    event.stopPropagation();
    element.focus({ preventScroll: true });
  });
  element.addEventListener("click", (event) => choose(map.tileAt(event)));
  element.addEventListener("dblclick", (event) => zoom(map.tileAt(event) ?? top));
  element.addEventListener("pointerleave", () => frame.showTooltip());
  element.addEventListener("pointermove", (event) => {
    const [tile, { x, y }] = [map.tileAt(event), element.getBoundingClientRect()];
    const lines = tile && [tile.data.path, ...factsOf(tile).map((fact) => fact.join(": "))];
    frame.showTooltip(lines, event.clientX - x, event.clientY - y);
  });

  frame.tools.prepend(
    iconButton("Zoom out", ICONS.zoomOut, () => zoom(top.parent ?? root)),
    iconButton("Zoom in", ICONS.zoomIn, () => zoom(chosen[0] ?? top.children?.[0] ?? top)),
    iconButton("Show the whole file", ICONS.fit, () => zoom(root)),
    h("span", { class: "ow-divider" }),
  );
  const empty = h("p", { class: "ow-message" }, "The table has no bytes to draw.");
  frame.stage.append(root.children ? element : empty);
  frame.showLegend(data.legend, data.notes);
  const observer = new ResizeObserver(draw);
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
  draw();
  store.watch(["method", "selected"], follow, signal);
}
