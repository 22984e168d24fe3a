/** What the pointer and the keyboard do on a pane's canvas. */

import { onGestures, panAndZoomKeys } from "../../shared/canvas/gestures";
import { unique } from "../../shared/collections";
import type { Rect } from "../../shared/geometry";
import { type KeyActions, onKeys } from "../../shared/ui/keys";
import type { MethodViewer } from "../method-viewer";
import { type Box, visibleBox } from "../model";
import type { GraphPane } from "../pane";
import { type Direction, neighbours } from "../selection/tracing";

export function bindInput(viewer: MethodViewer, pane: GraphPane): void {
  const { canvas } = pane.surface;
  const { ownsWheel, signal } = viewer.options;
  const gestures = {
    click: (x: number, y: number, extend: boolean) => handleClick(viewer, pane, x, y, extend),
    hover: (x: number, y: number) => pane.hover(pane.hitTest(x, y)),
    leave: () => pane.hover({}),
    drag: (dx: number, dy: number) => pane.navigator.userCamera().drag(dx, dy, pane.scene.layout),
    scroll: (dx: number, dy: number) =>
      pane.navigator.userCamera().scroll(dx, dy, pane.scene.layout),
    zoom: (factor: number, x?: number, y?: number) => viewer.paneGroup.zoom(pane, factor, x, y),
  };
  onGestures(canvas, gestures, ownsWheel, signal);
  onKeys(canvas, { ...keyActions(viewer, pane), ...panAndZoomKeys(gestures.drag, gestures.zoom) });
}

function handleClick(viewer: MethodViewer, pane: GraphPane, x: number, y: number, extend: boolean) {
  const { selector, paneGroup } = viewer;
  const { placed, onChevron, tensor } = pane.hitTest(x, y);
  if (tensor?.source.node) return selector.select(pane, [tensor.source.node], tensor);
  const node = placed?.box.node;
  if (placed?.box.plan) {
    // A click on an open group's header shows its details. Only the chevron closes the group.
    const toggles = onChevron || !placed.layout;
    if (!node) selector.inspect(pane, placed.box);
    if (toggles) paneGroup.setOpen(pane, placed.box, !placed.layout);
    if (!node || onChevron) return;
  }
  const kept = extend ? pane.selection.target.nodes : [];
  if (node && !kept.includes(node)) return selector.select(pane, [...kept, node]);
  const others = kept.filter((other) => other !== node);
  selector.select(pane, others);
}

function keyActions(viewer: MethodViewer, pane: GraphPane): KeyActions {
  const { selector, paneGroup } = viewer;
  const arrows = new ArrowKeyNavigator(pane);
  const go = (box?: Box) => box && selector.visit(pane, box);

  const depths = [..."123456789"].map((key) => [
    key,
    () => paneGroup.openToDepth(Number(key), [pane]),
  ]);
  return {
    ...Object.fromEntries(depths),
    ArrowUp: () => go(arrows.followEdge("upstream")),
    ArrowDown: () => go(arrows.followEdge("downstream")),
    ArrowLeft: () => go(arrows.moveSideways(-1)),
    ArrowRight: () => go(arrows.moveSideways(1)),
    Enter() {
      const box = arrows.current();
      if (box?.plan) paneGroup.setOpen(pane, box, !pane.scene.open.has(box));
    },
    Backspace() {
      const group = arrows.current()?.parent;
      if (!group?.parent) return;
      go(group);
      paneGroup.setOpen(pane, group, false);
    },
    /** Steps through the tensors that leave the box, and then back to the box itself. */
    t() {
      const { subjects, target } = pane.selection;
      const [source] = subjects;
      if (!source?.node || source.plan) return;
      const result = (target.tensor?.result ?? -1) + 1;
      const tensor = result < source.node.outputs.length ? { source, result } : undefined;
      selector.select(pane, [source.node], tensor);
    },
    Escape() {
      if (selector.direction) return selector.toggleTrace(selector.direction);
      if (!pane.selection.empty) return selector.select(pane, []);
      return viewer.element.closest(".ow-full") ? viewer.options.toggleFullscreen() : false;
    },

    f: () => paneGroup.fit([pane]),
    r: () => paneGroup.reset(),
    e: () => paneGroup.openToDepth(Infinity, [pane]),
    c: () => paneGroup.openToDepth(0, [pane]),
    z: () => paneGroup.zoomToNeighbours(pane),
    u: () => selector.toggleTrace("upstream"),
    d: () => selector.toggleTrace("downstream"),
    n: () => viewer.toolbar.changes.step(1),
    p: () => viewer.toolbar.changes.step(-1),
    "/": () => viewer.toolbar.search.focus(),
    "?": () => viewer.toolbar.help.toggle(),
  };
}

/** Finds the box that an arrow key moves the selection to. */
class ArrowKeyNavigator {
  /** The boxes that the last step could have led to, from left to right. */
  #choices: Box[] = [];

  constructor(private readonly pane: GraphPane) {}

  /** Returns the nearest box along an edge. Downstream of an open group is its first child. */
  followEdge(direction: Direction): Box | undefined {
    const { scene } = this.pane;
    const from = this.current();
    if (!from) return this.#firstVisible();
    if (scene.open.has(from) && direction === "downstream") return this.#firstInside(from);
    const here = scene.locate(from);
    const next = unique(neighbours(from, direction).map((box) => visibleBox(box, scene.open)));
    const placed = next.map((box) => ({ ...scene.locate(box), box }));
    this.#choices = placed.toSorted((a, b) => a.x - b.x || a.y - b.y).map(({ box }) => box);
    return nearest(placed, here)?.box;
  }

  /** Returns another branch of the last step, or else the next box to one side. */
  moveSideways(side: 1 | -1): Box | undefined {
    const { scene } = this.pane;
    const from = this.current();
    if (!from) return this.#firstVisible();
    const choices = this.#choices;
    const index = choices.indexOf(from);
    if (index >= 0 && choices.length > 1) return choices.at((index + side) % choices.length);
    const here = scene.locate(from);
    const row = scene.closedWithin({ ...here, x: 0, width: scene.layout.width });
    const beside = row.filter(({ x }) => (side > 0 ? x >= here.x + here.width : x <= here.x - 1));
    return nearest(beside, here)?.box;
  }

  /** Returns the selected box, or the closed group that hides it. */
  current(): Box | undefined {
    const [subject] = this.pane.selection.subjects;
    return subject && visibleBox(subject, this.pane.scene.open);
  }

  #firstInside(group: Box): Box | undefined {
    const [first] = group.children;
    return first && this.pane.scene.open.has(first) ? this.#firstInside(first) : first;
  }

  #firstVisible(): Box | undefined {
    const { scene, camera } = this.pane;
    const shown = scene.closedWithin(camera.area);
    return shown.sort((a, b) => a.y - b.y || a.x - b.x)[0]?.box ?? this.#firstInside(scene.root);
  }
}

function nearest<T extends Rect>(rects: T[], to: Rect): T | undefined {
  const distance = ({ x, y, width }: Rect) =>
    Math.abs(y - to.y) + Math.abs(x + width / 2 - to.x - to.width / 2) / 4;
  return rects.toSorted((a, b) => distance(a) - distance(b))[0];
}
