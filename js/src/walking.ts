/** Where the arrow keys lead. */

import { type Box, visibleBox } from "./graph";
import type { Pane } from "./pane";
import { type Direction, neighbours } from "./tracing";
import { type Rect, unique } from "./util";

export class Walker {
  /** The boxes that the last step could have led to, from left to right. */
  #choices: Box[] = [];

  constructor(private readonly pane: Pane) {}

  /** The nearest box along an edge. From an open group, down leads inside. */
  along(direction: Direction): Box | undefined {
    const { scene } = this.pane;
    const from = this.#current();
    if (!from) return this.#start();
    if (scene.open.has(from) && direction === "downstream") return this.#inside(from);
    const here = scene.locate(from);
    const next = unique(neighbours(from, direction).map((box) => visibleBox(box, scene.open)));
    const placed = next.map((box) => ({ ...scene.locate(box), box }));
    this.#choices = placed.toSorted((a, b) => a.x - b.x || a.y - b.y).map(({ box }) => box);
    return nearest(placed, here)?.box;
  }

  /** Another branch of the last step or, failing that, the next box to one side. */
  across(side: 1 | -1): Box | undefined {
    const { scene } = this.pane;
    const from = this.#current();
    if (!from) return this.#start();
    const choices = this.#choices;
    const index = choices.indexOf(from);
    if (index >= 0 && choices.length > 1) return choices.at((index + side) % choices.length);
    const here = scene.locate(from);
    const row = scene.within({ ...here, x: 0, width: scene.frame.width });
    const beside = row.filter(
      (p) => !p.frame && (p.x - here.x) * side >= (side > 0 ? here.width : 1),
    );
    return nearest(beside, here)?.box;
  }

  #current(): Box | undefined {
    const [subject] = this.pane.focus.subjects;
    return subject && visibleBox(subject, this.pane.scene.open);
  }

  #inside(group: Box): Box | undefined {
    const [first] = group.children;
    return first && this.pane.scene.open.has(first) ? this.#inside(first) : first;
  }

  #start(): Box | undefined {
    const { scene, viewport } = this.pane;
    const shown = scene.within(viewport.camera.area).filter((placed) => !placed.frame);
    return shown.sort((a, b) => a.y - b.y || a.x - b.x)[0]?.box ?? this.#inside(scene.root);
  }
}

function nearest<T extends Rect>(rects: T[], to: Rect): T | undefined {
  const distance = ({ x, y, width }: Rect) =>
    Math.abs(y - to.y) + Math.abs(x + width / 2 - to.x - to.width / 2) / 4;
  return rects.toSorted((a, b) => distance(a) - distance(b))[0];
}
