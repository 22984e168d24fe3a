/** What is selected in one pane: nodes, a group or an edge, and what is traced from them. */

import { getOrCreate, unique } from "../../shared/collections";
import type { Rect } from "../../shared/geometry";
import type { GroupLayout } from "../layout/group-layout";
import type { Scene } from "../layout/scene";
import { type Box, type GraphNode, leaves, visibleBox } from "../model";
import { BoxTrace, type Direction, type TensorRef, traceFrom } from "./tracing";

export interface SelectionTarget {
  nodes: GraphNode[];
  /** A group that the panel describes in place of the nodes. It is not part of the selection. */
  group?: Box;
  /** Set if the user selected an edge. The first node is then the edge's producer. */
  tensor?: TensorRef;
  direction?: Direction;
}

export interface Highlights {
  /** The selected boxes, whether they are visible or not. */
  selected: Set<Box>;
  /** For each selected box, the box itself or the closed group that hides it. */
  shownAs: Set<Box>;
  /** The positions of the selection that the minimap marks. */
  minimapMarks: Rect[];
}

const MAX_MINIMAP_MARKS = 100;

export class PaneSelection {
  /** The boxes that show the nodes. */
  readonly selected: Set<Box>;
  /** The boxes that commands apply to. The arrow keys start from the first. */
  readonly subjects: Box[];
  /** The edges that lead into the selected boxes. */
  readonly incoming: BoxTrace;
  readonly trace?: BoxTrace;
  readonly #highlights = new WeakMap<GroupLayout, Highlights>();

  constructor(readonly target: SelectionTarget = { nodes: [] }) {
    const boxes = unique(target.nodes.flatMap((node) => node.box ?? []));
    this.selected = new Set(boxes);
    this.subjects = target.group ? [target.group] : boxes;
    const sources = boxes.flatMap((box) => box.reads);
    this.incoming = new BoxTrace(new Set(boxes.flatMap(leaves)), new Set(sources));
    if (target.direction && this.subjects.length)
      this.trace = traceFrom(this.subjects, target.direction);
  }

  /** The result is cached for each layout, because thousands of nodes may be selected. */
  highlightsIn(scene: Scene): Highlights {
    return getOrCreate(this.#highlights, scene.layout, () => {
      const selected = new Set([...this.selected, ...this.subjects]);
      const shownAs = new Set([...selected].map((box) => visibleBox(box, scene.open)));
      const step = Math.ceil(shownAs.size / MAX_MINIMAP_MARKS);
      const marked = [...shownAs].filter(
        (box, index) => index % step === 0 && !scene.open.has(box),
      );
      return { selected, shownAs, minimapMarks: marked.map((box) => scene.locate(box)) };
    });
  }

  get empty(): boolean {
    return !this.target.nodes.length && !this.target.group;
  }
}
