/** Names groups in the margin while the boxes are too small to name themselves. */

import type { Camera } from "../camera";
import type { Placed } from "../layout/frame";
import { type Brush, write } from "./brush";
import { FONTS, titleOf } from "./labels";

const LINE = 15;
const ROOM = 150;

/** `groups` come parents first. The context must be in the canvas's coordinates. */
export function paintSignposts(brush: Brush, groups: Placed[], camera: Camera): void {
  const { context, theme } = brush;
  const signs: { text: string; top: number; bottom: number }[] = [];
  let right = -Infinity;
  for (const placed of groups) {
    const { x, y, width, height } = camera.toCanvas(placed);
    // A group that fills the pane is in the breadcrumbs, and its parts tell more.
    if (placed.frame && height > camera.height * 0.6) continue;
    right = Math.max(right, x + width);
    if (!placed.box.plan || height < LINE) continue;
    const [top, bottom] = [Math.max(y, 0), Math.min(y + height, camera.height)];
    const free = signs.every((sign) => sign.bottom <= top || bottom <= sign.top);
    if (free && bottom - top >= LINE) signs.push({ text: titleOf(placed.box), top, bottom });
  }
  const left = Math.round(right) + 10;
  const room = Math.min(ROOM, camera.width - camera.mapWidth - left - 10);
  for (const { text, top, bottom } of room > 40 ? signs : []) {
    context.fillStyle = theme.border;
    context.fillRect(left, top + 1, 1, bottom - top - 2);
    write(brush, text, left + 7, (top + bottom) / 2, {
      font: FONTS.detail,
      colour: theme.muted,
      room,
    });
  }
}
