/** The size view: it zooms the treemap into groups, and handles selection and input. */

import { hierarchy } from "d3-hierarchy";
import { focusOnPress } from "../../shared/canvas/gestures";
import { unique } from "../../shared/collections";
import { type FactRow, factSection, noteSection, sizeSection } from "../../shared/frame/sections";
import type { ViewFrame } from "../../shared/frame/view-frame";
import { formatBytes, formatExactBytes, formatPercent } from "../../shared/numbers";
import { button, h, ICONS, icon, iconButton, muted } from "../../shared/ui/dom";
import { listKeys, onKeys } from "../../shared/ui/keys";
import { watchSize } from "../../shared/widget/lifecycle";
import type { StorageTraits } from "../size-and-memory";
import styles from "./styles.css";
import { type Tile, Treemap } from "./treemap";
import type { WireSize } from "./wire";

const HINT = "Double-click or Enter zooms in, Escape zooms out, and the arrow keys move.";

export function showSize(data: WireSize, frame: ViewFrame<StorageTraits>): void {
  const { store, signal } = frame;
  const root = hierarchy(data.root).sum((tile) => (tile.children.length ? 0 : tile.bytes));
  const map = new Treemap();
  let top = root;
  for (const index of store.get("_state").zoomed ?? []) top = top.children?.[index] ?? top;
  let chosen: Tile[] = [];

  const factsOf = ({ data: tile }: Tile): FactRow[] => [
    ["size", formatExactBytes(tile.bytes)],
    ["share", `${formatPercent(tile.bytes, data.total)} of the file`],
    ...tile.facts,
  ];
  const rank = (title: string, tiles: Tile[], name: "name" | "path") => {
    const entry = (t: Tile) => ({ ...t.data, name: t.data[name], choose: () => reveal(t) });
    return sizeSection(title, tiles.map(entry), data.total);
  };

  function show(): void {
    map.mark(chosen);
    const [tile = top] = chosen;
    if (chosen.length > 1) {
      frame.showDetails(map.element, rank("Selected", chosen, "path"));
      return;
    }
    const largest = tile.leaves().sort((a, b) => b.data.bytes - a.data.bytes);
    frame.showDetails(
      map.element,
      factSection(tile.data.path, factsOf(tile)),
      !!tile.children && rank("Inside", tile.children, "name"),
      tile.height > 1 && rank("Largest", largest.slice(0, 8), "path"),
      !chosen.length && noteSection(HINT),
    );
  }

  function draw(): void {
    if (frame.heading.matches(":focus-within")) map.element.focus({ preventScroll: true });
    const trail = top.ancestors().reverse();
    const crumb = (tile: Tile) =>
      button({}, () => zoom(tile), tile !== root && icon(ICONS.into), tile.data.name);
    const { bytes } = top.data;
    const part = bytes < data.total ? ` of ${formatBytes(data.total)}` : "";
    const summary = muted(formatBytes(bytes) + part);
    frame.heading.replaceChildren(...trail.map(crumb), summary);
    frame.hideTooltip();
    map.draw(top);
    map.mark(chosen);
  }

  function zoom(tile: Tile): void {
    top = tile.children ? tile : (tile.parent ?? root);
    const places = top.ancestors().flatMap((t) => t.parent?.children?.indexOf(t) ?? []);
    store.saveState({ zoomed: places.reverse() });
    draw();
    show();
  }

  function choose(tile?: Tile): void {
    chosen = tile ? [tile] : [];
    const rows = tile?.leaves().map((leaf) => leaf.data.nodes) ?? [];
    const methods = rows.flatMap(Object.keys);
    const current = store.get("method");
    const method = methods.includes(current) ? current : (methods[0] ?? current);
    frame.select(method, unique(rows.flatMap((nodes) => nodes[method] ?? [])));
    show();
  }

  function reveal(tile: Tile): void {
    zoom(tile.parent ?? root);
    choose(tile);
  }

  function showSelection(method: string, ids: string[]): void {
    const wanted = new Set(ids);
    const marks = ({ data: { nodes, related } }: Tile) =>
      [nodes, related].some((byMethod) => byMethod[method]?.some((id) => wanted.has(id)));
    chosen = root.leaves().filter(marks);
    const holder = top.ancestors().find((t) => chosen.every((c) => c.ancestors().includes(t)));
    if (holder && holder !== top) zoom(holder);
    else show();
  }

  function step(by: number): void {
    const [tile] = chosen;
    let next = top.children?.[0];
    if (tile && tile !== top) {
      const siblings = tile.parent?.children ?? [];
      next = siblings[siblings.indexOf(tile) + by];
    }
    if (next) choose(next);
  }
  const zoomIn = () => {
    const [tile] = chosen;
    if (!tile) return step(0);
    zoom(tile);
    choose(tile.children?.[0] ?? tile);
  };
  const zoomOut = () => (top.parent ? reveal(top) : chosen.length > 0 && choose());
  onKeys(map.element, {
    ...listKeys(step),
    Enter: zoomIn,
    Escape: zoomOut,
    Backspace: zoomOut,
    Home: () => zoom(root),
  });
  const { element } = map;
  element.ariaLabel = `Treemap of ${data.root.name}. ${HINT}`;
  focusOnPress(element);
  element.addEventListener("click", (event) => choose(map.tileAt(event)));
  element.addEventListener("dblclick", (event) => zoom(map.tileAt(event) ?? top));
  element.addEventListener("pointerleave", () => frame.hideTooltip());
  element.addEventListener("pointermove", (event) => {
    const tile = map.tileAt(event);
    const { x, y } = element.getBoundingClientRect();
    if (tile)
      frame.showTooltip(event.clientX - x, event.clientY - y, tile.data.path, factsOf(tile));
    else frame.hideTooltip();
  });

  frame.tools.prepend(
    iconButton("Zoom out", ICONS.zoomOut, () => zoom(top.parent ?? root)),
    iconButton("Zoom in", ICONS.zoomIn, () => zoom(chosen[0] ?? top.children?.[0] ?? top)),
    iconButton("Show the whole file", ICONS.fit, () => zoom(root)),
    h("span", { class: "ow-divider" }),
  );
  const empty = h("p", { class: "ow-message" }, "The table has no bytes to draw.");
  frame.stage.append(h("style", {}, styles), root.children ? element : empty);
  frame.showLegend(data.legend, data.notes);
  watchSize(element, draw, signal);
  draw();
  frame.watchSelection(showSelection);
}
