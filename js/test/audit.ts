/** Lays out the panes on standard input with everything open, and prints each group's faults. */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { decodeGraph } from "../src/graph";
import { Scene } from "../src/layout/scene";
import type { WirePane } from "../src/wire";
import { chainLinks, crossings, overlapping, piercing } from "./faults";
import { SIZES } from "./random";

function audit(pane: WirePane) {
  const { root, boxes } = decodeGraph(pane);
  const start = performance.now();
  const scene = new Scene(root, SIZES);
  for (const box of boxes) scene.setOpen(box, true);
  const whole = scene.frame;
  const seconds = (performance.now() - start) / 1000;

  const picture = createHash("sha256");
  const groups = [{ box: root, frame: whole }, ...scene.within()].flatMap(({ box, frame }) => {
    if (!frame || !box.plan) return [];
    picture.update(`${frame.children.map((child) => [child.box.name, child.x, child.y])}`);
    picture.update(`${frame.edges.map(({ x1, y1, x2, y2 }) => [x1, y1, x2, y2])}`);
    const links = chainLinks(frame, box.plan);
    return {
      overlapping: overlapping(frame),
      piercing: piercing(frame),
      crossings: crossings(frame),
      links: links.length,
      bent: links.filter((straight) => !straight).length,
    };
  });
  return { groups, seconds, width: whole.width, picture: picture.digest("hex") };
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(audit)));
