/** The text that shows while the pointer rests on a box or an edge. */

import { pluralize } from "../../shared/collections";
import { describeBorders } from "../delegate-borders";
import { fullName } from "../draw/labels";
import type { Box } from "../model";
import { boxValueText, COST_OVERLAYS, groupTotalText } from "../overlays/box-text";
import { fieldsOf, isSeriesMember, type ShownOverlays } from "../overlays/overlay";
import type { TensorRef } from "../selection/tracing";
import { formatValueType } from "./facts";

export function boxTooltip(box: Box, { listed }: ShownOverlays): string {
  const lines = [
    fullName(box),
    box.plan ? `${box.type} ${pluralize(box.ops, "op")}`.trim() : box.node?.target,
  ];
  for (const overlay of listed) {
    const { scale } = overlay;
    const mark = overlay.byBox.get(box);
    if (scale.series && overlay.byNode.size && !mark) continue;
    const worst = box.plan && !isSeriesMember(scale, mark?.value);
    const where = worst && mark?.node.box ? `, at ${fullName(mark.node.box)}` : "";
    const text = mark ? boxValueText(overlay, box) + where : scale.rest || "not measured";
    const total =
      box.plan && COST_OVERLAYS.includes(scale.name) ? groupTotalText(overlay, box) : "";
    lines.push(`${scale.name}: ${total && `${total}; `}${text}`);
    if (mark && (worst || !box.plan))
      lines.push(...fieldsOf(overlay, mark, overlay.tooltip).map((field) => field.join(": ")));
  }
  return lines.join("\n");
}

export function tensorTooltip(tensor: TensorRef): string {
  const { source, result } = tensor;
  const value = source.node?.outputs[result];
  const text = `${value ? formatValueType(value) : "A value"} from ${fullName(source)}`;
  const passage = describeBorders(tensor);
  return passage ? `${text}\nBorder: ${passage}` : text;
}
