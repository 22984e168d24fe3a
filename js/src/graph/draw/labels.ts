/** Chooses the text on each box, and computes the box's size from it. */

import { getOrCreate, joinPresent, unique } from "../../shared/collections";
import { clamp } from "../../shared/geometry";
import { withoutNamespace } from "../../shared/names";
import { pluralize } from "../../shared/numbers";
import { FONT_FAMILY, SMALL_FONT } from "../../shared/theme";
import type { BoxSize, BoxSizes } from "../layout/group-layout";
import { ancestors, type Box, type GraphNode, opsIn, quantizationOf } from "../model";
import { badgeTexts, captionLines } from "../overlays/box-text";
import type { ShownOverlays } from "../overlays/overlay";
import type { Field, TensorInfo } from "../wire";

export const FONTS = {
  name: `600 12.5px ${FONT_FAMILY}`,
  detail: SMALL_FONT,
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

/** Inputs, outputs, and unfolded weights and quantizers are drawn as one-line pills. */
export function isPill(box: Box): boolean {
  return !box.plan && (box.kind !== "op" || (!!box.node && box.node.kind !== "op"));
}

/** Returns a name that identifies a box without the groups around it. */
export function fullName(box: Box): string {
  return box.path || (box.node?.id ?? box.name);
}

/** Returns a short name that still tells a box from similar ones. */
export function shortName({ path, node, name }: Box): string {
  if (path) {
    const parts = path.split(".");
    // An index such as `3` needs the name of its list before it.
    return parts.slice(/^\d/.test(parts.at(-3) ?? "") ? -4 : -3).join(".");
  }
  const id = node?.id.split("/").at(-1) ?? name;
  // An Edge program repeats the whole target in each id, as in `aten_add_tensor_3`.
  return id.startsWith(name) ? id : name + (/_\d+$/.exec(id)?.[0] ?? "");
}

/** Names a stub after the outermost group that contains its source but not its reader. */
function stubName(source: Box, reader: Box): string {
  const shared = new Set(ancestors(reader));
  const producer = ancestors(source).findLast((group) => !shared.has(group));
  return producer && !producer.name.includes("…") ? producer.name : shortName(source);
}

/** Returns the shape of a group's output, or an empty text unless there is exactly one. */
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
    const shape = exitShape(box);
    const size = pluralize(opsIn(box).length, "op");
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
  // These nodes return floats, even if they carry quantization parameters.
  if (["input", "dequantize", "observer"].includes(node.kind)) {
    return declared === "float32" ? "" : (declared ?? "");
  }
  const result = quantizationOf(node)?.dtype ?? declared;
  const weights = node.inputs.filter((input) => input.constant);
  const weight = weights.map((input) => input.outputs[0]?.quantization?.dtype).find(Boolean);
  const weightTag = weight && weight !== result && `${weight} weight`;
  return joinPresent([result !== "float32" && result, weightTag], ", ");
}

/** The labels and sizes of a pane's boxes. It measures each text only once. */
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

  /** Returns the lines that the overlays write on a box. */
  captions(box: Box): Field[] {
    if (!this.overlays.captioned.length) return [];
    const write = () => this.overlays.captioned.flatMap((overlay) => captionLines(overlay, box));
    return getOrCreate(this.#captions, box, write);
  }

  /** Returns the longest badge that is not too wide, or else the shortest. */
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

  of(box: Box): Label {
    return getOrCreate(this.#labels, box, () => labelFor(box));
  }

  width(text: string, font: string): number {
    const widths = getOrCreate(this.#widths, font, () => new Map<string, number>());
    return getOrCreate(widths, text, () => Math.ceil(this.measure(text, font)));
  }

  /** Fits a text to a width by cutting out its middle, because names differ at their ends. */
  shorten(text: string, font: string, maxWidth: number): string {
    if (this.width(text, font) <= maxWidth) return text;
    return getOrCreate(this.#shortened, `${maxWidth}${font}${text}`, () => {
      const own = withoutNamespace(text);
      if (this.measure(own, font) <= maxWidth) return own;
      for (let kept = Math.min(own.length - 1, 60); kept > 2; kept--) {
        const cut = `${own.slice(0, kept >> 1)}…${own.slice(-((kept + 1) >> 1))}`;
        if (this.measure(cut, font) <= maxWidth) return cut;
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
    if (isPill(box)) {
      const secondWidth = second ? Math.min(second, 140) + 6 : 0;
      return { width: Math.min(first, 160) + secondWidth + 24, height: 24, aside };
    }
    const badge = this.badge(box);
    const heading = first + (box.plan ? CHEVRON : 0) + (badge ? badge.width + 4 : 0);
    const captions = this.captions(box).map((line) => this.width(line.join("   "), FONTS.detail));
    // A wide badge raises the box's width limit, so that a long name keeps its room.
    const widest = 236 + Math.max((badge?.width ?? 0) - BADGE, 0);
    const width = clamp(Math.max(heading, second, ...captions) + 2 * INSET, 96, widest);
    return { width, height: 38 + LINE_HEIGHT * captions.length, aside };
  }

  title(box: Box): number {
    if (!box.parent) return 0;
    return Math.min(this.width(groupTitle(box), FONTS.name), 150) + CHEVRON + 2 * INSET;
  }
}

/** Returns an open group's title. An open delegate is named after its backend. */
export function groupTitle(group: Box): string {
  return group.kind === "delegate" ? group.type : group.name;
}
