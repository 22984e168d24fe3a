/** Keeps what is selected the same in every pane, and in the model. */

import type { Catalogue } from "./catalogue";
import type { Ensemble } from "./ensemble";
import { Focus, type Target } from "./focus";
import type { Box, Node } from "./graph";
import type { Pane } from "./pane";
import type { Store } from "./store";
import { byField, byId, byMatch, type Finder } from "./sync";
import type { Direction, Tensor } from "./tracing";
import { at, unique } from "./util";
import type { Selection, Sheet } from "./wire";

export interface SelectorEvents {
  /** Called before anything is brought into sight, so that the panel takes its room first. */
  onFocus(): void;
  onSelect(selection: Selection): void;
}

export class Selector {
  catalogue?: Catalogue;
  /** The pane that the user last did something in. */
  leader: Pane;
  #direction?: Direction;
  #ids = "";

  constructor(
    private readonly sheet: Sheet,
    private readonly ensemble: Ensemble,
    private readonly store: Store,
    private readonly events: SelectorEvents,
  ) {
    this.leader = at(ensemble.panes, 0);
  }

  get direction(): Direction | undefined {
    return this.#direction;
  }

  /** Shows the model's selection. The echo of a click here changes nothing. */
  receive(): void {
    const { store } = this;
    const { panes } = this.ensemble;
    const selection = store.get("_selection") ?? { pane: 0, ids: [store.get("selected") ?? []] };
    if (JSON.stringify(selection.ids) === this.#ids) return;
    const nodes = panes.map((pane, index) => lookUp(pane, selection.ids[index] ?? []));
    const moved = panes.filter((pane, index) => !same(pane.focus.target.nodes, at(nodes, index)));
    this.leader = panes[selection.pane] ?? this.leader;
    this.#ids = JSON.stringify(selection.ids);
    this.#focus(nodes.map((found) => ({ nodes: found })));
    this.reveal(this.ensemble.linked ? panes : moved);
    this.events.onSelect(selection);
  }

  chooseIds(index: number, ids: string[]): void {
    const pane = at(this.ensemble.panes, index);
    this.choose(pane, unique(lookUp(pane, ids)));
  }

  /** Selects nodes in one pane, and what goes with them in the others. */
  choose(leader: Pane, chosen: Node[], tensor?: Tensor): void {
    const { panes, linked } = this.ensemble;
    this.leader = leader;
    const targets = panes.map((pane): Target => {
      if (pane === leader) return { nodes: chosen, tensor };
      if (!linked) return pane.focus.target;
      const nodes = unique(chosen.flatMap(this.#finder(leader, pane)));
      const source = nodes[0]?.box;
      return { nodes, tensor: tensor && source && { source, result: tensor.result } };
    });
    const ids = targets.map(({ nodes }) => nodes.map((node) => node.id));
    const selection = { pane: panes.indexOf(leader), ids };
    this.#ids = JSON.stringify(ids);
    this.#focus(targets);
    // The maker of an edge may be far from the click, and the user asked about the edge.
    this.reveal(panes.filter((pane) => (pane === leader ? !tensor : linked)));
    const compared = this.store.get("_selection");
    this.store.set(compared ? { _selection: selection } : { selected: at(ids, 0) });
    this.events.onSelect(selection);
  }

  /** Has the panel describe a group, and leaves the selection as it is. */
  inspect(leader: Pane, group: Box): void {
    const { ensemble } = this;
    this.leader = leader;
    const targets = ensemble.panes.map((pane): Target => {
      const { target } = pane.focus;
      if (pane === leader) return { nodes: target.nodes, group };
      return ensemble.linked
        ? { nodes: target.nodes, group: ensemble.twins(group, pane)[0] }
        : target;
    });
    this.#focus(targets);
  }

  /** Selects a box's node, or inspects a group that has none, and brings it into sight. */
  visit(pane: Pane, box: Box): void {
    if (box.node) {
      this.choose(pane, [box.node]);
      return;
    }
    this.inspect(pane, box);
    this.reveal(this.ensemble.panes.filter((other) => other.focus.target.group));
  }

  /** Starts highlighting in a direction, or stops if it was that already. */
  toggleTrace(direction: Direction): void {
    this.#direction = direction === this.#direction ? undefined : direction;
    this.#focus(this.ensemble.panes.map((pane) => pane.focus.target));
  }

  reveal(panes: Pane[]): void {
    const { camera } = this.leader.viewport;
    const scale = camera.scale;
    for (const pane of panes) pane.steering.reveal(pane.focus.subjects);
    const zoomed = panes.find((pane) => pane.viewport.camera.scale !== scale);
    this.ensemble.follow(camera.scale === scale && zoomed ? zoomed : this.leader);
  }

  #focus(targets: Target[]): void {
    if (targets.every(({ nodes, group }) => !nodes.length && !group)) this.#direction = undefined;
    this.ensemble.panes.forEach((pane, index) => {
      pane.setFocus(new Focus({ ...at(targets, index), direction: this.#direction }));
    });
    this.events.onFocus();
  }

  #finder(source: Pane, target: Pane): Finder {
    const sync = this.store.get("sync");
    const [from, to] = [this.ensemble.panes.indexOf(source), this.ensemble.panes.indexOf(target)];
    if (sync === "id") return byId(target.graph);
    if (!Array.isArray(sync))
      return byMatch(at(at(this.sheet.counterparts, from), to), target.graph);
    const [name, field] = sync;
    return byField(field, this.catalogue?.layer(from, name), this.catalogue?.layer(to, name));
  }
}

function lookUp({ graph }: Pane, ids: string[]): Node[] {
  return ids.flatMap((id) => graph.byId.get(id) ?? []);
}

function same(a: Node[], b: Node[]): boolean {
  return a.length === b.length && a.every((node, index) => node === b[index]);
}
