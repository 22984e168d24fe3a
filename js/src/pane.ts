/** One graph on one canvas. */

import { READABLE } from "./camera";
import { CHEVRON, INSET, Labels } from "./draw/labels";
import { paint } from "./draw/paint";
import { THEMES, type Theme } from "./draw/theme";
import { type Gestures, listen } from "./gestures";
import { type Box, type Graph, type Node, visibleBox } from "./graph";
import type { Layer } from "./layers";
import { HEADER, type Placed } from "./layout/frame";
import { Scene } from "./layout/scene";
import { unfold } from "./layout/unfold";
import { h } from "./ui/dom";
import { tooltip } from "./ui/facts";
import { clamp, unique } from "./util";
import { Viewport } from "./viewport";

export interface PaneOptions {
  ownsWheel: boolean;
  signal: AbortSignal;
  onSelect(nodes: Node[]): void;
  onReady(): void;
}

/** Of a longer selection only the first node is revealed, or the whole graph would open. */
const MOST_REVEALED = 8;

export class Pane implements Gestures {
  readonly element: HTMLElement;
  readonly scene: Scene;
  readonly viewport: Viewport;
  selection: Node[] = [];
  layer?: Layer;
  #theme: Theme = THEMES.light;
  #hovered?: Box;
  /** Until the user moves the camera, it follows the size of the pane. */
  #steered = false;
  readonly #labels: Labels;

  constructor(
    readonly graph: Graph,
    readonly layers: Layer[],
    private readonly options: PaneOptions,
  ) {
    const { signal } = options;
    this.viewport = new Viewport(
      (previous) => this.#resized(previous),
      () => this.#paint(),
      signal,
    );
    this.#labels = new Labels((text, font) => this.viewport.measure(text, font), layers.length > 0);
    this.scene = new Scene(graph.root, this.#labels);
    this.viewport.canvas.ariaLabel = `Graph of ${graph.name}`;
    this.element = h("section", { class: "ow-pane" }, this.viewport.element);
    listen(this.viewport.canvas, this, options.ownsWheel, signal);
  }

  setTheme(theme: Theme): void {
    this.#theme = theme;
    this.viewport.repaint();
  }

  setLayer(name: string): void {
    this.layer = this.layers.find((layer) => layer.scale.name === name);
    this.viewport.repaint();
  }

  select(nodes: Node[]): void {
    this.selection = nodes;
    const boxes = this.#selectedBoxes();
    const opened = this.scene.open.size;
    for (const box of boxes.length > MOST_REVEALED ? boxes.slice(0, 1) : boxes) {
      this.scene.reveal(box);
    }
    this.viewport.repaint();
    const { camera } = this.viewport;
    if (!camera.width || !boxes[0]) return;
    camera.height = this.viewport.element.clientHeight || camera.height;
    if (this.scene.open.size === opened) {
      this.#showSelection();
      return;
    }
    camera.scale = clamp(camera.scale, READABLE, 1);
    this.#steer().centre(this.scene.locate(boxes[0]));
    camera.tighten(this.scene.frame);
  }

  /** Closes every group, then opens those that fit. */
  reset(): void {
    const { camera } = this.viewport;
    for (const group of [...this.scene.open]) this.scene.setOpen(group, false);
    unfold(this.scene, camera.width / READABLE - 20, camera.height / READABLE - 20);
    this.#steered = false;
    this.#frameTop();
    this.viewport.repaint();
  }

  click(x: number, y: number, extend: boolean): void {
    const hit = this.#hit(x, y);
    const node = hit?.box.node;
    if (hit?.box.plan) {
      // The header of an open delegate selects it, so only its chevron closes it.
      const offset = x - this.viewport.camera.toCanvas(hit).x;
      const onChevron = offset < (INSET + CHEVRON) * this.viewport.camera.scale;
      if (!node || onChevron || !hit.frame) this.#toggle(hit);
      if (!node || onChevron) return;
    }
    const others = extend ? this.selection.filter((other) => other !== node) : [];
    const removing = extend && others.length < this.selection.length;
    this.options.onSelect(node && !removing ? [...others, node] : others);
  }

  hover(x: number, y: number): void {
    this.#setHovered(this.#hit(x, y)?.box);
  }

  leave(): void {
    this.#setHovered(undefined);
  }

  drag(dx: number, dy: number): void {
    this.#steer().drag(dx, dy, this.scene.frame);
  }

  scroll(dx: number, dy: number): boolean {
    return this.#steer().scroll(dx, dy, this.scene.frame);
  }

  zoom(factor: number, x?: number, y?: number): void {
    const camera = this.#steer();
    camera.zoom(factor, x ?? camera.width / 2, y ?? camera.height / 2, this.scene.frame);
  }

  fit(): void {
    this.#steer().fit(this.scene.frame);
  }

  clear(): boolean {
    if (!this.selection.length) return false;
    this.options.onSelect([]);
    return true;
  }

  #steer() {
    this.#steered = true;
    this.viewport.repaint();
    return this.viewport.camera;
  }

  #selectedBoxes(): Box[] {
    return unique(this.selection.flatMap((node) => node.box ?? []));
  }

  #showSelection(): void {
    const [box] = this.#selectedBoxes();
    if (!box) return;
    const camera = this.#steer();
    const { x, y } = camera;
    camera.show(this.scene.locate(box));
    if (x !== camera.x || y !== camera.y) camera.tighten(this.scene.frame);
  }

  /** Opens or closes a group, which stays in place unless that would hide its inside. */
  #toggle(before: Placed): void {
    const camera = this.#steer();
    this.scene.setOpen(before.box, !before.frame);
    const after = this.scene.locate(before.box);
    camera.x += (before.x + before.width / 2 - after.x - after.width / 2) * camera.scale;
    camera.y += (before.y - after.y) * camera.scale;
    if (before.frame) camera.tighten(this.scene.frame);
    else camera.nudge(after);
  }

  /** An open group is hit only by its header. */
  #hit(x: number, y: number): Placed | undefined {
    const point = this.viewport.camera.toScene({ x, y, width: 0, height: 0 });
    const hit = this.scene.within(point).at(-1);
    return hit?.frame && point.y > hit.y + HEADER ? undefined : hit;
  }

  #setHovered(box: Box | undefined): void {
    if (box === this.#hovered) return;
    this.#hovered = box;
    this.viewport.canvas.title = box ? tooltip(box, this.layer) : "";
    this.viewport.canvas.style.cursor = box ? "pointer" : "";
    this.viewport.repaint();
  }

  #frameTop(): void {
    const { camera } = this.viewport;
    camera.fitReadably(this.scene.frame);
    const [first] = this.graph.root.children;
    if (first) camera.show(this.scene.locate(first));
    camera.tighten(this.scene.frame);
  }

  #resized(previousWidth: number): void {
    const { camera } = this.viewport;
    if (!previousWidth) {
      this.reset();
      this.select(this.selection);
      queueMicrotask(this.options.onReady);
    } else if (!this.#steered) {
      this.#frameTop();
    } else {
      camera.x += (camera.width - previousWidth) / 2;
      this.#showSelection();
    }
  }

  #paint(): void {
    const { camera, context } = this.viewport;
    const selected = new Set(this.#selectedBoxes());
    const holding = new Set([...selected].map((box) => visibleBox(box, this.scene.open)));
    const look = { theme: this.#theme, labels: this.#labels, layer: this.layer };
    const state = { scale: camera.scale, hovered: this.#hovered, selected, holding };
    paint({ context, ...look, ...state }, this.scene, camera);
  }
}
