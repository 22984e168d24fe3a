/** What is singled out in one pane: nodes, a group or an edge, and what is traced from them. */

import { getOrCreate, type Rect, unique } from "../../shared/collections";
import type { GroupLayout } from "../layout/group-layout";
import type { Scene } from "../layout/scene";
import { type Box, type GraphNode, leaves, visibleBox } from "../model";
import { type Direction, type TensorRef, Trace, traceFrom } from "./tracing";

export interface SelectionTarget {
  nodes: GraphNode[];
  /** A group that the panel describes in place of the nodes. It is not part of the selection. */
  group?: Box;
  /** Set when the first node was selected by way of an edge that leaves it. */
  tensor?: TensorRef;
  direction?: Direction;
}

interface Highlights {
  /** The boxes to ring, and the closed groups that hide any of them. */
  selected: Set<Box>;
  holding: Set<Box>;
  /** Places for the minimap. */
  minimapMarks: Rect[];
}

const MAX_MINIMAP_MARKS = 100;

export class PaneSelection {
  /** The boxes that show the nodes. */
  readonly selected: Set<Box>;
  /** The boxes that commands apply to. Keys move on from the first. */
  readonly subjects: Box[];
  readonly feeding: Trace;
  readonly trace?: Trace;
  readonly #highlights = new WeakMap<GroupLayout, Highlights>();

  constructor(readonly target: SelectionTarget = { nodes: [] }) {
    const boxes = unique(target.nodes.flatMap((node) => node.box ?? []));
    this.selected = new Set(boxes);
    this.subjects = target.group ? [target.group] : boxes;
    const sources = boxes.flatMap((box) => box.reads);
    this.feeding = new Trace(new Set(boxes.flatMap(leaves)), new Set(sources));
    if (target.direction && this.subjects.length)
      this.trace = traceFrom(this.subjects, target.direction);
  }

  /** Worked out once for each layout, since thousands of nodes may be selected. */
  highlightsIn(scene: Scene): Highlights {
    return getOrCreate(this.#highlights, scene.layout, () => {
      const selected = new Set([...this.selected, ...this.subjects]);
      const holding = new Set([...selected].map((box) => visibleBox(box, scene.open)));
      const step = Math.ceil(holding.size / MAX_MINIMAP_MARKS);
      const marked = [...holding].filter(
        (box, index) => index % step === 0 && !scene.open.has(box),
      );
      return { selected, holding, minimapMarks: marked.map((box) => scene.locate(box)) };
    });
  }

  get empty(): boolean {
    return !this.target.nodes.length && !this.target.group;
  }
}
