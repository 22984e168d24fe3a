/** Keeps what is selected the same in every pane, and in the model. */

import { at, groupBy, unique } from "../../shared/collections";
import type { Store } from "../../shared/widget/store";
import type { Box, Graph, GraphNode } from "../model";
import type { PaneGroup } from "../navigation/pane-group";
import { fieldsOf, type Overlay } from "../overlays/overlay";
import type { OverlaySet } from "../overlays/overlay-set";
import type { Pane } from "../pane";
import type { Sheet, WireSelection } from "../wire";
import { PaneSelection, type SelectionTarget } from "./pane-selection";
import type { Direction, TensorRef } from "./tracing";

export interface SelectionEvents {
  /** Called before anything is brought into sight, so that the panel takes its room first. */
  onTargetsChange(): void;
  onSelect(selection: WireSelection): void;
}

export class SelectionController {
  overlaySet?: OverlaySet;
  /** The pane that the user last did something in. */
  activePane: Pane;
  #direction?: Direction;
  #ids = "";

  constructor(
    private readonly sheet: Sheet,
    private readonly paneGroup: PaneGroup,
    private readonly store: Store,
    private readonly events: SelectionEvents,
  ) {
    this.activePane = at(paneGroup.panes, 0);
  }

  get direction(): Direction | undefined {
    return this.#direction;
  }

  /** Shows the model's selection. The echo of a click here changes nothing. */
  readFromModel(): void {
    const { store } = this;
    const { panes } = this.paneGroup;
    const selection = store.get("_selection") ?? { pane: 0, ids: [store.get("selected") ?? []] };
    if (JSON.stringify(selection.ids) === this.#ids) return;
    const nodes = panes.map((pane, index) => lookUp(pane, selection.ids[index] ?? []));
    const moved = panes.filter(
      (pane, index) => !same(pane.selection.target.nodes, at(nodes, index)),
    );
    this.activePane = panes[selection.pane] ?? this.activePane;
    this.#ids = JSON.stringify(selection.ids);
    this.#setTargets(nodes.map((found) => ({ nodes: found })));
    this.reveal(this.paneGroup.linked ? panes : moved);
    this.events.onSelect(selection);
  }

  selectIds(index: number, ids: string[]): void {
    const pane = at(this.paneGroup.panes, index);
    this.select(pane, unique(lookUp(pane, ids)));
  }

  /** Selects nodes in one pane, and what goes with them in the others. */
  select(activePane: Pane, chosen: GraphNode[], tensor?: TensorRef): void {
    const { panes, linked } = this.paneGroup;
    this.activePane = activePane;
    const targets = panes.map((pane): SelectionTarget => {
      if (pane === activePane) return { nodes: chosen, tensor };
      if (!linked) return pane.selection.target;
      const nodes = unique(chosen.flatMap(this.#matcher(activePane, pane)));
      const source = nodes[0]?.box;
      return { nodes, tensor: tensor && source && { source, result: tensor.result } };
    });
    const ids = targets.map(({ nodes }) => nodes.map((node) => node.id));
    const selection = { pane: panes.indexOf(activePane), ids };
    this.#ids = JSON.stringify(ids);
    this.#setTargets(targets);
    // The maker of an edge may be far from the click, and the user asked about the edge.
    this.reveal(panes.filter((pane) => (pane === activePane ? !tensor : linked)));
    const compared = this.store.get("_selection");
    this.store.set(compared ? { _selection: selection } : { selected: at(ids, 0) });
    this.events.onSelect(selection);
  }

  /** Has the panel describe a group, and leaves the selection as it is. */
  inspect(activePane: Pane, group: Box): void {
    const { paneGroup } = this;
    this.activePane = activePane;
    const targets = paneGroup.panes.map((pane): SelectionTarget => {
      const { target } = pane.selection;
      if (pane === activePane) return { nodes: target.nodes, group };
      return paneGroup.linked
        ? { nodes: target.nodes, group: paneGroup.matchingGroups(group, pane)[0] }
        : target;
    });
    this.#setTargets(targets);
  }

  /** Selects a box's node, or inspects a group that has none, and brings it into sight. */
  visit(pane: Pane, box: Box): void {
    if (box.node) {
      this.select(pane, [box.node]);
      return;
    }
    this.inspect(pane, box);
    this.reveal(this.paneGroup.panes.filter((other) => other.selection.target.group));
  }

  /** Starts highlighting in a direction, or stops if it was that already. */
  toggleTrace(direction: Direction): void {
    this.#direction = direction === this.#direction ? undefined : direction;
    this.#setTargets(this.paneGroup.panes.map((pane) => pane.selection.target));
  }

  reveal(panes: Pane[]): void {
    const { camera } = this.activePane.surface;
    const scale = camera.scale;
    for (const pane of panes) pane.navigator.reveal(pane.selection.subjects);
    const zoomed = panes.find((pane) => pane.surface.camera.scale !== scale);
    this.paneGroup.copyScale(camera.scale === scale && zoomed ? zoomed : this.activePane);
  }

  #setTargets(targets: SelectionTarget[]): void {
    if (targets.every(({ nodes, group }) => !nodes.length && !group)) this.#direction = undefined;
    this.paneGroup.panes.forEach((pane, index) => {
      pane.setSelection(new PaneSelection({ ...at(targets, index), direction: this.#direction }));
    });
    this.events.onTargetsChange();
  }

  #matcher(source: Pane, target: Pane): NodeMatcher {
    const sync = this.store.get("sync");
    const [from, to] = [this.paneGroup.panes.indexOf(source), this.paneGroup.panes.indexOf(target)];
    if (sync === "id") return byId(target.graph);
    if (!Array.isArray(sync))
      return byMatch(at(at(this.sheet.counterparts, from), to), target.graph);
    const [name, field] = sync;
    return byField(field, this.overlaySet?.overlay(from, name), this.overlaySet?.overlay(to, name));
  }
}

function lookUp({ graph }: Pane, ids: string[]): GraphNode[] {
  return ids.flatMap((id) => graph.byId.get(id) ?? []);
}

function same(a: GraphNode[], b: GraphNode[]): boolean {
  return a.length === b.length && a.every((node, index) => node === b[index]);
}

export type NodeMatcher = (node: GraphNode) => GraphNode[];

export function byMatch(table: number[][], target: Graph): NodeMatcher {
  return (node) => at(table, node.index).map((index) => at(target.nodes, index));
}

export function byId(target: Graph): NodeMatcher {
  return (node) => [target.byId.get(node.id) ?? []].flat();
}

export function byField(field: string, source?: Overlay, target?: Overlay): NodeMatcher {
  const texts = (overlay?: Overlay) =>
    [...(overlay?.byNode.values() ?? [])].flatMap((mark) =>
      overlay
        ? fieldsOf(overlay, mark, [field]).map(([, text]) => ({ node: mark.node, text }))
        : [],
    );
  const holders = groupBy(texts(target), ({ text }) => text);
  const own = groupBy(texts(source), ({ node }) => node);
  // A click selects an op, while the field may be on a node that is folded into it.
  const hosted = groupBy(texts(source), ({ node }) => node.box?.node);
  return (node) =>
    (own.get(node) ?? hosted.get(node) ?? [])
      .flatMap(({ text }) => holders.get(text) ?? [])
      .map((holder) => holder.node);
}
