/** Paints one box or one open group. */

import { clamp } from "../../shared/collections";
import { mix, textColourOn, tint } from "../../shared/theme";
import { HEADER_HEIGHT, type PlacedBox } from "../layout/group-layout";
import { ancestors } from "../model";
import { categoryShares, colourOf, isSeriesMember, type Overlay } from "../overlays/overlay";
import {
  CHEVRON,
  FONT_FAMILY,
  FONTS,
  groupTitle,
  INSET,
  isSmall,
  LINE_HEIGHT,
  STUB_GAP,
} from "./labels";
import {
  DETAIL_SCALE,
  type PaintState,
  paintChevron,
  paintRoundRect,
  paintText,
} from "./primitives";

const RADIUS = 5;
const LARGE_NAME = `600 16px ${FONT_FAMILY}`;

export function paintGroup(painter: PaintState, placed: PlacedBox): void {
  const { theme, overlay } = painter;
  const { box, layout, x, y, width } = placed;
  const delegate = box.kind === "delegate";
  const own = box.node && overlay?.byNode.get(box.node)?.value;
  const peer =
    overlay && own && isSeriesMember(overlay.scale, own) && colourOf(theme, overlay.scale, own);
  const hue = peer || theme.delegate;
  const line = delegate ? mix(theme.canvas, hue, 0.7) : theme.rule;
  // Fills alternate, since fills that added up would turn deep groups muddy.
  const plain = ancestors(box).length % 2 ? theme.frame : theme.canvas;
  const fill = delegate ? mix(theme.canvas, hue, 0.06) : plain;
  paintRoundRect(painter, placed, 8, fill, painter.hovered === box ? theme.muted : line);

  // Edges come in through the header, so its text keeps to either side of them.
  const title = painter.labels.title(box);
  const shift = titleShift(placed, title, painter.left);
  const [start, middle] = [shift + INSET + CHEVRON, y + HEADER_HEIGHT / 2 + 2];
  const room = (shift ? shift + title : (layout?.entries[0] ?? width)) - start - INSET + 1;
  const colour = delegate && !peer ? theme.delegate : theme.text;
  paintChevron(painter, x + shift + INSET + 4, middle, true);
  paintText(painter, groupTitle(box), x + start, middle, { font: FONTS.name, colour, room });
  const taken = Math.max(layout?.entries.at(-1) ?? 0, shift + title);
  const type = delegate ? `partition #${box.node?.partition}` : box.type;
  if (painter.labels.width(type, FONTS.detail) > width - taken - 2 * INSET + 4) return;
  const pen = { font: FONTS.detail, colour: theme.muted, room: width, align: "right" } as const;
  paintText(painter, type, x + width - INSET, middle, pen);
}

export function paintBox(painter: PaintState, placed: PlacedBox): void {
  const { theme, context, overlay } = painter;
  const { box } = placed;
  const terminal = isSmall(box);
  // An input takes a colour only for itself, and not for the quantizer that is folded into it.
  const mark = terminal && box.node ? overlay?.byNode.get(box.node) : overlay?.byBox.get(box);
  const value = mark?.value ?? null;
  const colour = overlay && value !== null ? colourOf(theme, overlay.scale, value) : "";
  const unmeasured = overlay && !colour && !terminal && (mark || !overlay.scale.rest);
  // A block with one portable op must not look as if all of it fell back.
  const varied = overlay?.scale.series && colour && categoryShares(overlay, box).length > 1;
  const mixed = box.plan && overlay?.scale.categories && (!overlay.scale.ranked || varied);

  const near = painter.scale >= DETAIL_SCALE;
  let fill = box.plan ? theme.group : theme.box;
  if (colour && !(mixed && near)) fill = near ? tint(theme, colour) : colour;
  else if (unmeasured || terminal) fill = theme.canvas;
  let line = colour && !mixed ? mix(theme.border, colour, 0.35) : theme.border;
  // With no room for a badge or a bar, a pill has its colour in its outline.
  if (terminal && colour) line = colour;
  // Among the partitions' many colours, what fell back is the one thing with a full outline.
  if (overlay?.scale.series && value === 0 && !box.plan) line = colour;
  if (box.kind === "delegate" && !overlay?.scale.series) line = theme.delegate;
  if (painter.hovered === box) line = theme.text;

  if (unmeasured) context.setLineDash([3, 3]);
  // A second card behind a closed group says that there is more inside.
  if (box.plan) {
    const behind = { ...placed, x: placed.x + 4, y: placed.y + 3, width: placed.width - 8 };
    paintRoundRect(painter, behind, RADIUS, fill, line);
  }
  if (terminal && colour) context.lineWidth = 2.5;
  paintRoundRect(painter, placed, terminal ? placed.height / 2 : RADIUS, fill, line);
  context.lineWidth = 1;
  context.setLineDash([]);

  if (near && colour && !terminal && overlay?.scale.categories)
    paintCategoryBar(painter, placed, overlay);
  if (terminal) paintPillText(painter, placed, colour && !near ? textColourOn(colour) : "");
  else if (near) paintBoxText(painter, placed, colour);
  else {
    const ink = colour ? textColourOn(colour) : theme.text;
    const font =
      painter.labels.width(box.name, LARGE_NAME) > placed.width - 8 ? FONTS.name : LARGE_NAME;
    const pen = { font, colour: ink, room: placed.width - 8, align: "center" } as const;
    paintText(
      painter,
      box.name,
      placed.x + placed.width / 2,
      placed.y + placed.height / 2 + 1,
      pen,
    );
  }
  if (box.stubs.length) paintStub(painter, placed);
}

/** A bar in the category's colour. A closed group's has a part for each category inside. */
function paintCategoryBar(
  { context, theme }: PaintState,
  placed: PlacedBox,
  overlay: Overlay,
): void {
  const { box, x, y, width, height } = placed;
  context.save();
  context.beginPath();
  context.roundRect(x, y, width, height, RADIUS);
  context.clip();
  let start = 0;
  for (const [value, share] of categoryShares(overlay, box)) {
    context.fillStyle = colourOf(theme, overlay.scale, value);
    context.fillRect(x, y + start * height, 4.5, share * height);
    start += share;
  }
  context.restore();
}

function paintBoxText(painter: PaintState, placed: PlacedBox, colour: string): void {
  const { theme, labels } = painter;
  const { box, x, y, width } = placed;
  const { name, detail, tag } = labels.of(box);
  const [first, second, inner] = [y + 12.5, y + 27.5, width - 2 * INSET];
  const indent = box.plan ? CHEVRON : 0;
  if (box.plan) paintChevron(painter, x + INSET + 3, first, false);
  const badge = labels.badge(box);
  const room = inner - indent - (badge ? badge.width + 2 : 0);
  paintText(painter, name, x + INSET + indent, first, {
    font: FONTS.name,
    colour: theme.text,
    room,
  });
  const pen = { font: FONTS.detail, colour: theme.muted, room: inner - labels.tagWidth(box) };
  paintText(painter, detail, x + INSET, second, pen);
  const ink =
    box.kind === "delegate" && !painter.overlay?.scale.series ? theme.delegate : theme.muted;
  const tagPen = { font: FONTS.tag, colour: ink, room: inner, align: "right" } as const;
  paintText(painter, tag, x + width - INSET + 2, second, tagPen);
  labels.captions(box).forEach(([label, text], index) => {
    const middle = second + LINE_HEIGHT * (index + 1);
    const taken = Math.min(labels.width(text, FONTS.detail), label ? inner * 0.7 : inner);
    paintText(painter, label, x + INSET, middle, { ...pen, room: inner - taken - 6 });
    const right = { ...pen, colour: theme.text, room: taken, align: "right" } as const;
    paintText(painter, text, x + width - INSET, middle, right);
  });
  if (!badge) return;
  const left = x + width - badge.width - 4;
  paintRoundRect(painter, { x: left, y: y + 4, width: badge.width, height: 16 }, 3, colour);
  const digits = {
    font: FONTS.tag,
    colour: textColourOn(colour),
    room: width,
    align: "center",
  } as const;
  paintText(painter, badge.text, left + badge.width / 2, first, digits);
}

function paintPillText(
  painter: PaintState,
  { box, x, y, width, height }: PlacedBox,
  ink: string,
): void {
  const { theme, labels } = painter;
  const { name, detail, tag } = labels.of(box);
  const middle = y + height / 2 + 0.5;
  const room = Math.min(labels.width(name, FONTS.name), 160);
  const colour = ink || (box.kind === "op" ? theme.muted : theme.text);
  paintText(painter, name, x + 12, middle, { font: FONTS.name, colour, room });
  const pen = { font: FONTS.detail, colour: ink || theme.muted, room: width - room - 26 };
  paintText(painter, `${detail} ${tag}`.trim(), x + room + 18, middle, pen);
}

/** A label with a short arrow stands for the edge of a value that feeds every block. */
function paintStub(painter: PaintState, { box, x, y, width, height }: PlacedBox): void {
  const { theme, labels, context } = painter;
  const [side, middle, room] = [x + width, y + height / 2, labels.stubWidth(box)];
  const lit = box.stubs.some((source) => painter.selected.has(source));
  const line = lit ? theme.accent : theme.edge;
  const label = { x: side + STUB_GAP, y: middle - 9, width: room, height: 18 };
  paintRoundRect(painter, label, 9, theme.canvas, lit ? line : theme.rule);
  context.fillStyle = line;
  context.fillRect(side + 4, middle - 0.5, STUB_GAP - 4, 1);
  context.beginPath();
  context.moveTo(side, middle);
  context.lineTo(side + 5, middle - 3);
  context.lineTo(side + 5, middle + 3);
  context.fill();
  const pen = { font: FONTS.detail, colour: theme.muted, room: room - 12 };
  paintText(painter, labels.of(box).stub, label.x + 6, middle + 0.5, pen);
}

/**
 * How far right a title of some width moves to stay in sight, when the scene is seen from `left`.
 * Edges come in through the header, so it steps over those that it would cover.
 */
export function titleShift({ x, width, layout }: PlacedBox, title: number, left: number): number {
  let shift = left - x;
  if (shift <= 0) return 0;
  for (const entry of layout?.entries ?? []) {
    if (entry > shift && entry < shift + title - 4) shift = entry;
  }
  return clamp(shift, 0, width - title);
}
