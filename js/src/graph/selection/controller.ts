/** Keeps the selection the same in every pane and in the model. */

import { at, groupBy, sameItems, unique } from "../../shared/collections";
import type { WireSelection } from "../../shared/widget/graph-link";
import type { Box, Graph, GraphNode } from "../model";
import type { PaneGroup } from "../navigation/pane-group";
import { fieldsOf, type Overlay, type OverlaySet } from "../overlays/overlay";
import type { GraphPane } from "../pane";
import type { GraphStore, Sheet } from "../wire";
import { PaneSelection, type SelectionTarget } from "./pane-selection";
import type { Direction, TensorRef } from "./tracing";

export interface SelectionEvents {
  /** Called before any camera moves, so that the details panel takes its room first. */
  onTargetsChange(): void;
  onSelect(selection: WireSelection): void;
}

export class SelectionController {
  overlaySet?: OverlaySet;
  /** The pane that the user last did something in. */
  activePane: GraphPane;
  #direction?: Direction;
  #ids = "";

  constructor(
    private readonly sheet: Sheet,
    private readonly paneGroup: PaneGroup,
    private readonly store: GraphStore,
    private readonly events: SelectionEvents,
  ) {
    this.activePane = at(paneGroup.panes, 0);
  }

  get direction(): Direction | undefined {
    return this.#direction;
  }

  get selection(): WireSelection {
    const { panes } = this.paneGroup;
    const ids = panes.map((pane) => pane.selection.target.nodes.map((node) => node.id));
    return { pane: panes.indexOf(this.activePane), ids };
  }

  /** Shows the model's selection, unless it is the one that this view has just written. */
  readFromModel(): void {
    const { store } = this;
    const { panes } = this.paneGroup;
    const selection = store.get("_selection") ?? { pane: 0, ids: [store.get("selected") ?? []] };
    if (JSON.stringify(selection.ids) === this.#ids) return;
    const nodes = panes.map((pane, index) => lookUp(pane, selection.ids[index] ?? []));
    const moved = panes.filter((pane, i) => !sameItems(pane.selection.target.nodes, at(nodes, i)));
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

  /** Selects nodes in one pane, and their counterparts in the other panes. */
  select(activePane: GraphPane, chosen: GraphNode[], tensor?: TensorRef): void {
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
    // After a click on an edge the camera stays, because the edge's producer may be far away.
    this.reveal(panes.filter((pane) => (pane === activePane ? !tensor : linked)));
    const compared = this.store.get("_selection");
    this.store.set(compared ? { _selection: selection } : { selected: at(ids, 0) });
    this.events.onSelect(selection);
  }

  /** Shows a group in the details panel, and leaves the selection as it is. */
  inspect(activePane: GraphPane, group: Box): void {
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

  /** Selects a box's node, or inspects a group that has no node, and reveals the box. */
  visit(pane: GraphPane, box: Box): void {
    if (box.node) {
      this.select(pane, [box.node]);
      return;
    }
    this.inspect(pane, box);
    this.reveal(this.paneGroup.panes.filter((other) => other.selection.target.group));
  }

  /** Highlights everything in a direction, or stops if that direction is highlighted already. */
  toggleTrace(direction: Direction): void {
    this.#direction = direction === this.#direction ? undefined : direction;
    this.#setTargets(this.paneGroup.panes.map((pane) => pane.selection.target));
  }

  /** Brings the selected nodes back into view, also if a group has been inspected since. */
  revealNodes(): void {
    const { panes } = this.paneGroup;
    this.#setTargets(panes.map((pane) => ({ nodes: pane.selection.target.nodes })));
    this.reveal(panes);
  }

  reveal(panes: GraphPane[]): void {
    const { camera } = this.activePane;
    const scale = camera.scale;
    for (const pane of panes) pane.navigator.reveal(pane.selection.subjects);
    const zoomed = panes.find((pane) => pane.camera.scale !== scale);
    this.paneGroup.copyScale(camera.scale === scale && zoomed ? zoomed : this.activePane);
  }

  #setTargets(targets: SelectionTarget[]): void {
    if (targets.every(({ nodes, group }) => !nodes.length && !group)) this.#direction = undefined;
    this.paneGroup.panes.forEach((pane, index) => {
      pane.setSelection(new PaneSelection({ ...at(targets, index), direction: this.#direction }));
    });
    this.events.onTargetsChange();
  }

  #matcher(source: GraphPane, target: GraphPane): NodeMatcher {
    const sync = this.store.get("sync");
    const [from, to] = [this.paneGroup.panes.indexOf(source), this.paneGroup.panes.indexOf(target)];
    if (sync === "id") return byId(target.graph);
    if (!Array.isArray(sync))
      return byMatch(at(at(this.sheet.counterparts, from), to), target.graph);
    const [name, field] = sync;
    return byField(field, this.overlaySet?.overlay(from, name), this.overlaySet?.overlay(to, name));
  }
}

function lookUp({ graph }: GraphPane, ids: string[]): GraphNode[] {
  return ids.flatMap((id) => graph.byId.get(id) ?? []);
}

/** Returns the nodes of another pane that correspond to a node. */
type NodeMatcher = (node: GraphNode) => GraphNode[];

// The matchers below must agree with the ones in Python. A browser test compares them.

function byMatch(table: number[][], target: Graph): NodeMatcher {
  return (node) => at(table, node.index).map((index) => at(target.nodes, index));
}

function byId(target: Graph): NodeMatcher {
  return (node) => [target.byId.get(node.id) ?? []].flat();
}

function byField(field: string, source?: Overlay, target?: Overlay): NodeMatcher {
  const texts = (overlay?: Overlay) => {
    if (!overlay) return [];
    return [...overlay.byNode.values()].flatMap((mark) =>
      fieldsOf(overlay, mark, [field]).map(([, text]) => ({ node: mark.node, text })),
    );
  };
  const holders = groupBy(texts(target), ({ text }) => text);
  const own = groupBy(texts(source), ({ node }) => node);
  // A click selects an op, but the field may be on a node that is folded into the op.
  const hosted = groupBy(texts(source), ({ node }) => node.box?.node);
  return (node) =>
    (own.get(node) ?? hosted.get(node) ?? [])
      .flatMap(({ text }) => holders.get(text) ?? [])
      .map((holder) => holder.node);
}
