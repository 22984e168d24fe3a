/** What the pointer, the wheel and the keys do on the timeline's canvas. */

import { onGestures, PAN_STEP, panAndZoomKeys, ZOOM_STEP } from "../../shared/canvas/gestures";
import { LinearAxis } from "../../shared/chart/axis";
import { clamp } from "../../shared/geometry";
import { type KeyActions, onKeys } from "../../shared/ui/keys";
import { OVERVIEW, TOP } from "./scene";
import { endOf, intervalOf, startOf } from "./spans/tracks";
import type { Timeline } from "./timeline";

type DragMode = "overview" | "range" | "scrollbar" | "pan";
const CURSORS = { overview: "ew-resize", range: "col-resize", scrollbar: "default", pan: "" };

export function bindPointer(timeline: Timeline): void {
  const { scene, frame, surface, details } = timeline;
  const { canvas } = surface;
  const { signal } = frame;
  let press = { mode: "pan" as DragMode, x: 0, time: 0, ranging: false };
  const modeAt = (x: number, y: number): DragMode => {
    if (y < OVERVIEW) return "overview";
    if (y < TOP) return "range";
    return x > scene.axis.end && scene.contentHeight > scene.visibleHeight ? "scrollbar" : "pan";
  };
  const timeAt = (x: number) => clamp(scene.axis.toValue(x), scene.axis.low, scene.axis.high);
  /** Centres the view on the time that the overview strip shows at `x`. */
  const centreOn = (x: number) => {
    const { start, end, length, whole } = scene.axis;
    const middle = new LinearAxis(0, whole, start, end).toValue(x);
    timeline.zoomTo([middle - length / 2, middle + length / 2], 0);
  };
  /** Converts pixels of the scroll bar to pixels of the tracks. */
  const toContent = (pixels: number) => (pixels * scene.contentHeight) / scene.visibleHeight;
  const drag = (dx: number, dy: number) => {
    press.x += dx;
    if (press.mode === "pan") timeline.pan(dx, dy);
    else if (press.mode === "scrollbar") timeline.pan(0, -toContent(dy));
    else if (press.mode === "overview") centreOn(press.x);
    else {
      const time = timeAt(press.x);
      scene.range = [Math.min(time, press.time), Math.max(time, press.time)];
      press.ranging = true;
      timeline.moved();
    }
  };
  const click = (x: number, y: number) => {
    const mode = modeAt(x, y);
    const line = scene.lineAt(y);
    const middle = scene.scroll + scene.visibleHeight / 2;
    if (mode === "overview") centreOn(x);
    else if (mode === "range") timeline.setRange();
    else if (mode === "scrollbar") timeline.pan(0, middle - toContent(y - TOP));
    else if (line && !line.row) timeline.toggleTracks([line.track]);
    else timeline.select(scene.spanAt(x, y));
  };
  const hover = (x: number, y: number) => {
    const mode = modeAt(x, y);
    const line = mode === "pan" ? scene.lineAt(y) : undefined;
    const span = line && scene.spanAt(x, y);
    canvas.style.cursor = span || (line && !line.row) ? "pointer" : CURSORS[mode];
    if (span) frame.showTooltip(x, y, details.title(span), details.tooltipFacts(span));
    else frame.hideTooltip();
  };
  const scroll = (dx: number, dy: number) => timeline.pan(-dx, -dy);
  const zoom = (factor: number, x?: number) => timeline.zoom(factor, x);
  const leave = () => frame.hideTooltip();
  onGestures(canvas, { click, hover, leave, drag, scroll, zoom }, frame.ownsWheel, signal);

  const onDown = ({ offsetX: x, offsetY: y, shiftKey }: PointerEvent) => {
    const mode = shiftKey && y >= OVERVIEW ? "range" : modeAt(x, y);
    press = { mode, x, time: timeAt(x), ranging: false };
  };
  const onUp = () => {
    if (press.ranging) timeline.setRange(scene.range);
    press.ranging = false;
  };
  const onDoubleClick = ({ offsetX, offsetY }: MouseEvent) => {
    const span = scene.spanAt(offsetX, offsetY);
    if (span) timeline.zoomTo(intervalOf(span), 0.1);
  };
  canvas.addEventListener("pointerdown", onDown, { signal });
  canvas.addEventListener("lostpointercapture", onUp, { signal });
  canvas.addEventListener("dblclick", onDoubleClick, { signal });
}

export function bindKeys(timeline: Timeline, searchKeys: KeyActions): void {
  const { scene } = timeline;
  const step = (across: number, down: number) =>
    timeline.revealAndSelect(scene.neighbour(scene.current, across, down));
  const selected = () => scene.current && intervalOf(scene.current);
  // The result is dropped, so that the key is handled even at the end of the trace.
  const pan = (dx: number, dy: number) => void timeline.pan(dx, dy);
  /** Zooms around the selected span if it is visible, and otherwise around the middle. */
  const zoom = (factor: number) => {
    const { axis, current } = scene;
    const middle = current && (startOf(current) + endOf(current)) / 2;
    const visible = middle !== undefined && middle >= axis.low && middle <= axis.high;
    timeline.zoom(factor, visible ? axis.toPixel(middle) : undefined);
  };
  onKeys(timeline.surface.canvas, {
    ...searchKeys,
    ...panAndZoomKeys(pan, zoom),
    w: () => zoom(ZOOM_STEP),
    s: () => zoom(1 / ZOOM_STEP),
    a: () => pan(PAN_STEP, 0),
    d: () => pan(-PAN_STEP, 0),
    f: () => timeline.fit(),
    Home: () => timeline.fit(),
    ArrowLeft: () => step(-1, 0),
    ArrowRight: () => step(1, 0),
    ArrowUp: () => step(0, -1),
    ArrowDown: () => step(0, 1),
    PageUp: () => timeline.pan(0, scene.visibleHeight * 0.9),
    PageDown: () => timeline.pan(0, -scene.visibleHeight * 0.9),
    r: () => timeline.zoomTo(scene.axis.info.first),
    z: () => timeline.zoomTo(selected() ?? scene.range ?? scene.axis.info.first, 0.1),
    m: () => timeline.setRange(selected() ?? [scene.axis.low, scene.axis.high]),
    c: () => timeline.toggleTracks(scene.tracks),
    Enter: () => scene.current !== undefined && timeline.toggleTracks([scene.current.track]),
    Escape() {
      if (scene.selected) return timeline.select();
      return scene.range !== undefined && timeline.setRange();
    },
  });
}
