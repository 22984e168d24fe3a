/** A strip that shows the whole scene and the part in sight. Graphs are tall, so it is too. */

import { contextOf } from "../../shared/canvas/surface";
import { clamp, type Rect } from "../../shared/collections";
import { h } from "../../shared/ui/dom";
import type { GroupLayout } from "../layout/group-layout";
import type { Camera } from "../navigation/camera";
import type { PaintState } from "./primitives";
import { coarseScene, paintBlocks } from "./zoomed-out";

const PAD = 5;

/** The pane's canvas holds its pixels. Its element only takes the pointer. */
export class Minimap {
  readonly element = h("div", {
    class: "ow-minimap",
    role: "img",
    "aria-label": "Minimap",
    title: "Click or drag to go there",
  });
  readonly #image = h("canvas");
  /** What the image was painted from. Panning changes none of it. */
  #painted: unknown[] = [];
  /** Where the scene lies in the strip. */
  #map: Rect = { x: 0, y: 0, width: 1, height: 1 };

  /** `go` gets a place as shares of the scene's width and height. */
  constructor(go: (across: number, down: number) => void, signal: AbortSignal) {
    const { element } = this;
    element.hidden = true;
    const follow = ({ offsetX, offsetY }: PointerEvent) => {
      const { x, y, width, height } = this.#map;
      go(clamp((offsetX - x) / width, 0, 1), clamp((offsetY - y) / height, 0, 1));
    };
    element.addEventListener("pointerdown", (event) => {
      element.setPointerCapture(event.pointerId);
      follow(event);
    });
    element.addEventListener("pointermove", (event) => {
      if (element.hasPointerCapture(event.pointerId)) follow(event);
    });
    signal.addEventListener("abort", () => Object.assign(this.#image, { width: 0 }));
  }

  /** `marks` are the places of the selection. */
  paint(painter: PaintState, layout: GroupLayout, camera: Camera, marks: Rect[]): void {
    const { area } = camera;
    const [right, bottom] = [area.x + area.width, area.y + area.height];
    const whole = Math.max(area.x, area.y, layout.width - right, layout.height - bottom) < 8;
    const hidden = whole || !camera.hasMinimap;
    if (this.element.hidden !== hidden) this.element.hidden = hidden;
    if (hidden) return;

    const { context, theme } = painter;
    const width = camera.minimapWidth;
    const made = [
      layout,
      theme,
      painter.overlay,
      painter.found,
      painter.trace,
      width,
      camera.height,
    ];
    if (made.some((part, index) => part !== this.#painted[index])) {
      this.#painted = made;
      this.#render(painter, layout, width, camera.height);
    }
    const left = camera.width - width;
    context.drawImage(this.#image, left, 0, width, camera.height);
    const map = this.#map;
    const [kx, ky] = [map.width / layout.width, map.height / layout.height];
    const across = (x: number) => left + clamp(map.x + x * kx, 1.5, width - 0.5);
    const down = (y: number) => clamp(map.y + y * ky, 0.5, camera.height - 3.5);
    const [x, y] = [across(area.x), down(area.y)];
    const sight = [x, y, across(right) - x, Math.max(down(bottom) - y, 3)] as const;
    context.fillStyle = `${theme.accent}14`;
    context.fillRect(...sight);
    context.strokeStyle = `${theme.accent}99`;
    context.strokeRect(...sight);
    context.fillStyle = theme.accent;
    for (const { y, height } of marks) {
      context.fillRect(left + 1, map.y + (y + height / 2) * ky - 1, width, 2);
    }
  }

  #render(painter: PaintState, layout: GroupLayout, width: number, height: number): void {
    const image = this.#image;
    Object.assign(image, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    this.element.style.width = `${width}px`;
    const context = contextOf(image);
    context.scale(devicePixelRatio, devicePixelRatio);
    context.fillStyle = painter.theme.panel;
    context.fillRect(0, 0, width, height);
    context.fillStyle = painter.theme.rule;
    context.fillRect(0, 0, 1, height);
    const kx = (width - 2 * PAD) / layout.width;
    const ky = Math.min((height - 2 * PAD) / layout.height, 0.35);
    this.#map = { x: PAD, y: PAD, width: layout.width * kx, height: layout.height * ky };
    context.transform(kx, 0, 0, ky, PAD, PAD);
    const { blocks } = coarseScene(layout, 0, layout.height, 3 * ky);
    paintBlocks({ ...painter, context }, blocks, { x: 0, y: 0, width: 1 / kx, height: 1 / ky });
  }
}
