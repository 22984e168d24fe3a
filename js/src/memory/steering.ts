/** Zooming and panning the plan, by pointer, keys and buttons. */

import { type Gestures, listen, ZOOM_STEP } from "../gestures";
import type { Frame } from "../storage/frame";
import { h, iconButton } from "../ui/dom";
import { ICONS } from "../ui/icons";
import type { Viewport } from "../viewport";
import type { Plot } from "./plot";

const PAN_STEP = 60;

/** Returns the keys' actions. */
export function steer(
  frame: Frame,
  viewport: Viewport,
  current: () => Plot | undefined,
  pointer: Pick<Gestures, "click" | "hover">,
) {
  const change = <Result>(act: (plot: Plot) => Result) => {
    const plot = current();
    frame.tip();
    viewport.repaint();
    return plot && act(plot);
  };
  const pan = (dx: number, dy: number) =>
    change(({ time, offset }) => [time.pan(dx), offset.pan(dy)].includes(true)) ?? false;
  const zoom = (factor: number, x?: number, y?: number) =>
    change(({ time, offset }) => {
      // Over an axis, only that axis zooms.
      const [onOffsets, onTime] = [x !== undefined && x < time.start, (y ?? 0) > offset.start];
      const onStrip = y !== undefined && y < offset.end;
      if (!onOffsets) time.zoom(factor, x);
      if (!onTime && !onStrip) offset.zoom(factor, y);
    });
  const fit = () => change(({ time, offset }) => [time.fit(), offset.fit()]);
  const [zoomIn, zoomOut] = [() => zoom(ZOOM_STEP), () => zoom(1 / ZOOM_STEP)];
  const moves = { drag: pan, scroll: (dx: number, dy: number) => pan(-dx, -dy), zoom };
  const gestures = { ...pointer, ...moves, leave: () => frame.tip() };
  listen(viewport.canvas, gestures, frame.ownsWheel, frame.signal);
  frame.tools.prepend(
    iconButton("Zoom out", ICONS.zoomOut, zoomOut),
    iconButton("Zoom in", ICONS.zoomIn, zoomIn),
    iconButton("Show the whole arena", ICONS.fit, fit),
    h("span", { class: "ow-divider" }),
  );
  return {
    ...{ "+": zoomIn, "=": zoomIn, "-": zoomOut, f: fit, Home: fit },
    "Shift+ArrowLeft": () => pan(PAN_STEP, 0),
    "Shift+ArrowRight": () => pan(-PAN_STEP, 0),
    "Shift+ArrowUp": () => pan(0, PAN_STEP),
    "Shift+ArrowDown": () => pan(0, -PAN_STEP),
  };
}
