/** Keeps the zoom and the open groups of several panes in step. */

import { getOrCreate, groupBy } from "../../shared/collections";
import { ancestors, type Box, visibleBox } from "../model";
import type { Pane } from "../pane";

/** What tells a group in one stage from its like in another. A module's pieces share it. */
function groupKey(group: Box): string {
  if (group.kind === "module") return group.path;
  const around = ancestors(group).find((box) => box.kind === "module")?.path;
  return `${around} ${group.kind} ${group.node?.id ?? group.name}`;
}

export class PaneGroup {
  /** With this off, only what the toolbar does applies to every pane. */
  linked = true;
  readonly #groups = new Map<Pane, Map<string, Box[]>>();

  constructor(readonly panes: Pane[]) {}

  /** Goes back to the first view. */
  reset(): void {
    for (const pane of this.panes) pane.navigator.resetGroups();
    const [first, ...others] = this.linked ? this.panes : [];
    for (const group of others.length && first ? first.graph.boxes.slice(1) : []) {
      if (!group.plan || !first) continue;
      const open = first.scene.open.has(group);
      for (const pane of others)
        for (const match of this.matchingGroups(group, pane)) pane.scene.setOpen(match, open);
    }
    this.showTop(this.panes);
  }

  /** Shows the top of some panes, at one scale. */
  showTop(panes: Pane[]): void {
    for (const pane of panes) pane.navigator.showTop();
    if (!this.linked) return;
    const steered = this.panes.find((pane) => pane.navigator.movedByUser);
    const scale = steered?.surface.camera.scale ?? this.#smallestScale();
    for (const pane of panes) pane.navigator.showTop(scale);
  }

  fit(panes = this.panes): void {
    const all = this.linked ? this.panes : panes;
    for (const pane of all) pane.navigator.userCamera().fit(pane.scene.layout);
    if (!this.linked) return;
    const scale = this.#smallestScale();
    for (const { surface, scene } of all) surface.camera.showTop(scene.layout, scale);
  }

  zoom(pane: Pane, factor: number, x?: number, y?: number): void {
    const camera = pane.navigator.userCamera();
    const pivot = pane.navigator.zoomCentre();
    camera.zoom(factor, x ?? pivot.x, y ?? pivot.y, pane.scene.layout);
    // With no pointer to hold on to, the room that is gained should show more of the graph.
    if (x === undefined && factor < 1) camera.removeEmptySpace(pane.scene.layout);
    this.copyScale(pane);
  }

  /** Gives the other panes the scale of one. */
  copyScale(activePane: Pane): void {
    if (!this.linked || !activePane.surface.camera.width) return;
    for (const pane of this.panes) pane.navigator.rescale(activePane.surface.camera.scale);
  }

  zoomToNeighbours(activePane: Pane): void {
    const panes = (this.linked ? this.panes : [activePane]).filter((pane) => !pane.selection.empty);
    for (const pane of panes) pane.navigator.zoomToNeighbours();
    const [widest] = panes.sort((a, b) => a.surface.camera.scale - b.surface.camera.scale);
    if (widest) this.copyScale(widest);
  }

  setOpen(activePane: Pane, group: Box, open: boolean): void {
    activePane.navigator.setOpen(group, open);
    for (const pane of this.linked ? this.panes : []) {
      const matches = pane === activePane ? [] : this.matchingGroups(group, pane);
      const { scene, navigator } = pane;
      const shown = matches.find((match) => visibleBox(match, scene.open) === match) ?? matches[0];
      if (!shown) continue;
      if (open) scene.reveal(shown);
      navigator.changeLayout(() => {
        for (const match of matches) if (match !== shown) scene.setOpen(match, open);
      }, shown);
      navigator.setOpen(shown, open);
    }
  }

  /** Opens the outer levels of groups and closes the rest. */
  openToDepth(depth: number, panes = this.panes): void {
    for (const pane of this.linked ? this.panes : panes) {
      const { navigator, graph, scene, surface } = pane;
      navigator.changeLayout(() => {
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
      surface.camera.removeEmptySpace(scene.layout);
    }
    this.showTop(this.panes.filter((pane) => !pane.navigator.movedByUser));
  }

  /** The groups of a pane that stand for the same thing as a group of another. */
  matchingGroups(group: Box, pane: Pane): Box[] {
    const groups = () => pane.graph.boxes.filter((box) => box.plan && box.parent);
    return (
      getOrCreate(this.#groups, pane, () => groupBy(groups(), groupKey)).get(groupKey(group)) ?? []
    );
  }

  #smallestScale(): number {
    return Math.min(...this.panes.map((pane) => pane.surface.camera.scale));
  }
}
