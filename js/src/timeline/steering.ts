/** What the pointer, the wheel and the keys do on the canvas. */

import { listen, ZOOM_STEP } from "../gestures";
import { onKeys } from "../ui/keys";
import { clamp } from "../util";
import { OVERVIEW, TOP } from "./scene";
import type { Timeline } from "./timeline";
import { endOf, startOf } from "./tracks";
import type { Interval } from "./wire";

const PAN_STEP = 60;

type Mode = "overview" | "range" | "scrollbar" | "pan";
export type Moves = ReturnType<typeof movesOf>;

/** The actions that keys and buttons share. */
export function movesOf(timeline: Timeline) {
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
      [dx !== 0 && scene.clock.pan(dx), scene.scrollBy(-dy)].includes(true),
    ),
    zoom: move((factor: number, x?: number) => scene.clock.zoom(factor, x)),
    frame: move((stretch: Interval, margin?: number) => scene.clock.frame(stretch, margin)),
    fit: move(() => scene.clock.fit()),
    toggle,
    toggleAll: () => toggle(scene.tracks.map(({ id }) => id)),
  };
}

export function steerByPointer(
  timeline: Timeline,
  { pan, zoom, frame: show, toggle }: Moves,
): void {
  const { scene, frame, viewport, details } = timeline;
  const [{ canvas }, { signal }] = [viewport, frame];
  let press = { mode: "pan" as Mode, x: 0, time: 0, ranging: false };
  const modeAt = (x: number, y: number, shift = false): Mode => {
    if (y < OVERVIEW) return "overview";
    if (y < TOP || shift) return "range";
    return x > scene.clock.end && scene.extent > scene.room ? "scrollbar" : "pan";
  };
  const timeAt = (x: number) => clamp(scene.clock.valueAt(x), scene.clock.low, scene.clock.high);
  const centre = (x: number) => {
    const { start, end, low, high, whole } = scene.clock;
    const middle = ((x - start) / (end - start)) * whole;
    show([middle - (high - low) / 2, middle + (high - low) / 2], 0);
  };
  const drag = (dx: number, dy: number) => {
    press.x += dx;
    if (press.mode === "pan") pan(dx, dy);
    else if (press.mode === "scrollbar") pan(0, (-dy * scene.extent) / scene.room);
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
      pan(0, scene.scroll + scene.room / 2 - ((y - TOP) / scene.room) * scene.extent);
    else if (line && !line.row) toggle([line.track.id]);
    else timeline.choose(scene.spotAt(x, y));
  };
  const hover = (x: number, y: number) => {
    const [mode, line] = [modeAt(x, y), scene.lineAt(y)];
    const spot = mode === "pan" ? scene.spotAt(x, y) : undefined;
    const cursors = { overview: "ew-resize", range: "col-resize", scrollbar: "default" };
    canvas.style.cursor =
      mode !== "pan" ? cursors[mode] : spot || (line && !line.row) ? "pointer" : "";
    frame.tip(spot && details.tip(spot), x, y);
  };
  const scroll = (dx: number, dy: number) => pan(-dx, -dy);
  const leave = () => frame.tip();
  listen(canvas, { click, hover, leave, drag, scroll, zoom }, frame.ownsWheel, signal);

  const onDown = ({ offsetX: x, offsetY: y, shiftKey }: PointerEvent) => {
    press = { mode: modeAt(x, y, shiftKey), x, time: timeAt(x), ranging: false };
  };
  const onUp = () => {
    if (press.ranging) timeline.setRange(scene.range);
    press.ranging = false;
  };
  const onDouble = ({ offsetX, offsetY }: MouseEvent) => {
    const spot = scene.spotAt(offsetX, offsetY);
    if (spot) show([startOf(spot), endOf(spot)], 0.1);
  };
  canvas.addEventListener("pointerdown", onDown, { signal });
  canvas.addEventListener("lostpointercapture", onUp, { signal });
  canvas.addEventListener("dblclick", onDouble, { signal });
}

/** `more` has the keys of the search. */
export function steerByKeys(
  timeline: Timeline,
  moves: Moves,
  more: Record<string, () => unknown>,
): void {
  const [{ scene }, { pan, zoom, frame, fit, toggle, toggleAll }] = [timeline, moves];
  const walk = (across: number, down: number) => () =>
    timeline.visit(scene.neighbour(scene.current, across, down));
  const selected = (): Interval | undefined =>
    scene.current && [startOf(scene.current), endOf(scene.current)];
  const zoomBy = (factor: number) => () => {
    const [[start, end] = [Number.NaN, 0], { clock }] = [selected(), scene];
    const middle = (start + end) / 2;
    zoom(factor, middle >= clock.low && middle <= clock.high ? clock.place(middle) : undefined);
  };
  const [zoomIn, zoomOut] = [zoomBy(ZOOM_STEP), zoomBy(1 / ZOOM_STEP)];
  const [left, right] = [() => void pan(PAN_STEP, 0), () => void pan(-PAN_STEP, 0)];
  onKeys(timeline.viewport.canvas, {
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
    PageUp: () => pan(0, scene.room * 0.9),
    PageDown: () => pan(0, -scene.room * 0.9),
    r: () => frame(scene.clock.axis.first),
    z: () => frame(selected() ?? scene.range ?? scene.clock.axis.first, 0.1),
    m: () => timeline.setRange(selected() ?? [scene.clock.low, scene.clock.high]),
    c: toggleAll,
    Enter: () => scene.current !== undefined && toggle([scene.current.track.id]),
    Escape: () =>
      scene.marked ? timeline.choose() : scene.range !== undefined && timeline.setRange(),
  });
}
