/** What the pointer, the wheel and the keys do on the canvas. */

import { onGestures, ZOOM_STEP } from "../../shared/canvas/gestures";
import { clamp } from "../../shared/collections";
import { onKeys } from "../../shared/ui/keys";
import { OVERVIEW, TOP } from "./scene";
import { endOf, startOf } from "./spans/tracks";
import type { Timeline } from "./timeline";
import type { Interval } from "./wire";

const PAN_STEP = 60;

type DragMode = "overview" | "range" | "scrollbar" | "pan";
export type TimelineActions = ReturnType<typeof timelineActions>;

/** The actions that keys and buttons share. */
export function timelineActions(timeline: Timeline) {
  const { scene } = timeline;
  const move =
    <Arguments extends unknown[], Result>(act: (...given: Arguments) => Result) =>
    (...given: Arguments) => {
      timeline.moved();
      return act(...given);
    };
  const toggle = move((ids: number[]) => {
    const open = ids.some((id) => !scene.closed.has(id));
    for (const id of ids) open ? scene.closed.add(id) : scene.closed.delete(id);
    scene.layOut();
  });
  return {
    pan: move((dx: number, dy: number) =>
      [dx !== 0 && scene.axis.pan(dx), scene.scrollBy(-dy)].includes(true),
    ),
    zoom: move((factor: number, x?: number) => scene.axis.zoom(factor, x)),
    frame: move((stretch: Interval, margin?: number) => scene.axis.frame(stretch, margin)),
    fit: move(() => scene.axis.fit()),
    toggle,
    toggleAll: () => toggle(scene.tracks.map(({ id }) => id)),
  };
}

export function bindPointer(
  timeline: Timeline,
  { pan, zoom, frame: show, toggle }: TimelineActions,
): void {
  const { scene, frame, surface, details } = timeline;
  const [{ canvas }, { signal }] = [surface, frame];
  let press = { mode: "pan" as DragMode, x: 0, time: 0, ranging: false };
  const modeAt = (x: number, y: number, shift = false): DragMode => {
    if (y < OVERVIEW) return "overview";
    if (y < TOP || shift) return "range";
    return x > scene.axis.end && scene.contentHeight > scene.visibleHeight ? "scrollbar" : "pan";
  };
  const timeAt = (x: number) => clamp(scene.axis.toValue(x), scene.axis.low, scene.axis.high);
  const centre = (x: number) => {
    const { start, end, low, high, whole } = scene.axis;
    const middle = ((x - start) / (end - start)) * whole;
    show([middle - (high - low) / 2, middle + (high - low) / 2], 0);
  };
  const drag = (dx: number, dy: number) => {
    press.x += dx;
    if (press.mode === "pan") pan(dx, dy);
    else if (press.mode === "scrollbar") pan(0, (-dy * scene.contentHeight) / scene.visibleHeight);
    else if (press.mode === "overview") centre(press.x);
    else {
      const time = timeAt(press.x);
      scene.range = [Math.min(time, press.time), Math.max(time, press.time)];
      press.ranging = true;
      pan(0, 0);
    }
  };
  const click = (x: number, y: number) => {
    const [mode, line] = [modeAt(x, y), scene.lineAt(y)];
    if (mode === "overview") centre(x);
    else if (mode === "range") timeline.setRange();
    else if (mode === "scrollbar")
      pan(
        0,
        scene.scroll +
          scene.visibleHeight / 2 -
          ((y - TOP) / scene.visibleHeight) * scene.contentHeight,
      );
    else if (line && !line.row) toggle([line.track.id]);
    else timeline.select(scene.spanAt(x, y));
  };
  const hover = (x: number, y: number) => {
    const [mode, line] = [modeAt(x, y), scene.lineAt(y)];
    const span = mode === "pan" ? scene.spanAt(x, y) : undefined;
    const cursors = { overview: "ew-resize", range: "col-resize", scrollbar: "default" };
    canvas.style.cursor =
      mode !== "pan" ? cursors[mode] : span || (line && !line.row) ? "pointer" : "";
    frame.showTooltip(span && details.tooltipLines(span), x, y);
  };
  const scroll = (dx: number, dy: number) => pan(-dx, -dy);
  const leave = () => frame.showTooltip();
  onGestures(canvas, { click, hover, leave, drag, scroll, zoom }, frame.ownsWheel, signal);

  const onDown = ({ offsetX: x, offsetY: y, shiftKey }: PointerEvent) => {
    press = { mode: modeAt(x, y, shiftKey), x, time: timeAt(x), ranging: false };
  };
  const onUp = () => {
    if (press.ranging) timeline.setRange(scene.range);
    press.ranging = false;
  };
  const onDouble = ({ offsetX, offsetY }: MouseEvent) => {
    const span = scene.spanAt(offsetX, offsetY);
    if (span) show([startOf(span), endOf(span)], 0.1);
  };
  canvas.addEventListener("pointerdown", onDown, { signal });
  canvas.addEventListener("lostpointercapture", onUp, { signal });
  canvas.addEventListener("dblclick", onDouble, { signal });
}

/** `more` has the keys of the search. */
export function bindKeys(
  timeline: Timeline,
  moves: TimelineActions,
  more: Record<string, () => unknown>,
): void {
  const [{ scene }, { pan, zoom, frame, fit, toggle, toggleAll }] = [timeline, moves];
  const walk = (across: number, down: number) => () =>
    timeline.revealAndSelect(scene.neighbour(scene.current, across, down));
  const selected = (): Interval | undefined =>
    scene.current && [startOf(scene.current), endOf(scene.current)];
  const zoomBy = (factor: number) => () => {
    const [[start, end] = [Number.NaN, 0], { axis }] = [selected(), scene];
    const middle = (start + end) / 2;
    zoom(factor, middle >= axis.low && middle <= axis.high ? axis.toPixel(middle) : undefined);
  };
  const [zoomIn, zoomOut] = [zoomBy(ZOOM_STEP), zoomBy(1 / ZOOM_STEP)];
  const [left, right] = [() => void pan(PAN_STEP, 0), () => void pan(-PAN_STEP, 0)];
  onKeys(timeline.surface.canvas, {
    ...more,
    ...{ "+": zoomIn, "=": zoomIn, w: zoomIn, "-": zoomOut, s: zoomOut, f: fit, Home: fit },
    ...{ a: left, d: right, "Shift+ArrowLeft": left, "Shift+ArrowRight": right },
    ...{
      ArrowLeft: walk(-1, 0),
      ArrowRight: walk(1, 0),
      ArrowUp: walk(0, -1),
      ArrowDown: walk(0, 1),
    },
    "Shift+ArrowUp": () => void pan(0, PAN_STEP),
    "Shift+ArrowDown": () => void pan(0, -PAN_STEP),
    PageUp: () => pan(0, scene.visibleHeight * 0.9),
    PageDown: () => pan(0, -scene.visibleHeight * 0.9),
    r: () => frame(scene.axis.info.first),
    z: () => frame(selected() ?? scene.range ?? scene.axis.info.first, 0.1),
    m: () => timeline.setRange(selected() ?? [scene.axis.low, scene.axis.high]),
    c: toggleAll,
    Enter: () => scene.current !== undefined && toggle([scene.current.track.id]),
    Escape: () =>
      scene.marked ? timeline.select() : scene.range !== undefined && timeline.setRange(),
  });
}
