/** What the pointer and the keyboard do on a pane's canvas. */

import { listen, ZOOM_STEP } from "./gestures";
import { type Box, visibleBox } from "./graph";
import type { Pane } from "./pane";
import { onKeys } from "./ui/keys";
import type { Viewer } from "./viewer";
import { Walker } from "./walking";

const KEY_STEP = 60;

export function control(viewer: Viewer, pane: Pane): void {
  const { canvas } = pane.viewport;
  const { ownsWheel, signal } = viewer.options;
  const gestures = {
    click: (x: number, y: number, extend: boolean) => click(viewer, pane, x, y, extend),
    hover: (x: number, y: number) => pane.hover(pane.hit(x, y)),
    leave: () => pane.hover({}),
    drag: (dx: number, dy: number) => pane.steering.steer().drag(dx, dy, pane.scene.frame),
    scroll: (dx: number, dy: number) => pane.steering.steer().scroll(dx, dy, pane.scene.frame),
    zoom: (factor: number, x?: number, y?: number) => viewer.ensemble.zoom(pane, factor, x, y),
  };
  listen(canvas, gestures, ownsWheel, signal);
  onKeys(canvas, {
    ...keys(viewer, pane),
    "Shift+ArrowUp": () => gestures.drag(0, KEY_STEP),
    "Shift+ArrowDown": () => gestures.drag(0, -KEY_STEP),
    "Shift+ArrowLeft": () => gestures.drag(KEY_STEP, 0),
    "Shift+ArrowRight": () => gestures.drag(-KEY_STEP, 0),
  });
}

function click({ selector, ensemble }: Viewer, pane: Pane, x: number, y: number, extend: boolean) {
  const { placed, onChevron, tensor } = pane.hit(x, y);
  if (tensor?.source.node) return selector.choose(pane, [tensor.source.node], tensor);
  const node = placed?.box.node;
  if (placed?.box.plan) {
    // The header of an open group is for asking about it, so only its chevron closes it.
    const toggles = onChevron || !placed.frame;
    if (!node) selector.inspect(pane, placed.box);
    if (toggles) ensemble.setOpen(pane, placed.box, !placed.frame);
    if (!node || onChevron) return;
  }
  const selection = pane.focus.target.nodes;
  const others = extend ? selection.filter((other) => other !== node) : [];
  const removing = extend && others.length < selection.length;
  selector.choose(pane, node && !removing ? [...others, node] : others);
}

function keys(viewer: Viewer, pane: Pane): Record<string, () => unknown> {
  const { selector, ensemble } = viewer;
  const walker = new Walker(pane);
  const go = (box?: Box) => box && selector.visit(pane, box);
  const current = () =>
    pane.focus.subjects[0] && visibleBox(pane.focus.subjects[0], pane.scene.open);
  const depths = [..."123456789"].map((key) => [key, () => ensemble.openTo(Number(key), [pane])]);
  return {
    ...Object.fromEntries(depths),
    ArrowUp: () => go(walker.along("upstream")),
    ArrowDown: () => go(walker.along("downstream")),
    ArrowLeft: () => go(walker.across(-1)),
    ArrowRight: () => go(walker.across(1)),
    Enter() {
      const box = current();
      if (box?.plan) ensemble.setOpen(pane, box, !pane.scene.open.has(box));
    },
    Backspace() {
      const group = current()?.parent;
      if (!group?.parent) return;
      go(group);
      ensemble.setOpen(pane, group, false);
    },
    /** Steps through the tensors that leave the box, and then back to the box itself. */
    t() {
      const { subjects, target } = pane.focus;
      const [source] = subjects;
      if (!source?.node || source.plan) return;
      const result = (target.tensor?.result ?? -1) + 1;
      const tensor = result < source.node.outputs.length ? { source, result } : undefined;
      selector.choose(pane, [source.node], tensor);
    },
    Escape() {
      if (selector.direction) return selector.toggleTrace(selector.direction);
      if (!pane.focus.empty) return selector.choose(pane, []);
      return viewer.element.closest(".ow-full") ? viewer.options.toggleFullscreen() : false;
    },
    "+": () => ensemble.zoom(pane, ZOOM_STEP),
    "=": () => ensemble.zoom(pane, ZOOM_STEP),
    "-": () => ensemble.zoom(pane, 1 / ZOOM_STEP),
    f: () => ensemble.fit([pane]),
    r: () => ensemble.reset(),
    e: () => ensemble.openTo(Infinity, [pane]),
    c: () => ensemble.openTo(0, [pane]),
    z: () => ensemble.frameNeighbours(pane),
    u: () => selector.toggleTrace("upstream"),
    d: () => selector.toggleTrace("downstream"),
    n: () => viewer.toolbar.changes.step(1),
    p: () => viewer.toolbar.changes.step(-1),
    "/": () => viewer.toolbar.search.focus(),
    "?": () => viewer.toolbar.help.toggle(),
  };
}
