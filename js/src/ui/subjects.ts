/** What there is to say about a group or a tensor, as plain data. */

import { passageOf, readersOf } from "../borders";
import { formatShape, fullName, shortName } from "../draw/labels";
import { type Box, leaves, quantizationOf } from "../graph";
import { type Layer, sharesOf, spell, spellOut } from "../layers";
import { totalOf } from "../readings";
import { neighbours, type Tensor } from "../tracing";
import { count, groupBy } from "../util";
import { compared, type Fact, type Facts, formatQuantization, type Link, present } from "./facts";

const MOST_KINDS = 6;

function toBox(box: Box): Link[] {
  return box.node ? [{ text: shortName(box), node: box.node }] : [];
}

/** `costs` are the layers whose values add up. */
export function groupFacts(group: Box, listed: Layer[], costs: Layer[]): Facts {
  const ops = leaves(group).flatMap(({ node }) => (node?.kind === "op" ? node : []));
  const kinds = [...groupBy(ops, (node) => node.op)].sort((a, b) => b[1].length - a[1].length);
  const commonest = kinds.slice(0, MOST_KINDS).map(([op, { length }]) => `${length} ${op}`);
  const totals = costs.map((layer) => compared(layer.scale.name, totalOf(layer, group)));
  return {
    layer: present(listed.map((layer) => worstOf(layer, group))),
    node: present([
      { label: "Module", text: group.path },
      compared("Type", group.type),
      compared("Size", count(ops.length, "op")),
      ...totals,
      { label: "Ops", text: commonest.join(", ") + (kinds.length > MOST_KINDS ? ", …" : "") },
    ]),
    arguments: [],
    context: present([
      { label: "Inputs", links: neighbours(group, "upstream").flatMap(toBox) },
      { label: "Users", links: neighbours(group, "downstream").flatMap(toBox) },
    ]),
  };
}

function worstOf(layer: Layer, group: Box): Fact {
  const { scale } = layer;
  const [label, mark] = [scale.name, layer.byBox.get(group)];
  if (!mark || mark.value === null) return { label, text: (!mark && scale.rest) || "not measured" };
  if (scale.categories) {
    const shares = sharesOf(layer, group).slice(0, MOST_KINDS);
    const texts = shares.map(
      ([value, share, members]) =>
        `${spell(scale, value)}: ${members} (${Math.max(1, Math.round(100 * share))}%)`,
    );
    return { label, text: texts.join(", ") };
  }
  const name = mark.node.box ? shortName(mark.node.box) : mark.node.id;
  return {
    label,
    links: [{ text: name, node: mark.node }],
    text: `${spellOut(scale, mark.value)} at worst`,
  };
}

export function tensorFacts(tensor: Tensor): Facts {
  const { source, result } = tensor;
  const { node } = source;
  const value = node?.outputs[result];
  const several = (node?.outputs.length ?? 0) > 1;
  const quantization = value?.quantization ?? (node && !several ? quantizationOf(node) : null);
  const size = value?.shape?.reduce((product, length) => product * Number(length), 1);
  return {
    layer: [],
    node: present([
      compared("Shape", value ? formatShape(value) : ""),
      compared("Dtype", value?.dtype ?? ""),
      compared("Quantization", quantization ? formatQuantization(quantization) : ""),
      compared("Elements", size ? size.toLocaleString("en") : ""),
      { label: "Border", text: passageOf(tensor) },
    ]),
    arguments: [],
    context: present([
      { label: "From", links: toBox(source), text: several ? `result ${result}` : "" },
      { label: "To", links: readersOf(tensor).flatMap(toBox) },
    ]),
  };
}

export function tensorName({ source, result }: Tensor): string {
  return fullName(source) + ((source.node?.outputs.length ?? 0) > 1 ? `[${result}]` : "");
}
