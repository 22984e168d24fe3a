/** Chooses the groups that are open at first. */

import { groupBy } from "../../shared/collections";
import type { Box } from "../model";
import type { Scene } from "./scene";

/** A group with this share of the model's ops is only a wrapper, and opens even if it overflows. */
const WRAPPER_SHARE = 0.7;
/** A model with no more ops than this has nothing worth hiding. */
const TINY_MODEL_OPS = 16;
const MAX_ATTEMPTS = 40;

const isModule = (box: Box) => box.kind === "module";
/** A range that joins a block to what feeds it has a type such as `cat + Block`. */
const blockType = (box: Box) => `${box.kind} ${box.type.split(" + ").at(-1)}`;

/** Opens groups, outermost and largest first, while the picture fits a size. */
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
    // Like blocks open together: one open layer among six closed ones would look special.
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
