/** Moves one pane's camera, and opens its groups without losing the user's place. */

import { clamp, type Rect, union } from "../../shared/collections";
import { openInitialGroups } from "../layout/initial-groups";
import { ancestors, type Box, visibleBox } from "../model";
import type { Pane } from "../pane";
import { neighbours } from "../selection/tracing";
import { type Camera, type Pose, READABLE_SCALE } from "./camera";

export interface PaneState {
  open: number[];
  /** Null while the camera still follows the size of the pane. */
  pose: Pose | null;
  /** The first node that was selected. */
  subject: string | null;
}

/** Of a longer selection only the first node is revealed, or the whole graph would open. */
const MAX_REVEALED = 8;

export class PaneNavigator {
  /** Until the user moves the camera, it follows the size of the pane. */
  movedByUser = false;

  constructor(private readonly pane: Pane) {}

  get camera(): Camera {
    return this.pane.surface.camera;
  }

  get state(): PaneState {
    const { graph, scene } = this.pane;
    const open = graph.boxes.flatMap((box, index) => (scene.open.has(box) ? index : []));
    const subject = this.pane.selection.target.nodes[0]?.id ?? null;
    return { open, pose: this.movedByUser ? this.camera.pose : null, subject };
  }

  set state({ open, pose }: PaneState) {
    const { graph, scene } = this.pane;
    const wanted = new Set(open);
    for (const [index, box] of graph.boxes.entries()) scene.setOpen(box, wanted.has(index));
    if (pose) this.userCamera().pose = pose;
    else this.showTop();
  }

  /** The camera, for a move that the user asked for. */
  userCamera(): Camera {
    this.movedByUser = true;
    this.pane.surface.repaint();
    return this.camera;
  }

  /** Closes every group, then opens those that fit. */
  resetGroups(): void {
    const { scene } = this.pane;
    for (const group of [...scene.open]) scene.setOpen(group, false);
    openInitialGroups(
      scene,
      this.camera.width / READABLE_SCALE - 20,
      this.camera.height / READABLE_SCALE - 20,
    );
  }

  /** Shows the top of the graph, at a scale that is given or else readable. */
  showTop(scale?: number): void {
    const { camera } = this;
    const { scene, graph, surface } = this.pane;
    this.movedByUser = false;
    if (scale) camera.showTop(scene.layout, scale);
    else camera.fitReadably(scene.layout);
    const [first] = graph.root.children;
    if (first) camera.show(scene.locate(first));
    camera.removeEmptySpace(scene.layout);
    surface.repaint();
  }

  /** Opens the groups around some boxes, and brings the first into sight. */
  reveal(boxes: Box[]): void {
    const { scene } = this.pane;
    const [first] = boxes;
    const opened = scene.open.size;
    for (const box of boxes.length > MAX_REVEALED ? boxes.slice(0, 1) : boxes) scene.reveal(box);
    if (!first || !this.camera.width) return;
    const camera = this.userCamera();
    this.#updateHeight();
    const { x, y } = camera;
    if (scene.open.size === opened && camera.scale >= READABLE_SCALE / 2)
      camera.show(scene.locate(first));
    else {
      if (camera.scale < READABLE_SCALE * 0.85) camera.scale = READABLE_SCALE;
      camera.centre(scene.locate(first));
    }
    if (x !== camera.x || y !== camera.y) camera.removeEmptySpace(scene.layout);
  }

  /** Opens or closes a group, which stays in place unless that would hide its inside. */
  setOpen(group: Box, open: boolean): void {
    const { scene } = this.pane;
    this.#updateHeight();
    this.changeLayout(() => scene.setOpen(group, open), group);
    if (open) this.userCamera().scrollIntoView(scene.locate(group));
    else {
      this.userCamera().show(scene.locate(group));
      this.camera.removeEmptySpace(scene.layout);
    }
  }

  /** Changes the layout, and keeps a box where it is: by default, the one that matters most. */
  changeLayout(change: () => void, box?: Box): void {
    const { camera, pane } = this;
    const anchor = camera.width ? (box ?? this.#anchor()) : undefined;
    const before = anchor && pane.scene.locate(anchor);
    change();
    pane.surface.repaint();
    if (!anchor || !before) return;
    const after = pane.scene.locate(anchor);
    camera.x += (before.x + before.width / 2 - after.x - after.width / 2) * camera.scale;
    camera.y += (before.y - after.y) * camera.scale;
  }

  /** The point of the canvas that a zoom keeps still: the subject if in sight, or the middle. */
  zoomCentre(): { x: number; y: number } {
    const { camera } = this;
    const subject = this.#visibleSubject();
    const rect = subject ? this.pane.scene.locate(subject) : camera.area;
    const { x, y, width, height } = camera.toCanvas(rect);
    return { x: clamp(x + width / 2, 0, camera.width), y: clamp(y + height / 2, 0, camera.height) };
  }

  /** Takes another pane's scale. */
  rescale(scale: number): void {
    const { camera } = this;
    if (camera.scale === scale || !camera.width) return;
    const { x, y } = this.zoomCentre();
    this.userCamera().rescale(scale, x, y);
    camera.removeEmptySpace(this.pane.scene.layout);
  }

  /** Fills the pane with the subject, the boxes that it reads and those that read it. */
  zoomToNeighbours(): void {
    const { scene, selection: focus } = this.pane;
    const [subject] = focus.subjects;
    if (!subject) return;
    scene.reveal(subject);
    const near = [
      subject,
      ...neighbours(subject, "upstream"),
      ...neighbours(subject, "downstream"),
    ];
    this.userCamera().zoomTo(union(near.map((box) => scene.locate(box))));
  }

  /** Goes to a place given as shares of the scene, or sideways from it to where there are boxes. */
  jump(across: number, down: number): void {
    const { scene } = this.pane;
    const { layout } = scene;
    const camera = this.userCamera();
    const x = across * layout.width;
    camera.centre({ x, y: down * layout.height, width: 0, height: 0 });
    const row = scene
      .within({ ...camera.area, x: 0, width: layout.width })
      .filter((p) => !p.layout);
    const [nearest] = row.sort((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x));
    if (nearest) camera.show({ ...nearest, y: down * layout.height, height: 0 });
    camera.removeEmptySpace(layout);
  }

  /** `previous` is the part of the scene that was in sight. */
  resized(previous: Rect): void {
    const { camera } = this;
    const { scene, selection: focus } = this.pane;
    if (!this.movedByUser) return;
    camera.x += (camera.width - previous.width * camera.scale) / 2;
    const subject = focus.subjects[0] && scene.locate(focus.subjects[0]);
    const wasSeen = subject && subject.y >= previous.y && subject.y <= previous.y + previous.height;
    if (wasSeen && !focus.target.group) camera.show(subject);
  }

  /** The groups around the subject if it is in sight, or else those that have scrolled past. */
  breadcrumbs(): Box[] {
    const { scene } = this.pane;
    const { area } = this.camera;
    const subject = this.#visibleSubject();
    if (subject) {
      const shown = visibleBox(subject, scene.open);
      return [...ancestors(shown).reverse().slice(1), shown];
    }
    const line = { ...area, y: area.y + area.height / 2, height: 0 };
    const groups = scene.within(line).filter((p) => p.layout && p.y < area.y);
    const inner = groups.at(-1)?.box;
    return inner ? [...ancestors(inner).reverse().slice(1), inner] : [];
  }

  /** The panel may just have taken some room, which the viewport has yet to hear of. */
  #updateHeight(): void {
    this.camera.height = this.pane.surface.element.clientHeight || this.camera.height;
  }

  #visibleSubject(): Box | undefined {
    const [subject] = this.pane.selection.subjects;
    return subject && this.camera.isVisible(this.pane.scene.locate(subject)) ? subject : undefined;
  }

  #anchor(): Box | undefined {
    const { area } = this.camera;
    const middle = { ...area, y: area.y + area.height / 2, height: 100 };
    return this.#visibleSubject() ?? this.pane.scene.within(middle).find((p) => !p.layout)?.box;
  }
}
