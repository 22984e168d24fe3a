/** Turns pointer and wheel events on a canvas into intentions. */

export interface Gestures {
  click(x: number, y: number, extend: boolean): void;
  hover(x: number, y: number): void;
  leave(): void;
  drag(dx: number, dy: number): void;
  /** Returns whether there was anywhere to go. */
  scroll(dx: number, dy: number): boolean;
  zoom(factor: number, x?: number, y?: number): void;
}

export const ZOOM_STEP = 1.3;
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
      // A pinch comes as many small steps and a wheel as few large ones.
      on.zoom(
        Math.exp(-Math.sign(dy) * Math.min(Math.abs(dy) / 100, 0.25)),
        event.offsetX,
        event.offsetY,
      );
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
  const onMouseDown = (event: MouseEvent) => {
    // Left alone, the notebook would scroll the cell into view, or extend its selection of cells.
    event.preventDefault();
    event.stopPropagation();
    canvas.focus({ preventScroll: true });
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
  canvas.addEventListener("mousedown", onMouseDown, { signal });
  canvas.addEventListener("click", onClick, { signal });
  canvas.addEventListener("pointerup", onUp, { signal });
  canvas.addEventListener("pointercancel", onUp, { signal });
  canvas.addEventListener("pointerleave", () => on.leave(), { signal });
}
