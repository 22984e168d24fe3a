/** The text on boxes, and the sizes that it gives them. */

import { clamp, getOrCreate, pluralize, unique } from "../../shared/collections";
import type { BoxSize, BoxSizes } from "../layout/group-layout";
import { ancestors, type Box, type GraphNode, quantizationOf } from "../model";
import { badgeTexts, captionLines } from "../overlays/box-text";
import type { ShownOverlays } from "../overlays/overlay";
import type { Field, TensorInfo } from "../wire";

export const FONT_FAMILY = 'Inter, system-ui, -apple-system, "Segoe UI", sans-serif';
export const FONTS = {
  name: `600 12.5px ${FONT_FAMILY}`,
  detail: `11px ${FONT_FAMILY}`,
  tag: `600 10.5px ${FONT_FAMILY}`,
};
export const INSET = 9;
export const CHEVRON = 13;
const BADGE = 36;
const WIDEST_BADGE = 130;
export const LINE_HEIGHT = 14;
export const STUB_GAP = 14;

export interface Label {
  name: string;
  detail: string;
  /** The dtypes that are not plain float32, or a delegate's backend. */
  tag: string;
  stub: string;
}

export function formatShape({ shape }: TensorInfo): string {
  if (shape?.length === 1) return `[${shape[0]}]`;
  return shape === null ? "" : shape.join("×") || "scalar";
}

/** Inputs and outputs take one line, as do weights and quantizers when they are not folded. */
export function isSmall(box: Box): boolean {
  return !box.plan && (box.kind !== "op" || (!!box.node && box.node.kind !== "op"));
}

/** A name that is clear without the groups around the box. */
export function fullName(box: Box): string {
  return box.path || (box.node?.id ?? box.name);
}

/** The shortest name that still tells a box from others like it. */
export function shortName({ path, node, name }: Box): string {
  if (path) {
    const parts = path.split(".");
    // A number means nothing without the name of its list.
    return parts.slice(/^\d/.test(parts.at(-3) ?? "") ? -4 : -3).join(".");
  }
  const id = node?.id.split("/").at(-1) ?? name;
  // Edge programs spell out the whole target in each name: `aten_add_tensor_3`.
  return id.startsWith(name) ? id : name + (/_\d+$/.exec(id)?.[0] ?? "");
}

/** A value is named for the outermost group that makes it without holding its reader. */
function stubName(source: Box, reader: Box): string {
  const shared = new Set(ancestors(reader));
  const maker = ancestors(source).findLast((group) => !shared.has(group));
  return maker && !maker.name.includes("…") ? maker.name : shortName(source);
}

/** The shape of what leaves a group, if that is one tensor. */
function exitShape({ plan, nets, results }: Box): string {
  const [port, ...others] = plan?.ranks.at(-1) ?? [];
  const net = plan?.wires.findLast((wire) => wire[2] === port)?.[4] ?? -1;
  const value = nets[net]?.node?.outputs[results?.[net] ?? 0];
  return value && !others.length ? formatShape(value) : "";
}

function labelFor(box: Box): Label {
  const stub = unique(box.stubs.map((source) => stubName(source, box))).join(", ");
  const join = (...parts: string[]) => parts.filter((p) => p && p !== box.name).join(" · ");
  if (box.plan || !box.node) {
    const type = box.kind === "delegate" ? "" : box.type;
    const [shape, size] = [exitShape(box), pluralize(box.ops, "op")];
    const detail = join(type) && shape ? join(type, shape) : join(type, size, shape);
    return { name: box.name, detail, tag: box.kind === "delegate" ? box.type : "", stub };
  }
  if (box.kind === "output") return { name: box.name, detail: "", tag: "", stub };
  const shapes = box.node.outputs.map(formatShape).filter(Boolean);
  const results = shapes.length > 2 ? `${shapes[0]} +${shapes.length - 1}` : shapes.join(", ");
  const detail = join(box.type, results);
  return { name: box.name, detail, tag: dtypeTag(box.node), stub };
}

function dtypeTag(node: GraphNode): string {
  const declared = node.outputs[0]?.dtype;
  // These give floats, whatever quantization they carry or lead to.
  if (["input", "dequantize", "observer"].includes(node.kind)) {
    return declared === "float32" ? "" : (declared ?? "");
  }
  const result = quantizationOf(node)?.dtype ?? declared;
  const weights = node.inputs.filter((input) => input.constant);
  const weight = weights.map((input) => input.outputs[0]?.quantization?.dtype).find(Boolean);
  const tags = [result !== "float32" && result, weight && weight !== result && `${weight} weight`];
  return tags.filter(Boolean).join(", ");
}

/** Measures and shortens text, once for each string. */
export class BoxLabels implements BoxSizes {
  readonly #labels = new Map<Box, Label>();
  readonly #captions = new Map<Box, Field[]>();
  readonly #badges = new Map<Box, string[]>();
  readonly #widths = new Map<string, Map<string, number>>();
  readonly #shortened = new Map<string, string>();

  constructor(
    private readonly measure: (text: string, font: string) => number,
    private readonly overlays: ShownOverlays,
  ) {}

  /** What the layers write on a box, a line each. */
  captions(box: Box): Field[] {
    if (!this.overlays.written.length) return [];
    const write = () => this.overlays.written.flatMap((overlay) => captionLines(overlay, box));
    return getOrCreate(this.#captions, box, write);
  }

  /** The fullest badge that is not too wide, or else the shortest. `closed` makes room for it. */
  badge(box: Box): { text: string; width: number } | undefined {
    const texts = getOrCreate(this.#badges, box, () => badgeTexts(this.overlays.colour, box));
    if (!texts.length) return undefined;
    const least = this.overlays.colour?.scale.categories ? 16 : BADGE;
    const badges = texts.map((text) => ({
      text,
      width: Math.max(least, this.width(text, FONTS.tag) + 8),
    }));
    return badges.find((badge) => badge.width <= WIDEST_BADGE) ?? badges.at(-1);
  }

  #nameWidth(box: Box): number {
    return this.width(this.of(box).name, FONTS.name) + (box.plan ? CHEVRON : 0);
  }

  of(box: Box): Label {
    return getOrCreate(this.#labels, box, () => labelFor(box));
  }

  width(text: string, font: string): number {
    const widths = getOrCreate(this.#widths, font, () => new Map<string, number>());
    return getOrCreate(widths, text, () => Math.ceil(this.measure(text, font)));
  }

  /** Cuts from the middle, since names tend to differ at their ends. */
  shorten(text: string, font: string, room: number): string {
    if (this.width(text, font) <= room) return text;
    return getOrCreate(this.#shortened, `${room}${font}${text}`, () => {
      for (let kept = Math.min(text.length - 1, 60); kept > 2; kept--) {
        const cut = `${text.slice(0, kept >> 1)}…${text.slice(-((kept + 1) >> 1))}`;
        if (this.measure(cut, font) <= room) return cut;
      }
      return "";
    });
  }

  tagWidth(box: Box): number {
    const { tag } = this.of(box);
    return tag ? this.width(tag, FONTS.tag) + 8 : 0;
  }

  stubWidth(box: Box): number {
    const { stub } = this.of(box);
    return stub ? Math.min(this.width(stub, FONTS.detail), 130) + 12 : 0;
  }

  closed(box: Box): BoxSize {
    const { name, detail, stub } = this.of(box);
    const aside = stub ? STUB_GAP + this.stubWidth(box) : 0;
    const first = this.width(name, FONTS.name);
    const second = this.width(detail, FONTS.detail) + this.tagWidth(box);
    if (isSmall(box)) {
      return {
        width: Math.min(first, 160) + (second && Math.min(second, 140) + 6) + 24,
        height: 24,
        aside,
      };
    }
    const badge = this.badge(box);
    const heading = this.#nameWidth(box) + (badge ? badge.width + 4 : 0);
    const captions = this.captions(box).map((line) => this.width(line.join("   "), FONTS.detail));
    // A wide badge makes the box wider, so that it does not take the room of a long name.
    const widest = 236 + Math.max((badge?.width ?? 0) - BADGE, 0);
    return {
      width: clamp(Math.max(heading, second, ...captions) + 2 * INSET, 96, widest),
      height: 38 + LINE_HEIGHT * captions.length,
      aside,
    };
  }

  title(box: Box): number {
    if (!box.parent) return 0;
    return Math.min(this.width(groupTitle(box), FONTS.name), 150) + CHEVRON + 2 * INSET;
  }
}

/** An open delegate is named for its backend: the ops that name it when closed are in sight. */
export function groupTitle(group: Box): string {
  return group.kind === "delegate" ? group.type : group.name;
}
