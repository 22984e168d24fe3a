/** Turns pointer, wheel and key events into pan, zoom, click and hover actions. */

import { clamp } from "../geometry";
import { ICONS, iconButton } from "../ui/dom";
import type { KeyActions } from "../ui/keys";

export interface Gestures {
  click(x: number, y: number, extend: boolean): void;
  hover(x: number, y: number): void;
  leave(): void;
  drag(dx: number, dy: number): void;
  /** Returns false if the view could not move, so that the page scrolls. */
  scroll(dx: number, dy: number): boolean;
  zoom(factor: number, x?: number, y?: number): void;
}

export const ZOOM_STEP = 1.3;
export const PAN_STEP = 60;
const DRAG_THRESHOLD = 4;

/** With `ownsWheel` false, the wheel scrolls the page until the canvas has the focus. */
export function onGestures(
  canvas: HTMLElement,
  on: Gestures,
  ownsWheel: boolean,
  signal: AbortSignal,
) {
  listenToPointer(canvas, on, signal);
  const onWheel = (event: WheelEvent) => {
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 20;
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    if (event.ctrlKey || event.metaKey) {
      // A pinch sends many small steps and a wheel a few large ones, so each step is limited.
      const amount = clamp(dy / 100, -0.25, 0.25);
      on.zoom(Math.exp(-amount), event.offsetX, event.offsetY);
    } else if (!(ownsWheel || canvas.matches(":focus")) || !on.scroll(dx, dy)) {
      return;
    }
    event.preventDefault();
  };
  canvas.addEventListener("wheel", onWheel, { passive: false, signal });
}

function listenToPointer(canvas: HTMLElement, on: Gestures, signal: AbortSignal): void {
  let press: { x: number; y: number; dragging: boolean } | undefined;
  let dragged = false;
  const onDown = (event: PointerEvent) => {
    if (event.button !== 0) return;
    press = { x: event.clientX, y: event.clientY, dragging: false };
    canvas.setPointerCapture(event.pointerId);
  };
  const onMove = (event: PointerEvent) => {
    if (!press) return on.hover(event.offsetX, event.offsetY);
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.dragging && Math.hypot(dx, dy) < DRAG_THRESHOLD) return;
    press = { x: event.clientX, y: event.clientY, dragging: true };
    on.drag(dx, dy);
  };

  const onUp = () => {
    dragged = press?.dragging ?? false;
    press = undefined;
  };
  const onClick = (event: MouseEvent) => {
    // The second click of a double click would undo the first.
    if (!dragged && event.detail < 2) on.click(event.offsetX, event.offsetY, event.shiftKey);
  };
  canvas.addEventListener("pointerdown", onDown, { signal });
  canvas.addEventListener("pointermove", onMove, { signal });
  focusOnPress(canvas);
  canvas.addEventListener("click", onClick, { signal });
  canvas.addEventListener("pointerup", onUp, { signal });
  canvas.addEventListener("pointercancel", onUp, { signal });
  canvas.addEventListener("pointerleave", () => on.leave(), { signal });
}

/** Focuses an element when pressed, and stops the notebook from scrolling to its cell. */
export function focusOnPress(element: HTMLElement): void {
  element.addEventListener("mousedown", (event) => {
    event.preventDefault();
    event.stopPropagation();
    element.focus({ preventScroll: true });
  });
}

/** Calls back when an element is pressed, and at each move until the pointer is released. */
export function onPressAndDrag(element: HTMLElement, follow: (event: PointerEvent) => void): void {
  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    follow(event);
  });
  element.addEventListener("pointermove", (event) => {
    if (element.hasPointerCapture(event.pointerId)) follow(event);
  });
}

/** Returns the keys that pan and zoom in every view. */
export function panAndZoomKeys(
  pan: (dx: number, dy: number) => unknown,
  zoom: (factor: number) => void,
): KeyActions {
  return {
    "+": () => zoom(ZOOM_STEP),
    "=": () => zoom(ZOOM_STEP),
    "-": () => zoom(1 / ZOOM_STEP),
    "Shift+ArrowLeft": () => pan(PAN_STEP, 0),
    "Shift+ArrowRight": () => pan(-PAN_STEP, 0),
    "Shift+ArrowUp": () => pan(0, PAN_STEP),
    "Shift+ArrowDown": () => pan(0, -PAN_STEP),
  };
}

/** Returns the toolbar buttons that zoom out, zoom in and fit. */
export function zoomButtons(zoom: (factor: number) => void, fitLabel: string, fit: () => void) {
  return [
    iconButton("Zoom out", ICONS.zoomOut, () => zoom(1 / ZOOM_STEP)),
    iconButton("Zoom in", ICONS.zoomIn, () => zoom(ZOOM_STEP)),
    iconButton(fitLabel, ICONS.fit, fit),
  ];
}
