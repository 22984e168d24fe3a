/** Keeps the zoom and the open groups of several panes in step. */

import { getOrCreate, groupBy } from "../../shared/collections";
import { ancestors, type Box, visibleBox } from "../model";
import type { GraphPane } from "../pane";

/** Returns a key that a group shares with its counterparts in other stages. */
function groupKey(group: Box): string {
  if (group.kind === "module") return group.path;
  const around = ancestors(group).find((box) => box.kind === "module")?.path;
  return `${around} ${group.kind} ${group.node?.id ?? group.name}`;
}

const nestedGroups = ({ graph }: GraphPane) => graph.boxes.filter((box) => box.plan && box.parent);

export class PaneGroup {
  /** If this is false, only the toolbar's actions apply to every pane. */
  linked = true;
  readonly #groups = new Map<GraphPane, Map<string, Box[]>>();

  constructor(readonly panes: GraphPane[]) {}

  /** Restores the initial open groups and cameras. */
  reset(): void {
    for (const pane of this.panes) pane.navigator.resetGroups();
    const [first, ...others] = this.panes;
    if (this.linked && first) for (const pane of others) this.#copyOpenGroups(first, pane);
    this.showTop(this.panes);
  }

  #copyOpenGroups(source: GraphPane, target: GraphPane): void {
    for (const group of nestedGroups(source)) {
      const open = source.scene.open.has(group);
      for (const match of this.matchingGroups(group, target)) target.scene.setOpen(match, open);
    }
  }

  /** Shows the top of some panes, at one scale. */
  showTop(panes: GraphPane[]): void {
    for (const pane of panes) pane.navigator.showTop();
    if (!this.linked) return;
    const moved = this.panes.find((pane) => pane.navigator.movedByUser);
    const scale = moved?.camera.scale ?? this.#smallestScale();
    for (const pane of panes) pane.navigator.showTop(scale);
  }

  fit(panes = this.panes): void {
    const all = this.linked ? this.panes : panes;
    for (const pane of all) pane.navigator.userCamera().fit(pane.scene.layout);
    if (!this.linked) return;
    const scale = this.#smallestScale();
    for (const { camera, scene } of all) camera.showTop(scene.layout, scale);
  }

  zoom(pane: GraphPane, factor: number, x?: number, y?: number): void {
    const camera = pane.navigator.userCamera();
    const pivot = pane.navigator.zoomCentre();
    camera.zoom(factor, x ?? pivot.x, y ?? pivot.y, pane.scene.layout);
    // Zooming out with a key or a button uses the new room to show more of the graph.
    if (x === undefined && factor < 1) camera.trimMargins(pane.scene.layout);
    this.copyScale(pane);
  }

  /** Gives the scale of `source` to the other panes. */
  copyScale(source: GraphPane): void {
    if (!this.linked || !source.camera.width) return;
    for (const pane of this.panes) pane.navigator.rescale(source.camera.scale);
  }

  zoomToNeighbours(source: GraphPane): void {
    const panes = (this.linked ? this.panes : [source]).filter((pane) => !pane.selection.empty);
    for (const pane of panes) pane.navigator.zoomToNeighbours();
    const [widest] = panes.sort((a, b) => a.camera.scale - b.camera.scale);
    if (widest) this.copyScale(widest);
  }

  setOpen(source: GraphPane, group: Box, open: boolean): void {
    source.navigator.setOpen(group, open);
    if (!this.linked) return;
    for (const pane of this.panes.filter((other) => other !== source)) {
      const matches = this.matchingGroups(group, pane);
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

  /** Opens the groups down to a depth, and closes the deeper ones. */
  openToDepth(depth: number, panes = this.panes): void {
    const affected = this.linked ? this.panes : panes;
    for (const { navigator, graph, scene, camera } of affected) {
      navigator.changeLayout(() => {
        const levels = new Map([[graph.root, 0]]);
        for (const box of graph.boxes) {
          if (!box.plan || !box.parent) continue;
          // A delegate exists in only one stage, so it does not add a level to the modules inside
          // it.
          const level = (levels.get(box.parent) ?? 0) + 1;
          const uncounted = box.kind === "delegate" && this.panes.length > 1;
          levels.set(box, uncounted ? level - 1 : level);
          scene.setOpen(box, level <= depth);
        }
      });
      camera.trimMargins(scene.layout);
    }
    this.showTop(this.panes.filter((pane) => !pane.navigator.movedByUser));
  }

  /** Returns the groups of a pane that correspond to a group of another pane. */
  matchingGroups(group: Box, pane: GraphPane): Box[] {
    const byKey = getOrCreate(this.#groups, pane, () => groupBy(nestedGroups(pane), groupKey));
    return byKey.get(groupKey(group)) ?? [];
  }

  #smallestScale(): number {
    return Math.min(...this.panes.map((pane) => pane.camera.scale));
  }
}
