/** Paints one box or one open group. */

import { ancestors } from "../graph";
import { colourOf, isPeer, type Layer, sharesOf } from "../layers";
import { HEADER, type Placed } from "../layout/frame";
import { type Brush, chevron, DETAIL_SCALE, shape, write } from "./brush";
import { CHEVRON, FAMILY, FONTS, INSET, isSmall, LINE, STUB_GAP, titleOf } from "./labels";
import { inkOn, mix, tint } from "./theme";
import { titleShift } from "./titles";

const RADIUS = 5;
const LARGE_NAME = `600 16px ${FAMILY}`;

export function paintGroup(brush: Brush, placed: Placed): void {
  const { theme, layer } = brush;
  const { box, frame, x, y, width } = placed;
  const delegate = box.kind === "delegate";
  const own = box.node && layer?.byNode.get(box.node)?.value;
  const peer = layer && own && isPeer(layer.scale, own) && colourOf(theme, layer.scale, own);
  const hue = peer || theme.delegate;
  const line = delegate ? mix(theme.canvas, hue, 0.7) : theme.rule;
  // Fills alternate, since fills that added up would turn deep groups muddy.
  const plain = ancestors(box).length % 2 ? theme.frame : theme.canvas;
  const fill = delegate ? mix(theme.canvas, hue, 0.06) : plain;
  shape(brush, placed, 8, fill, brush.hovered === box ? theme.muted : line);

  // Edges come in through the header, so its text keeps to either side of them.
  const title = brush.labels.title(box);
  const shift = titleShift(placed, title, brush.left);
  const [start, middle] = [shift + INSET + CHEVRON, y + HEADER / 2 + 2];
  const room = (shift ? shift + title : (frame?.entries[0] ?? width)) - start - INSET + 1;
  const colour = delegate && !peer ? theme.delegate : theme.text;
  chevron(brush, x + shift + INSET + 4, middle, true);
  write(brush, titleOf(box), x + start, middle, { font: FONTS.name, colour, room });
  const taken = Math.max(frame?.entries.at(-1) ?? 0, shift + title);
  const type = delegate ? `partition #${box.node?.partition}` : box.type;
  if (brush.labels.width(type, FONTS.detail) > width - taken - 2 * INSET + 4) return;
  const pen = { font: FONTS.detail, colour: theme.muted, room: width, align: "right" } as const;
  write(brush, type, x + width - INSET, middle, pen);
}

export function paintBox(brush: Brush, placed: Placed): void {
  const { theme, context, layer } = brush;
  const { box } = placed;
  const terminal = isSmall(box);
  // An input takes a colour only for itself, and not for the quantizer that is folded into it.
  const mark = terminal && box.node ? layer?.byNode.get(box.node) : layer?.byBox.get(box);
  const value = mark?.value ?? null;
  const colour = layer && value !== null ? colourOf(theme, layer.scale, value) : "";
  const unmeasured = layer && !colour && !terminal && (mark || !layer.scale.rest);
  // A block with one portable op must not look as if all of it fell back.
  const varied = layer?.scale.series && colour && sharesOf(layer, box).length > 1;
  const mixed = box.plan && layer?.scale.categories && (!layer.scale.ranked || varied);

  const near = brush.scale >= DETAIL_SCALE;
  let fill = box.plan ? theme.group : theme.box;
  if (colour && !(mixed && near)) fill = near ? tint(theme, colour) : colour;
  else if (unmeasured || terminal) fill = theme.canvas;
  let line = colour && !mixed ? mix(theme.border, colour, 0.35) : theme.border;
  // With no room for a badge or a bar, a pill has its colour in its outline.
  if (terminal && colour) line = colour;
  // Among the partitions' many colours, what fell back is the one thing with a full outline.
  if (layer?.scale.series && value === 0 && !box.plan) line = colour;
  if (box.kind === "delegate" && !layer?.scale.series) line = theme.delegate;
  if (brush.hovered === box) line = theme.text;

  if (unmeasured) context.setLineDash([3, 3]);
  // A second card behind a closed group says that there is more inside.
  if (box.plan) {
    const behind = { ...placed, x: placed.x + 4, y: placed.y + 3, width: placed.width - 8 };
    shape(brush, behind, RADIUS, fill, line);
  }
  if (terminal && colour) context.lineWidth = 2.5;
  shape(brush, placed, terminal ? placed.height / 2 : RADIUS, fill, line);
  context.lineWidth = 1;
  context.setLineDash([]);

  if (near && colour && !terminal && layer?.scale.categories) paintKey(brush, placed, layer);
  if (terminal) paintTerminal(brush, placed, colour && !near ? inkOn(colour) : "");
  else if (near) paintLines(brush, placed, colour);
  else {
    const ink = colour ? inkOn(colour) : theme.text;
    const font =
      brush.labels.width(box.name, LARGE_NAME) > placed.width - 8 ? FONTS.name : LARGE_NAME;
    const pen = { font, colour: ink, room: placed.width - 8, align: "center" } as const;
    write(brush, box.name, placed.x + placed.width / 2, placed.y + placed.height / 2 + 1, pen);
  }
  if (box.stubs.length) paintStub(brush, placed);
}

/** A bar in the category's colour. A closed group's has a part for each category inside. */
function paintKey({ context, theme }: Brush, placed: Placed, layer: Layer): void {
  const { box, x, y, width, height } = placed;
  context.save();
  context.beginPath();
  context.roundRect(x, y, width, height, RADIUS);
  context.clip();
  let start = 0;
  for (const [value, share] of sharesOf(layer, box)) {
    context.fillStyle = colourOf(theme, layer.scale, value);
    context.fillRect(x, y + start * height, 4.5, share * height);
    start += share;
  }
  context.restore();
}

function paintLines(brush: Brush, placed: Placed, colour: string): void {
  const { theme, labels } = brush;
  const { box, x, y, width } = placed;
  const { name, detail, tag } = labels.of(box);
  const [first, second, inner] = [y + 12.5, y + 27.5, width - 2 * INSET];
  const indent = box.plan ? CHEVRON : 0;
  if (box.plan) chevron(brush, x + INSET + 3, first, false);
  const badge = labels.badge(box);
  const room = inner - indent - (badge ? badge.width + 2 : 0);
  write(brush, name, x + INSET + indent, first, { font: FONTS.name, colour: theme.text, room });
  const pen = { font: FONTS.detail, colour: theme.muted, room: inner - labels.tagWidth(box) };
  write(brush, detail, x + INSET, second, pen);
  const ink = box.kind === "delegate" && !brush.layer?.scale.series ? theme.delegate : theme.muted;
  const tagPen = { font: FONTS.tag, colour: ink, room: inner, align: "right" } as const;
  write(brush, tag, x + width - INSET + 2, second, tagPen);
  labels.captions(box).forEach(([label, text], index) => {
    const middle = second + LINE * (index + 1);
    const taken = Math.min(labels.width(text, FONTS.detail), label ? inner * 0.7 : inner);
    write(brush, label, x + INSET, middle, { ...pen, room: inner - taken - 6 });
    const right = { ...pen, colour: theme.text, room: taken, align: "right" } as const;
    write(brush, text, x + width - INSET, middle, right);
  });
  if (!badge) return;
  const left = x + width - badge.width - 4;
  shape(brush, { x: left, y: y + 4, width: badge.width, height: 16 }, 3, colour);
  const digits = { font: FONTS.tag, colour: inkOn(colour), room: width, align: "center" } as const;
  write(brush, badge.text, left + badge.width / 2, first, digits);
}

function paintTerminal(brush: Brush, { box, x, y, width, height }: Placed, ink: string): void {
  const { theme, labels } = brush;
  const { name, detail, tag } = labels.of(box);
  const middle = y + height / 2 + 0.5;
  const room = Math.min(labels.width(name, FONTS.name), 160);
  const colour = ink || (box.kind === "op" ? theme.muted : theme.text);
  write(brush, name, x + 12, middle, { font: FONTS.name, colour, room });
  const pen = { font: FONTS.detail, colour: ink || theme.muted, room: width - room - 26 };
  write(brush, `${detail} ${tag}`.trim(), x + room + 18, middle, pen);
}

/** A label with a short arrow stands for the edge of a value that feeds every block. */
function paintStub(brush: Brush, { box, x, y, width, height }: Placed): void {
  const { theme, labels, context } = brush;
  const [side, middle, room] = [x + width, y + height / 2, labels.stubWidth(box)];
  const lit = box.stubs.some((source) => brush.selected.has(source));
  const line = lit ? theme.accent : theme.edge;
  const label = { x: side + STUB_GAP, y: middle - 9, width: room, height: 18 };
  shape(brush, label, 9, theme.canvas, lit ? line : theme.rule);
  context.fillStyle = line;
  context.fillRect(side + 4, middle - 0.5, STUB_GAP - 4, 1);
  context.beginPath();
  context.moveTo(side, middle);
  context.lineTo(side + 5, middle - 3);
  context.lineTo(side + 5, middle + 3);
  context.fill();
  const pen = { font: FONTS.detail, colour: theme.muted, room: room - 12 };
  write(brush, labels.of(box).stub, label.x + 6, middle + 0.5, pen);
}
