/** Lays out the panes on standard input with everything open, and prints each group's faults. */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { Scene } from "../../src/graph/layout/scene";
import { decodeGraph } from "../../src/graph/model";
import type { WirePane } from "../../src/graph/wire";
import { SIZES } from "../random";
import { chainLinks, crossings, overlapping, piercing } from "./layout-faults";

function audit(pane: WirePane) {
  const { root, boxes } = decodeGraph(pane);
  const start = performance.now();
  const scene = new Scene(root, SIZES);
  for (const box of boxes) scene.setOpen(box, true);
  const whole = scene.layout;
  const seconds = (performance.now() - start) / 1000;

  const picture = createHash("sha256");
  const groups = [{ box: root, layout: whole }, ...scene.within()].flatMap(({ box, layout }) => {
    if (!layout || !box.plan) return [];
    picture.update(`${layout.children.map((child) => [child.box.name, child.x, child.y])}`);
    picture.update(`${layout.edges.map(({ x1, y1, x2, y2 }) => [x1, y1, x2, y2])}`);
    const links = chainLinks(layout, box.plan);
    return {
      overlapping: overlapping(layout),
      piercing: piercing(layout),
      crossings: crossings(layout),
      positions: [
        ...layout.children.flatMap(({ x, y, width, height }) => [x, y, width, height]),
        ...layout.edges.flatMap(({ x1, y1, x2, y2 }) => [x1, y1, x2, y2]),
      ],
      links: links.length,
      bent: links.filter((straight) => !straight).length,
    };
  });
  return { groups, seconds, width: whole.width, picture: picture.digest("hex") };
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(audit)));
