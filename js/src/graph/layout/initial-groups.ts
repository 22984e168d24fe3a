/** Chooses the groups that are open at first. */

import { groupBy } from "../../shared/collections";
import type { Box } from "../model";
import type { Scene } from "./scene";

/** A group with more than this share of the ops only wraps the model, so it always opens. */
const WRAPPER_SHARE = 0.7;
/** A model with at most this many ops opens completely. */
const TINY_MODEL_OPS = 16;
const MAX_ATTEMPTS = 40;

const isModule = (box: Box) => box.kind === "module";
/** Returns a key for similar groups. A range of a block and its feeder has a type `cat + Block`. */
const blockType = (box: Box) => `${box.kind} ${box.type.split(" + ").at(-1)}`;

/** Opens groups, the outermost and largest first, as long as the layout fits a size. */
export function openInitialGroups(scene: Scene, width: number, height: number): void {
  const isWrapper = (box: Box) =>
    box.kind !== "range" && box.ops > scene.root.ops * WRAPPER_SHARE && !!box.plan;
  for (let box = scene.root.children.find(isWrapper); box; box = box.children.find(isWrapper)) {
    scene.setOpen(box, true);
  }

  const refused = new Set<Box>();
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const closed = [...scene.open]
      .flatMap((group) => group.children)
      .filter((box) => box.plan && !scene.open.has(box));
    // Similar blocks open together, because one open block among closed ones would look special.
    const ranges = closed.filter((box) => box.kind === "range");
    const waiting = new Set(
      ranges.flatMap((range) => range.children.filter(isModule).map(blockType)),
    );
    const ready = closed.filter((box) => !refused.has(box) && !waiting.has(blockType(box)));
    const batches = [...groupBy(ready, blockType).values()];
    const ops = (batch: Box[]) => batch.reduce((sum, box) => sum + box.ops, 0);
    const batch = batches.sort((a, b) => ops(b) - ops(a))[0];
    if (!batch) return;
    for (const box of batch) scene.setOpen(box, true);
    if (scene.root.ops <= TINY_MODEL_OPS) continue;
    if (scene.layout.width <= width && scene.layout.height <= height) continue;
    for (const box of batch) {
      scene.setOpen(box, false);
      refused.add(box);
    }
  }
}
