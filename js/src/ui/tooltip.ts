/** The text that shows while the pointer rests on a box or an edge. */

import { passageOf } from "../borders";
import { fullName } from "../draw/labels";
import type { Box } from "../graph";
import { fieldsOf, isPeer, type Look } from "../layers";
import { COSTS, readingOf, totalOf } from "../readings";
import type { Tensor } from "../tracing";
import { count } from "../util";
import { formatValueType } from "./facts";

export function tooltip(box: Box, { listed }: Look): string {
  const lines = [
    fullName(box),
    box.plan ? `${box.type} ${count(box.ops, "op")}`.trim() : box.node?.target,
  ];
  for (const layer of listed) {
    const { scale } = layer;
    const mark = layer.byBox.get(box);
    if (scale.series && layer.byNode.size && !mark) continue;
    const worst = box.plan && !isPeer(scale, mark?.value);
    const where = worst && mark?.node.box ? `, at ${fullName(mark.node.box)}` : "";
    const text = mark ? readingOf(layer, box) + where : scale.rest || "not measured";
    const total = box.plan && COSTS.includes(scale.name) ? totalOf(layer, box) : "";
    lines.push(`${scale.name}: ${total && `${total}; `}${text}`);
    if (mark && (worst || !box.plan))
      lines.push(...fieldsOf(layer, mark, layer.tooltip).map((field) => field.join(": ")));
  }
  return lines.join("\n");
}

export function tensorTooltip(tensor: Tensor): string {
  const { source, result } = tensor;
  const value = source.node?.outputs[result];
  const text = `${value ? formatValueType(value) : "A value"} from ${fullName(source)}`;
  const passage = passageOf(tensor);
  return passage ? `${text}\nBorder: ${passage}` : text;
}
