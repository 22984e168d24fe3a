/** Where the arrow keys lead. */

import { type Rect, unique } from "../../shared/collections";
import { type Box, visibleBox } from "../model";
import type { Pane } from "../pane";
import { type Direction, neighbours } from "../selection/tracing";

export class ArrowKeyNavigator {
  /** The boxes that the last step could have led to, from left to right. */
  #choices: Box[] = [];

  constructor(private readonly pane: Pane) {}

  /** The nearest box along an edge. From an open group, down leads inside. */
  followEdge(direction: Direction): Box | undefined {
    const { scene } = this.pane;
    const from = this.#current();
    if (!from) return this.#firstVisible();
    if (scene.open.has(from) && direction === "downstream") return this.#firstInside(from);
    const here = scene.locate(from);
    const next = unique(neighbours(from, direction).map((box) => visibleBox(box, scene.open)));
    const placed = next.map((box) => ({ ...scene.locate(box), box }));
    this.#choices = placed.toSorted((a, b) => a.x - b.x || a.y - b.y).map(({ box }) => box);
    return nearest(placed, here)?.box;
  }

  /** Another branch of the last step or, failing that, the next box to one side. */
  moveSideways(side: 1 | -1): Box | undefined {
    const { scene } = this.pane;
    const from = this.#current();
    if (!from) return this.#firstVisible();
    const choices = this.#choices;
    const index = choices.indexOf(from);
    if (index >= 0 && choices.length > 1) return choices.at((index + side) % choices.length);
    const here = scene.locate(from);
    const row = scene.within({ ...here, x: 0, width: scene.layout.width });
    const beside = row.filter(
      (p) => !p.layout && (p.x - here.x) * side >= (side > 0 ? here.width : 1),
    );
    return nearest(beside, here)?.box;
  }

  #current(): Box | undefined {
    const [subject] = this.pane.selection.subjects;
    return subject && visibleBox(subject, this.pane.scene.open);
  }

  #firstInside(group: Box): Box | undefined {
    const [first] = group.children;
    return first && this.pane.scene.open.has(first) ? this.#firstInside(first) : first;
  }

  #firstVisible(): Box | undefined {
    const { scene, surface } = this.pane;
    const shown = scene.within(surface.camera.area).filter((placed) => !placed.layout);
    return shown.sort((a, b) => a.y - b.y || a.x - b.x)[0]?.box ?? this.#firstInside(scene.root);
  }
}

function nearest<T extends Rect>(rects: T[], to: Rect): T | undefined {
  const distance = ({ x, y, width }: Rect) =>
    Math.abs(y - to.y) + Math.abs(x + width / 2 - to.x - to.width / 2) / 4;
  return rects.toSorted((a, b) => distance(a) - distance(b))[0];
}
