/** Paints one box, or the frame of one open group. */

import { clamp } from "../../shared/geometry";
import { FONT_FAMILY, mix, textColourOn, tint } from "../../shared/theme";
import { HEADER_HEIGHT, type PlacedBox } from "../layout/group-layout";
import { ancestors, type Box } from "../model";
import { categoryShares, colourOf, type Overlay } from "../overlays/overlay";
import { CHEVRON, FONTS, groupTitle, INSET, isPill, LINE_HEIGHT, STUB_GAP } from "./labels";
import { DETAIL_SCALE, type Painter } from "./painter";

const BOX_RADIUS = 5;
const GROUP_RADIUS = 8;
const LARGE_NAME_FONT = `600 16px ${FONT_FAMILY}`;

export function cornerRadius({ box, layout, height }: PlacedBox): number {
  if (isPill(box)) return height / 2;
  return layout ? GROUP_RADIUS : BOX_RADIUS;
}

export function paintGroup(painter: Painter, placed: PlacedBox): void {
  const { theme, overlay, labels, pane } = painter;
  const { box, layout, x, y, width } = placed;
  // Nested groups alternate between two fills. Translucent fills would add up to a dark one.
  let fill = ancestors(box).length % 2 ? theme.frame : theme.canvas;
  let line = theme.rule;
  let titleColour = theme.text;
  let type = box.type;
  if (box.kind === "delegate") {
    const value = box.node && overlay?.byNode.get(box.node)?.value;
    let hue = theme.delegate;
    if (value && overlay?.scale.series) hue = colourOf(theme, overlay.scale, value);
    else titleColour = hue;
    fill = mix(theme.canvas, hue, 0.06);
    line = mix(theme.canvas, hue, 0.7);
    type = `partition #${box.node?.partition}`;
  }
  painter.roundRect(placed, GROUP_RADIUS, fill, pane.hovered === box ? theme.muted : line);

  // Edges enter through the header. The title goes to their left, and the type to their right.
  const titleWidth = labels.title(box);
  const shift = titleShift(placed, titleWidth, pane.camera.area.x);
  const start = shift + INSET + CHEVRON;
  const end = shift ? shift + titleWidth : (layout?.entries[0] ?? width);
  const middle = y + HEADER_HEIGHT / 2 + 2;
  painter.chevron(x + shift + INSET + 4, middle, "down");
  painter.setText(FONTS.name, titleColour);
  painter.text(groupTitle(box), x + start, middle, end - start - INSET + 1);
  const used = Math.max(layout?.entries.at(-1) ?? 0, shift + titleWidth);
  if (labels.width(type, FONTS.detail) > width - used - 2 * INSET + 4) return;
  painter.setText(FONTS.detail, theme.muted, "right");
  painter.text(type, x + width - INSET, middle, width);
}

/**
 * Returns how far right a group's title moves to stay visible, when the view starts at `left`.
 * The title skips past any entering edge that it would cover.
 */
export function titleShift({ x, width, layout }: PlacedBox, title: number, left: number): number {
  let shift = left - x;
  if (shift <= 0) return 0;
  for (const entry of layout?.entries ?? []) {
    if (entry > shift && entry < shift + title - 4) shift = entry;
  }
  return clamp(shift, 0, width - title);
}

/** Returns how a box looks. `colour` is that of its value, and is empty if it has no value. */
function boxStyle({ theme, overlay, pane }: Painter, box: Box) {
  const pill = isPill(box);
  // An input takes only its own colour, and not that of the quantizer folded into it.
  const found = pill && box.node ? overlay?.byNode.get(box.node) : overlay?.byBox.get(box);
  const value = found?.value ?? null;
  const colour = overlay && value !== null ? colourOf(theme, overlay.scale, value) : "";
  const unmeasured = overlay && !colour && !pill && (found || !overlay.scale.rest);
  // A group with one portable op must not look as if all its ops fell back.
  const varied = overlay?.scale.series && colour && categoryShares(overlay, box).length > 1;
  const mixed = box.plan && overlay?.scale.categories && (!overlay.scale.ranked || varied);

  let fill = box.plan ? theme.group : theme.box;
  if (colour && pane.camera.scale < DETAIL_SCALE) fill = colour;
  else if (colour && !mixed) fill = tint(theme, colour);
  else if (unmeasured || pill) fill = theme.canvas;

  let line = colour && !mixed ? mix(theme.border, colour, 0.35) : theme.border;
  // A pill has no room for a badge or a bar, so its outline shows its colour.
  if (pill && colour) line = colour;
  // When colours show partitions, only the ops that fell back get an outline in full colour.
  if (overlay?.scale.series && value === 0 && !box.plan) line = colour;
  if (box.kind === "delegate" && !overlay?.scale.series) line = theme.delegate;
  if (pane.hovered === box) line = theme.text;
  return { colour, fill, line, unmeasured };
}

export function paintBox(painter: Painter, placed: PlacedBox): void {
  const { context, overlay } = painter;
  const { box, x, y, width, height } = placed;
  const { colour, fill, line, unmeasured } = boxStyle(painter, box);
  if (unmeasured) context.setLineDash([3, 3]);
  if (box.plan) {
    // A second card behind a closed group shows that there is more inside.
    painter.roundRect({ x: x + 4, y: y + 3, width: width - 8, height }, BOX_RADIUS, fill, line);
  }
  if (isPill(box) && colour) context.lineWidth = 2.5;
  painter.roundRect(placed, cornerRadius(placed), fill, line);
  context.lineWidth = 1;
  context.setLineDash([]);

  const detailed = painter.pane.camera.scale >= DETAIL_SCALE;
  if (isPill(box)) paintPillText(painter, placed, colour && !detailed ? textColourOn(colour) : "");
  else if (!detailed) paintLargeName(painter, placed, colour);
  else {
    if (colour && overlay?.scale.categories) paintCategoryBar(painter, placed, overlay);
    paintBoxText(painter, placed, colour);
  }
  if (box.stubs.length) paintStub(painter, placed);
}

/** Paints a bar in the category's colour. A closed group's bar has a part for each category. */
function paintCategoryBar({ context, theme }: Painter, placed: PlacedBox, overlay: Overlay): void {
  const { box, x, y, width, height } = placed;
  context.save();
  context.beginPath();
  context.roundRect(x, y, width, height, BOX_RADIUS);
  context.clip();
  let start = 0;
  for (const [value, share] of categoryShares(overlay, box)) {
    context.fillStyle = colourOf(theme, overlay.scale, value);
    context.fillRect(x, y + start * height, 4.5, share * height);
    start += share;
  }
  context.restore();
}

function paintLargeName(painter: Painter, { box, x, y, width, height }: PlacedBox, colour: string) {
  const fits = painter.labels.width(box.name, LARGE_NAME_FONT) <= width - 8;
  const textColour = colour ? textColourOn(colour) : painter.theme.text;
  painter.setText(fits ? LARGE_NAME_FONT : FONTS.name, textColour, "center");
  painter.text(box.name, x + width / 2, y + height / 2 + 1, width - 8);
}

/** Writes the name and the badge, then the detail and the tag, then one line for each caption. */
function paintBoxText(painter: Painter, { box, x, y, width }: PlacedBox, colour: string): void {
  const { theme, labels, overlay } = painter;
  const { name, detail, tag } = labels.of(box);
  const [firstLine, secondLine] = [y + 12.5, y + 27.5];
  const inner = width - 2 * INSET;
  const indent = box.plan ? CHEVRON : 0;
  const badge = labels.badge(box);
  if (box.plan) painter.chevron(x + INSET + 3, firstLine, "right");
  painter.setText(FONTS.name, theme.text);
  painter.text(name, x + INSET + indent, firstLine, inner - indent - (badge ? badge.width + 2 : 0));
  painter.setText(FONTS.detail, theme.muted);
  painter.text(detail, x + INSET, secondLine, inner - labels.tagWidth(box));
  if (tag) {
    const plainDelegate = box.kind === "delegate" && !overlay?.scale.series;
    painter.setText(FONTS.tag, plainDelegate ? theme.delegate : theme.muted, "right");
    painter.text(tag, x + width - INSET + 2, secondLine, inner);
  }
  labels.captions(box).forEach(([label, text], index) => {
    const middle = secondLine + LINE_HEIGHT * (index + 1);
    const textWidth = Math.min(labels.width(text, FONTS.detail), label ? inner * 0.7 : inner);
    painter.setText(FONTS.detail, theme.muted);
    painter.text(label, x + INSET, middle, inner - textWidth - 6);
    painter.setText(FONTS.detail, theme.text, "right");
    painter.text(text, x + width - INSET, middle, textWidth);
  });
  if (!badge) return;
  const left = x + width - badge.width - 4;
  painter.roundRect({ x: left, y: y + 4, width: badge.width, height: 16 }, 3, colour, "");
  painter.setText(FONTS.tag, textColourOn(colour), "center");
  painter.text(badge.text, left + badge.width / 2, firstLine, width);
}

function paintPillText(painter: Painter, placed: PlacedBox, textColour: string): void {
  const { theme, labels } = painter;
  const { box, x, y, width, height } = placed;
  const { name, detail, tag } = labels.of(box);
  const middle = y + height / 2 + 0.5;
  const nameWidth = Math.min(labels.width(name, FONTS.name), 160);
  painter.setText(FONTS.name, textColour || (box.kind === "op" ? theme.muted : theme.text));
  painter.text(name, x + 12, middle, nameWidth);
  painter.setText(FONTS.detail, textColour || theme.muted);
  painter.text(`${detail} ${tag}`.trim(), x + nameWidth + 18, middle, width - nameWidth - 26);
}

/** Paints a label and a short arrow, in place of the long edge of a value that many blocks read. */
function paintStub(painter: Painter, { box, x, y, width, height }: PlacedBox): void {
  const { theme, labels, context } = painter;
  const side = x + width;
  const middle = y + height / 2;
  const highlighted = box.stubs.some((source) => painter.highlights.selected.has(source));
  const line = highlighted ? theme.accent : theme.edge;
  const label = { x: side + STUB_GAP, y: middle - 9, width: labels.stubWidth(box), height: 18 };
  painter.roundRect(label, 9, theme.canvas, highlighted ? line : theme.rule);
  context.fillStyle = line;
  context.fillRect(side + 4, middle - 0.5, STUB_GAP - 4, 1);
  context.beginPath();
  context.moveTo(side, middle);
  context.lineTo(side + 5, middle - 3);
  context.lineTo(side + 5, middle + 3);
  context.fill();
  painter.setText(FONTS.detail, theme.muted);
  painter.text(labels.of(box).stub, label.x + 6, middle + 0.5, label.width - 12);
}
