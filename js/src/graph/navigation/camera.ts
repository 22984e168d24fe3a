/** Maps the scene to the canvas: a point is drawn at `point * scale + (x, y)`. */

import { clamp, overlaps, type Rect, type Size } from "../../shared/geometry";

export type Pose = [x: number, y: number, scale: number];

/** Text is comfortable to read down to this scale. */
export const READABLE_SCALE = 0.85;
/** Text can still be read, with effort, at this scale. */
const LEGIBLE_SCALE = 0.6;
const MAX_FIT_SCALE = 1.25;
const MARGIN = 8;
/** Panning stops when only this many pixels of the scene are visible. */
const MIN_VISIBLE = 80;

export class Camera {
  x = 0;
  y = 0;
  scale = 1;
  width = 0;
  height = 0;
  /** Whether the minimap may cover the right of the canvas. */
  hasMinimap = false;

  get minimapWidth(): number {
    if (!this.hasMinimap) return 0;
    return this.width < 480 ? 26 : 56;
  }

  /** The part of the scene that is visible. */
  get area(): Rect {
    return this.toScene({ x: 0, y: 0, width: this.width, height: this.height });
  }

  toScene({ x, y, width, height }: Rect): Rect {
    const k = this.scale;
    return { x: (x - this.x) / k, y: (y - this.y) / k, width: width / k, height: height / k };
  }

  toCanvas({ x, y, width, height }: Rect): Rect {
    const k = this.scale;
    return { x: x * k + this.x, y: y * k + this.y, width: width * k, height: height * k };
  }

  /** Shows the whole scene. */
  fit(scene: Size): void {
    this.showTop(scene, this.#scaleToFit(scene));
  }

  /** Shows a part of the scene as large as it fits. */
  zoomTo(rect: Rect): void {
    this.scale = this.#scaleToFit({ width: rect.width + 60, height: rect.height + 40 });
    this.centre(rect);
  }

  /** The scene's point at the top centre, and the scale. It can be restored at any canvas size. */
  get pose(): Pose {
    return [(this.width / 2 - this.x) / this.scale, -this.y / this.scale, this.scale];
  }

  set pose([x, y, scale]: Pose) {
    Object.assign(this, { x: this.width / 2 - x * scale, y: -y * scale, scale });
  }

  /** Returns whether any part of a rectangle is visible. */
  isVisible(rect: Rect): boolean {
    return overlaps(rect, this.area);
  }

  /** Shows the top of the scene, at a scale that keeps its text readable. */
  fitReadably(scene: Size): void {
    const whole = this.#scaleToFit(scene);
    // The whole scene is shown if that makes the text only slightly smaller.
    if (whole > READABLE_SCALE * 0.85) {
      this.showTop(scene, whole);
      return;
    }
    // Otherwise whole rows are shown if they are legible, since users expect to scroll only down.
    const across = (this.width - this.minimapWidth - 2 * MARGIN) / scene.width;
    const scale = across >= LEGIBLE_SCALE ? Math.min(across, READABLE_SCALE) : READABLE_SCALE;
    this.showTop(scene, scale);
  }

  zoom(factor: number, x: number, y: number, scene: Size): void {
    const scale = clamp(this.scale * factor, Math.min(this.#scaleToFit(scene), this.scale, 0.3), 4);
    this.rescale(scale, x, y);
  }

  /** Sets the scale, and keeps a point of the canvas in place. */
  rescale(scale: number, x: number, y: number): void {
    this.x = x - ((x - this.x) * scale) / this.scale;
    this.y = y - ((y - this.y) * scale) / this.scale;
    this.scale = scale;
  }

  drag(dx: number, dy: number, scene: Size): void {
    this.x = clamp(this.x + dx, MIN_VISIBLE - scene.width * this.scale, this.width - MIN_VISIBLE);
    this.y = clamp(this.y + dy, MIN_VISIBLE - scene.height * this.scale, this.height - MIN_VISIBLE);
  }

  /** Scrolls as a scroll bar would, only towards hidden content. Returns whether it moved. */
  scroll(dx: number, dy: number, scene: Size): boolean {
    const step = (from: number, by: number, room: number, size: number) =>
      clamp(from - by, Math.min(from, room - MARGIN - size * this.scale), Math.max(from, MARGIN));
    const { x, y } = this;
    this.x = step(x, dx, this.width - this.minimapWidth, scene.width);
    this.y = step(y, dy, this.height, scene.height);
    return x !== this.x || y !== this.y;
  }

  /** Centres a rectangle. If it is taller than the canvas, its top is shown. */
  centre(rect: Rect): void {
    const { x, y, width, height } = this.toCanvas(rect);
    this.x += (this.width - width) / 2 - x;
    this.y += Math.max((this.height - height) / 2, 2 * MARGIN) - y;
  }

  /** Centres a rectangle on each axis where it is not fully visible. */
  show(rect: Rect): void {
    const { x, y } = this;
    const shown = this.toCanvas(rect);
    const height = shown.height > this.height ? 4 * MARGIN : shown.height;
    this.centre(rect);
    if (shown.x >= 0 && shown.x + shown.width <= this.width - this.minimapWidth) this.x = x;
    if (shown.y >= 0 && shown.y + height <= this.height) this.y = y;
  }

  /** Moves as little as possible to show a rectangle, or its top if it is too tall. */
  scrollIntoView(rect: Rect): void {
    const { x, y, width, height } = this.toCanvas(rect);
    const room = this.width - this.minimapWidth - MARGIN - width;
    if (room > MARGIN) this.x += clamp(x, MARGIN, room) - x;
    this.y += clamp(y, MARGIN, this.height - MARGIN - height) - y;
  }

  /** Moves so that no more empty space is beside the scene than its size makes necessary. */
  trimMargins(scene: Size): void {
    const place = (from: number, room: number, size: number) =>
      size + 2 * MARGIN <= room ? (room - size) / 2 : clamp(from, room - MARGIN - size, MARGIN);
    const width = scene.width * this.scale;
    const height = scene.height * this.scale;
    const minimapShows = height > this.height || width > this.width;
    this.x = place(this.x, this.width - (minimapShows ? this.minimapWidth : 0), width);
    this.y = place(this.y, this.height, height);
  }

  showTop(scene: Size, scale: number): void {
    this.scale = scale;
    // A scene that is too wide starts at its left side, where the names are.
    this.x = Math.max(MARGIN, (this.width - scene.width * scale) / 2);
    this.y = Math.max(MARGIN, (this.height - scene.height * scale) / 2);
  }

  #scaleToFit({ width, height }: Size): number {
    const [across, down] = [this.width - 2 * MARGIN, this.height - 2 * MARGIN];
    return clamp(Math.min(across / width, down / height), 1e-6, MAX_FIT_SCALE);
  }
}
