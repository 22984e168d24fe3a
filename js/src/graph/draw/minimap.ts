/** A tall strip at the right of a pane that shows the whole scene and the visible part of it. */

import { onPressAndDrag } from "../../shared/canvas/gestures";
import { contextOf } from "../../shared/canvas/surface";
import { sameItems } from "../../shared/collections";
import { clamp, type Rect } from "../../shared/geometry";
import { h } from "../../shared/ui/dom";
import type { GroupLayout } from "../layout/group-layout";
import type { Painter } from "./painter";
import { coarseScene, paintBlocks } from "./zoomed-out";

const PAD = 5;

/** The minimap is painted on the pane's canvas. `element` only receives pointer events. */
export class Minimap {
  readonly element = h("div", {
    class: "ow-minimap",
    role: "img",
    "aria-label": "Minimap",
    title: "Click or drag to go there",
  });
  readonly #image = h("canvas");
  /** The inputs that `#image` was painted from. Panning changes none of them. */
  #painted: unknown[] = [];
  /** Where the scene lies in the strip. */
  #map: Rect = { x: 0, y: 0, width: 1, height: 1 };

  /** `go` is given a position as fractions of the scene's width and height. */
  constructor(go: (across: number, down: number) => void, signal: AbortSignal) {
    const { element } = this;
    element.hidden = true;
    onPressAndDrag(element, ({ offsetX, offsetY }) => {
      const { x, y, width, height } = this.#map;
      go(clamp((offsetX - x) / width, 0, 1), clamp((offsetY - y) / height, 0, 1));
    });
    signal.addEventListener("abort", () => Object.assign(this.#image, { width: 0 }));
  }

  paint(painter: Painter): void {
    const { camera, scene, searchMatches } = painter.pane;
    const { layout } = scene;
    const { area } = camera;
    const [right, bottom] = [area.x + area.width, area.y + area.height];
    const whole = Math.max(area.x, area.y, layout.width - right, layout.height - bottom) < 8;
    const hidden = whole || !camera.hasMinimap;
    if (this.element.hidden !== hidden) this.element.hidden = hidden;
    if (hidden) return;

    const { context, theme, overlay, trace } = painter;
    const width = camera.minimapWidth;
    const inputs = [layout, theme, overlay, searchMatches, trace, width, camera.height];
    if (!sameItems(inputs, this.#painted)) {
      this.#painted = inputs;
      this.#render(painter, layout, width, camera.height);
    }
    const left = camera.width - width;
    context.drawImage(this.#image, left, 0, width, camera.height);
    const map = this.#map;
    const [kx, ky] = [map.width / layout.width, map.height / layout.height];
    const across = (x: number) => left + clamp(map.x + x * kx, 1.5, width - 0.5);
    const down = (y: number) => clamp(map.y + y * ky, 0.5, camera.height - 3.5);
    const [x, y] = [across(area.x), down(area.y)];
    const visible = [x, y, across(right) - x, Math.max(down(bottom) - y, 3)] as const;
    context.fillStyle = `${theme.accent}14`;
    context.fillRect(...visible);
    context.strokeStyle = `${theme.accent}99`;
    context.strokeRect(...visible);
    context.fillStyle = theme.accent;
    for (const { y, height } of painter.highlights.minimapMarks) {
      context.fillRect(left + 1, map.y + (y + height / 2) * ky - 1, width, 2);
    }
  }

  #render(painter: Painter, layout: GroupLayout, width: number, height: number): void {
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
    paintBlocks(painter, context, blocks, { width: 1 / kx, height: 1 / ky });
  }
}
