/** Changes a view's size, with a grip for its height and with fullscreen. */

import type { ViewStore } from "../widget/store";
import { h } from "./dom";
import { onKeys } from "./keys";

const MIN_HEIGHT = 200;
const STEP = 40;

/** Keeps a view's height equal to its `height` trait, and returns the grip that changes it. */
export function bindHeight(root: HTMLElement, store: ViewStore, signal: AbortSignal): HTMLElement {
  const apply = () => {
    const height = store.get("height");
    root.style.height = height ? `${height}px` : "";
  };
  store.watch(["height"], apply, signal);
  return resizeGrip(root, (height) => store.set({ height }));
}

export function resizeGrip(root: HTMLElement, commit: (height: number) => void): HTMLElement {
  const names = { "aria-label": "Height", title: "Drag to change the height" };
  const grip = h("div", { class: "ow-grip", role: "separator", tabindex: "0", ...names });
  const resize = (height: number) => {
    const settled = Math.max(MIN_HEIGHT, Math.round(height));
    root.style.height = `${settled}px`;
    grip.ariaValueNow = String(settled);
    return settled;
  };
  let offset = 0;
  grip.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    offset = root.offsetHeight - event.clientY;
    grip.setPointerCapture(event.pointerId);
  });
  grip.addEventListener("pointermove", (event) => {
    if (grip.hasPointerCapture(event.pointerId)) resize(offset + event.clientY);
  });
  grip.addEventListener("lostpointercapture", () => commit(resize(root.offsetHeight)));
  onKeys(grip, {
    ArrowUp: () => commit(resize(root.offsetHeight - STEP)),
    ArrowDown: () => commit(resize(root.offsetHeight + STEP)),
  });
  return grip;
}

/** Where fullscreen is not allowed, as in VS Code, the view fills the document instead. */
export function toggleFullscreen(root: HTMLElement): void {
  if (root.matches(":fullscreen")) void document.exitFullscreen();
  else if (root.matches(".ow-full") || !document.fullscreenEnabled)
    root.classList.toggle("ow-full");
  else root.requestFullscreen().catch(() => root.classList.add("ow-full"));
}
