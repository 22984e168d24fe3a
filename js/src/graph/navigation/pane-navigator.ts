/** Moves one pane's camera, and opens its groups without losing the user's place. */

import { boundingBox, clamp, type Rect } from "../../shared/geometry";
import { openInitialGroups } from "../layout/initial-groups";
import { ancestors, type Box, visibleBox } from "../model";
import type { GraphPane } from "../pane";
import { neighbours } from "../selection/tracing";
import { type Camera, type Pose, READABLE_SCALE } from "./camera";

export interface PaneState {
  open: number[];
  /** Null while the camera still follows the size of the pane. */
  pose: Pose | null;
  /** The id of the first selected node. */
  subject: string | null;
}

/** If more boxes are selected, only the first is revealed, so that the graph stays compact. */
const MAX_REVEALED = 8;

export class PaneNavigator {
  /** Until the user moves the camera, it is fitted again whenever the pane is resized. */
  movedByUser = false;

  constructor(private readonly pane: GraphPane) {}

  get state(): PaneState {
    const { graph, scene } = this.pane;
    const open = graph.boxes.flatMap((box, index) => (scene.open.has(box) ? index : []));
    const subject = this.pane.selection.target.nodes[0]?.id ?? null;
    return { open, pose: this.movedByUser ? this.pane.camera.pose : null, subject };
  }

  set state({ open, pose }: PaneState) {
    const { graph, scene } = this.pane;
    const wanted = new Set(open);
    for (const [index, box] of graph.boxes.entries()) scene.setOpen(box, wanted.has(index));
    if (pose) this.userCamera().pose = pose;
    else this.showTop();
  }

  /** Returns the camera for a move that the user asked for, and schedules a paint. */
  userCamera(): Camera {
    this.movedByUser = true;
    this.pane.surface.repaint();
    return this.pane.camera;
  }

  /** Closes every group, then opens those that fit. */
  resetGroups(): void {
    const { scene, camera } = this.pane;
    for (const group of [...scene.open]) scene.setOpen(group, false);
    const inScene = (pixels: number) => pixels / READABLE_SCALE - 20;
    openInitialGroups(scene, inScene(camera.width), inScene(camera.height));
  }

  /** Shows the top of the graph, at the given scale or else at a readable one. */
  showTop(scale?: number): void {
    const { camera, scene, graph, surface } = this.pane;
    this.movedByUser = false;
    if (scale) camera.showTop(scene.layout, scale);
    else camera.fitReadably(scene.layout);
    const [first] = graph.root.children;
    if (first) camera.show(scene.locate(first));
    camera.trimMargins(scene.layout);
    surface.repaint();
  }

  /** Opens the groups around some boxes, and moves the camera to the first box. */
  reveal(boxes: Box[]): void {
    const { scene } = this.pane;
    const [first] = boxes;
    const opened = scene.open.size;
    const revealed = boxes.length > MAX_REVEALED ? boxes.slice(0, 1) : boxes;
    for (const box of revealed) scene.reveal(box);
    if (!first || !this.pane.camera.width) return;
    const camera = this.userCamera();
    this.#updateHeight();
    const { x, y } = camera;
    if (scene.open.size === opened && camera.scale >= READABLE_SCALE / 2)
      camera.show(scene.locate(first));
    else {
      if (camera.scale < READABLE_SCALE * 0.85) camera.scale = READABLE_SCALE;
      camera.centre(scene.locate(first));
    }
    if (x !== camera.x || y !== camera.y) camera.trimMargins(scene.layout);
  }

  /** Opens or closes a group. It stays in place unless its contents would be off the canvas. */
  setOpen(group: Box, open: boolean): void {
    const { scene } = this.pane;
    this.#updateHeight();
    this.changeLayout(() => scene.setOpen(group, open), group);
    if (open) this.userCamera().scrollIntoView(scene.locate(group));
    else {
      this.userCamera().show(scene.locate(group));
      this.pane.camera.trimMargins(scene.layout);
    }
  }

  /** Runs `change`, and keeps a box in place: by default the selected or the central one. */
  changeLayout(change: () => void, box?: Box): void {
    const { pane } = this;
    const { camera } = pane;
    const anchor = camera.width ? (box ?? this.#anchor()) : undefined;
    const before = anchor && pane.scene.locate(anchor);
    change();
    pane.surface.repaint();
    if (!anchor || !before) return;
    const after = pane.scene.locate(anchor);
    camera.x += (before.x + before.width / 2 - after.x - after.width / 2) * camera.scale;
    camera.y += (before.y - after.y) * camera.scale;
  }

  /** Returns the canvas point that a zoom keeps still: the visible selection, or the middle. */
  zoomCentre(): { x: number; y: number } {
    const { camera } = this.pane;
    const subject = this.#visibleSubject();
    const rect = subject ? this.pane.scene.locate(subject) : camera.area;
    const { x, y, width, height } = camera.toCanvas(rect);
    return { x: clamp(x + width / 2, 0, camera.width), y: clamp(y + height / 2, 0, camera.height) };
  }

  /** Sets the scale to match another pane's. */
  rescale(scale: number): void {
    const { camera } = this.pane;
    if (camera.scale === scale || !camera.width) return;
    const { x, y } = this.zoomCentre();
    this.userCamera().rescale(scale, x, y);
    camera.trimMargins(this.pane.scene.layout);
  }

  /** Fills the pane with the selected box, its inputs and its readers. */
  zoomToNeighbours(): void {
    const { scene, selection } = this.pane;
    const [subject] = selection.subjects;
    if (!subject) return;
    scene.reveal(subject);
    const near = [...neighbours(subject, "upstream"), ...neighbours(subject, "downstream")];
    this.userCamera().zoomTo(boundingBox([subject, ...near].map((box) => scene.locate(box))));
  }

  /** Centres a position given as fractions of the scene, then moves sideways to the nearest box. */
  jump(across: number, down: number): void {
    const { scene } = this.pane;
    const { layout } = scene;
    const camera = this.userCamera();
    const x = across * layout.width;
    camera.centre({ x, y: down * layout.height, width: 0, height: 0 });
    const row = scene.closedWithin({ ...camera.area, x: 0, width: layout.width });
    const [nearest] = row.sort((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x));
    if (nearest) camera.show({ ...nearest, y: down * layout.height, height: 0 });
    camera.trimMargins(layout);
  }

  /** Keeps the user's place after a resize. `previous` is the area that was visible before. */
  resized(previous: Rect): void {
    const { camera, scene, selection } = this.pane;
    if (!this.movedByUser) return;
    camera.x += (camera.width - previous.width * camera.scale) / 2;
    const subject = selection.subjects[0] && scene.locate(selection.subjects[0]);
    const wasSeen = subject && subject.y >= previous.y && subject.y <= previous.y + previous.height;
    if (wasSeen && !selection.target.group) camera.show(subject);
  }

  /** Returns the groups around the visible selection, or else those whose top is scrolled off. */
  breadcrumbs(): Box[] {
    const { scene, camera } = this.pane;
    const { area } = camera;
    const subject = this.#visibleSubject();
    const line = { ...area, y: area.y + area.height / 2, height: 0 };
    const inner = subject
      ? visibleBox(subject, scene.open)
      : scene.within(line).findLast((placed) => placed.layout && placed.y < area.y)?.box;
    return inner ? [...ancestors(inner).reverse().slice(1), inner] : [];
  }

  /** Reads the height now. The panel may have just opened, and ResizeObserver reports later. */
  #updateHeight(): void {
    this.pane.camera.height = this.pane.surface.element.clientHeight || this.pane.camera.height;
  }

  #visibleSubject(): Box | undefined {
    const [subject] = this.pane.selection.subjects;
    return subject && this.pane.camera.isVisible(this.pane.scene.locate(subject))
      ? subject
      : undefined;
  }

  #anchor(): Box | undefined {
    const { area } = this.pane.camera;
    const middle = { ...area, y: area.y + area.height / 2, height: 100 };
    return this.#visibleSubject() ?? this.pane.scene.closedWithin(middle)[0]?.box;
  }
}
