/** What the pointer and the keyboard do on a pane's canvas. */

import { onGestures, ZOOM_STEP } from "../../shared/canvas/gestures";
import { onKeys } from "../../shared/ui/keys";
import type { MethodViewer } from "../method-viewer";
import { type Box, visibleBox } from "../model";
import type { Pane } from "../pane";
import { ArrowKeyNavigator } from "./arrow-keys";

const KEY_STEP = 60;

export function bindInput(viewer: MethodViewer, pane: Pane): void {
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
  onKeys(canvas, {
    ...keyActions(viewer, pane),
    "Shift+ArrowUp": () => gestures.drag(0, KEY_STEP),
    "Shift+ArrowDown": () => gestures.drag(0, -KEY_STEP),
    "Shift+ArrowLeft": () => gestures.drag(KEY_STEP, 0),
    "Shift+ArrowRight": () => gestures.drag(-KEY_STEP, 0),
  });
}

function handleClick(
  { selector, paneGroup }: MethodViewer,
  pane: Pane,
  x: number,
  y: number,
  extend: boolean,
) {
  const { placed, onChevron, tensor } = pane.hitTest(x, y);
  if (tensor?.source.node) return selector.select(pane, [tensor.source.node], tensor);
  const node = placed?.box.node;
  if (placed?.box.plan) {
    // The header of an open group is for asking about it, so only its chevron closes it.
    const toggles = onChevron || !placed.layout;
    if (!node) selector.inspect(pane, placed.box);
    if (toggles) paneGroup.setOpen(pane, placed.box, !placed.layout);
    if (!node || onChevron) return;
  }
  const selection = pane.selection.target.nodes;
  const others = extend ? selection.filter((other) => other !== node) : [];
  const removing = extend && others.length < selection.length;
  selector.select(pane, node && !removing ? [...others, node] : others);
}

function keyActions(viewer: MethodViewer, pane: Pane): Record<string, () => unknown> {
  const { selector, paneGroup } = viewer;
  const arrows = new ArrowKeyNavigator(pane);
  const go = (box?: Box) => box && selector.visit(pane, box);
  const current = () =>
    pane.selection.subjects[0] && visibleBox(pane.selection.subjects[0], pane.scene.open);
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
      const box = current();
      if (box?.plan) paneGroup.setOpen(pane, box, !pane.scene.open.has(box));
    },
    Backspace() {
      const group = current()?.parent;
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
    "+": () => paneGroup.zoom(pane, ZOOM_STEP),
    "=": () => paneGroup.zoom(pane, ZOOM_STEP),
    "-": () => paneGroup.zoom(pane, 1 / ZOOM_STEP),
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
