/** What is singled out in one pane: nodes, a group or an edge, and what is traced from them. */

import { type Box, leaves, type Node } from "./graph";
import { type Direction, type Tensor, Trace, trace } from "./tracing";
import { unique } from "./util";

export interface Target {
  nodes: Node[];
  /** A group that the panel describes in place of the nodes. It is not part of the selection. */
  group?: Box;
  /** Set when the first node was selected by way of an edge that leaves it. */
  tensor?: Tensor;
  direction?: Direction;
}

export class Focus {
  /** The boxes that show the nodes. */
  readonly selected: Set<Box>;
  /** The boxes that commands apply to. Keys move on from the first. */
  readonly subjects: Box[];
  readonly feeding: Trace;
  readonly trace?: Trace;

  constructor(readonly target: Target = { nodes: [] }) {
    const boxes = unique(target.nodes.flatMap((node) => node.box ?? []));
    this.selected = new Set(boxes);
    this.subjects = target.group ? [target.group] : boxes;
    const sources = boxes.flatMap((box) => box.reads);
    this.feeding = new Trace(new Set(boxes.flatMap(leaves)), new Set(sources));
    if (target.direction && this.subjects.length)
      this.trace = trace(this.subjects, target.direction);
  }

  get empty(): boolean {
    return !this.target.nodes.length && !this.target.group;
  }
}
