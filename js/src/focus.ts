/** What is singled out in one pane: nodes, a group or an edge, and what is traced from them. */

import { type Box, leaves, type Node, visibleBox } from "./graph";
import type { Frame } from "./layout/frame";
import type { Scene } from "./layout/scene";
import { type Direction, type Tensor, Trace, trace } from "./tracing";
import { type Rect, remember, unique } from "./util";

export interface Target {
  nodes: Node[];
  /** A group that the panel describes in place of the nodes. It is not part of the selection. */
  group?: Box;
  /** Set when the first node was selected by way of an edge that leaves it. */
  tensor?: Tensor;
  direction?: Direction;
}

interface Marks {
  /** The boxes to ring, and the closed groups that hide any of them. */
  selected: Set<Box>;
  holding: Set<Box>;
  /** Places for the minimap. */
  marks: Rect[];
}

const MOST_MARKS = 100;

export class Focus {
  /** The boxes that show the nodes. */
  readonly selected: Set<Box>;
  /** The boxes that commands apply to. Keys move on from the first. */
  readonly subjects: Box[];
  readonly feeding: Trace;
  readonly trace?: Trace;
  readonly #marks = new WeakMap<Frame, Marks>();

  constructor(readonly target: Target = { nodes: [] }) {
    const boxes = unique(target.nodes.flatMap((node) => node.box ?? []));
    this.selected = new Set(boxes);
    this.subjects = target.group ? [target.group] : boxes;
    const sources = boxes.flatMap((box) => box.reads);
    this.feeding = new Trace(new Set(boxes.flatMap(leaves)), new Set(sources));
    if (target.direction && this.subjects.length)
      this.trace = trace(this.subjects, target.direction);
  }

  /** Worked out once for each layout, since thousands of nodes may be selected. */
  marksIn(scene: Scene): Marks {
    return remember(this.#marks, scene.frame, () => {
      const selected = new Set([...this.selected, ...this.subjects]);
      const holding = new Set([...selected].map((box) => visibleBox(box, scene.open)));
      const step = Math.ceil(holding.size / MOST_MARKS);
      const marked = [...holding].filter(
        (box, index) => index % step === 0 && !scene.open.has(box),
      );
      return { selected, holding, marks: marked.map((box) => scene.locate(box)) };
    });
  }

  get empty(): boolean {
    return !this.target.nodes.length && !this.target.group;
  }
}
