/** Shortens the names of nodes, kernels and modules, and keeps what tells them apart. */

import { h } from "./ui/dom";

/** `path` is cut first, from its start. Then `stem` is cut from its end, and `end` is kept. */
export type NameParts = [path: string, stem: string, end: string];

/** A number, an overload, the op after a layer's name, or a count of further nodes. */
const END = /(([._]\d+)+|\.(default|out|[Tt]ensor\d*|Scalar|int|dim|vec|\w+_out)| · \S+| \+?\d+)$/;
/** A path ends at a separator. In an Edge program's ids, the op's namespace is the path. */
const PATH = /^(.*([./]|::))?((aten|quantized_decomposed|dim_order_ops|torchao)_)?(?=[a-z_])/i;
/** The id of a parameter, a buffer or a constant is a path with underscores for dots. */
const WEIGHT_PATH = /^[pbc]_.*_(?=[a-z])/i;
const NAMESPACE = /^(\S*\/)?(aten|quantized_decomposed|dim_order_ops|torchao)(_|\.|::)/;
/** The first number in a path is that of a block, as in `encoder.block.3.attention.`. */
const BLOCK_NUMBER = /^(.*?[._])(\d+[._])(.+)$/;
/** A shorter path takes no more room than an ellipsis does. */
const SHORTEST_PATH = 5;
/** A name of no more letters than this has room wherever it is shown. */
const SHORT_NAME = 12;

export function splitName(name: string): NameParts {
  const end = END.exec(name)?.[0] ?? "";
  const rest = name.slice(0, name.length - end.length);
  const found = (WEIGHT_PATH.exec(rest) ?? PATH.exec(rest))?.[0] ?? "";
  const path = found.length < SHORTEST_PATH ? "" : found;
  return [path, rest.slice(path.length), end];
}

/** Drops an op's namespace from its id, so that a cut keeps the start of `dequantize`. */
export function withoutNamespace(name: string): string {
  return name.replace(NAMESPACE, "");
}

/** Makes an element that shows a name, and that shortens it if there is too little room. */
export function nameElement(name: string): HTMLElement {
  if (name.length <= SHORT_NAME) return h("bdi", {}, name);
  const [path, stem, end] = splitName(name);
  const own = h("span", { class: "ow-name-own" }, h("span", {}, stem), end && h("span", {}, end));
  return h("span", { class: "ow-name" }, ...pathElements(path), own);
}

/** A block's number is kept, because the layers of two blocks differ in nothing else. */
function pathElements(path: string): HTMLElement[] {
  const cut = (text: string) => h("span", { class: "ow-name-path" }, h("bdi", {}, text));
  const [, before, number, after] = BLOCK_NUMBER.exec(path) ?? [];
  if (!(before && number && after)) return path ? [cut(path)] : [];
  return [cut(before), h("span", { class: "ow-name-block" }, number), cut(after)];
}

/** Shortens a name for a canvas, until `fits` accepts it. The result is empty if nothing fits. */
export function shortenName(name: string, fits: (text: string) => boolean): string {
  const [, stem, end] = splitName(name);
  const whole = [name, stem + end].find(fits);
  if (whole !== undefined) return whole;
  for (const kept of [end, ""]) {
    for (let length = Math.min(stem.length, 60); length > 2; length--) {
      const cut = `${stem.slice(0, length)}…${kept}`;
      if (fits(cut)) return cut;
    }
  }
  return "";
}
