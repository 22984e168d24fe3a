/** What is written on a bar. */

import { getOrCreate } from "../../../shared/collections";
import type { SpanLabels } from "../wire";

const MAX_CACHED_LABELS = 50_000;
const WIDTH_STEP = 8;

/** The layer comes first, since a backend's name for a kernel says little of which one it is. */
export function spanTitle({ name, node, module, op, role }: SpanLabels, label: number): string {
  const [path, own = ""] = [module[label], name[label]];
  if (role[label] !== "kernel") return (role[label] === "summary" && path) || own;
  const kind = op[label] || own;
  if (!path) return node[label] || own;
  return path.endsWith(kind) ? path : `${path} · ${kind}`;
}

export class BarLabels {
  readonly #cache = new Map<number, string>();

  constructor(
    private readonly labels: SpanLabels,
    private readonly measure: (text: string) => number,
  ) {}

  /** A label's title in some pixels. It is measured once for each rough width. */
  fit(label: number, pixels: number): string {
    const grains = Math.min(Math.floor(pixels / WIDTH_STEP), 127);
    if (this.#cache.size > MAX_CACHED_LABELS) this.#cache.clear();
    return getOrCreate(this.#cache, label * 128 + grains, () =>
      this.#shorten(label, grains * WIDTH_STEP),
    );
  }

  /** The op goes first, then the path from its front, and only then the end of what is left. */
  #shorten(label: number, room: number): string {
    const { name, module, role } = this.labels;
    const [kernel, own = ""] = [role[label] === "kernel", name[label]];
    const title = (kernel ? spanTitle(this.labels, label) : own).slice(0, 300);
    const layer = kernel && module[label];
    const path = layer || title;
    const cuts = [...path.matchAll(layer ? /(?<=\.)\D/g : /(?<=^\w+::|^aten_)/g)];
    const mark = layer ? "…" : "";
    const tails = cuts.map(({ index }) => mark + path.slice(index));
    const whole = [title, path, ...tails].find((text) => this.measure(text) <= room);
    if (whole !== undefined) return whole;
    const last = path.slice(cuts.at(-1)?.index);
    if (this.measure(last) <= room) return last;
    let kept = Math.floor((last.length * room) / this.measure(last));
    while (kept > 2 && this.measure(`${last.slice(0, kept)}…`) > room) kept--;
    return kept > 2 ? `${last.slice(0, kept)}…` : "";
  }
}
