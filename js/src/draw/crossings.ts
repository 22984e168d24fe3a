/** Marks each place where a tensor crosses a delegate's border. */

import { crossings } from "../borders";
import type { Placed } from "../layout/frame";
import { type Brush, FADED } from "./brush";

const REACH = 4.5;

export function paintCrossings({ context, theme, trace }: Brush, groups: Placed[]): void {
  Object.assign(context, { fillStyle: theme.text, strokeStyle: theme.canvas });
  for (const group of groups) {
    for (const crossing of crossings(group)) {
      const [x, y] = [group.x + crossing.x, group.y + crossing.y];
      context.globalAlpha = !trace || trace.boxes.has(crossing.edge.source) ? 1 : FADED;
      context.beginPath();
      context.moveTo(x - REACH, y);
      context.lineTo(x, y - REACH);
      context.lineTo(x + REACH, y);
      context.lineTo(x, y + REACH);
      context.closePath();
      context.fill();
      context.stroke();
    }
  }
}
