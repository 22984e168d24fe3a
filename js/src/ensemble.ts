/** Keeps the zoom and the open groups of several panes in step. */

import { ancestors, type Box, visibleBox } from "./graph";
import type { Pane } from "./pane";
import { groupBy, remember } from "./util";

/** What tells a group in one stage from its like in another. A module's pieces share it. */
function keyOf(group: Box): string {
  if (group.kind === "module") return group.path;
  const around = ancestors(group).find((box) => box.kind === "module")?.path;
  return `${around} ${group.kind} ${group.node?.id ?? group.name}`;
}

export class Ensemble {
  /** With this off, only what the toolbar does applies to every pane. */
  linked = true;
  readonly #groups = new Map<Pane, Map<string, Box[]>>();

  constructor(readonly panes: Pane[]) {}

  /** Goes back to the first view. */
  reset(): void {
    for (const pane of this.panes) pane.steering.unfold();
    const [first, ...others] = this.linked ? this.panes : [];
    for (const group of others.length && first ? first.graph.boxes.slice(1) : []) {
      if (!group.plan || !first) continue;
      const open = first.scene.open.has(group);
      for (const pane of others)
        for (const twin of this.twins(group, pane)) pane.scene.setOpen(twin, open);
    }
    this.home(this.panes);
  }

  /** Shows the top of some panes, at one scale. */
  home(panes: Pane[]): void {
    for (const pane of panes) pane.steering.home();
    if (!this.linked) return;
    const steered = this.panes.find((pane) => pane.steering.steered);
    const scale = steered?.viewport.camera.scale ?? this.#smallest();
    for (const pane of panes) pane.steering.home(scale);
  }

  fit(panes = this.panes): void {
    const all = this.linked ? this.panes : panes;
    for (const pane of all) pane.steering.steer().fit(pane.scene.frame);
    if (!this.linked) return;
    const scale = this.#smallest();
    for (const { viewport, scene } of all) viewport.camera.showTop(scene.frame, scale);
  }

  zoom(pane: Pane, factor: number, x?: number, y?: number): void {
    const camera = pane.steering.steer();
    const pivot = pane.steering.pivot();
    camera.zoom(factor, x ?? pivot.x, y ?? pivot.y, pane.scene.frame);
    // With no pointer to hold on to, the room that is gained should show more of the graph.
    if (x === undefined && factor < 1) camera.tighten(pane.scene.frame);
    this.follow(pane);
  }

  /** Gives the other panes the scale of one. */
  follow(leader: Pane): void {
    if (!this.linked || !leader.viewport.camera.width) return;
    for (const pane of this.panes) pane.steering.rescale(leader.viewport.camera.scale);
  }

  frameNeighbours(leader: Pane): void {
    const panes = (this.linked ? this.panes : [leader]).filter((pane) => !pane.focus.empty);
    for (const pane of panes) pane.steering.frameNeighbours();
    const [widest] = panes.sort((a, b) => a.viewport.camera.scale - b.viewport.camera.scale);
    if (widest) this.follow(widest);
  }

  setOpen(leader: Pane, group: Box, open: boolean): void {
    leader.steering.setOpen(group, open);
    for (const pane of this.linked ? this.panes : []) {
      const twins = pane === leader ? [] : this.twins(group, pane);
      const { scene, steering } = pane;
      const shown = twins.find((twin) => visibleBox(twin, scene.open) === twin) ?? twins[0];
      if (!shown) continue;
      if (open) scene.reveal(shown);
      steering.keeping(() => {
        for (const twin of twins) if (twin !== shown) scene.setOpen(twin, open);
      }, shown);
      steering.setOpen(shown, open);
    }
  }

  /** Opens the outer levels of groups and closes the rest. */
  openTo(depth: number, panes = this.panes): void {
    for (const pane of this.linked ? this.panes : panes) {
      const { steering, graph, scene, viewport } = pane;
      steering.keeping(() => {
        const levels = new Map([[graph.root, 0]]);
        for (const box of graph.boxes) {
          if (!box.plan || !box.parent) continue;
          // A delegate is in one stage only, and would put its modules a level deeper there.
          const free = box.kind === "delegate" && this.panes.length > 1;
          const level = (levels.get(box.parent) ?? 0) + (free ? 0 : 1);
          levels.set(box, level);
          scene.setOpen(box, level + (free ? 1 : 0) <= depth);
        }
      });
      viewport.camera.tighten(scene.frame);
    }
    this.home(this.panes.filter((pane) => !pane.steering.steered));
  }

  /** The groups of a pane that stand for the same thing as a group of another. */
  twins(group: Box, pane: Pane): Box[] {
    const groups = () => pane.graph.boxes.filter((box) => box.plan && box.parent);
    return remember(this.#groups, pane, () => groupBy(groups(), keyOf)).get(keyOf(group)) ?? [];
  }

  #smallest(): number {
    return Math.min(...this.panes.map((pane) => pane.viewport.camera.scale));
  }
}
