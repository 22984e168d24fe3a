/** What is written on a bar. */

import { remember } from "../util";
import type { Labels } from "./wire";

const MOST_KEPT = 50_000;
const GRAIN = 8;

export function titleOf({ name, module, op }: Labels, label: number): string {
  return module[label] ? `${module[label]} · ${op[label] || name[label]}` : (name[label] ?? "");
}

export class Names {
  readonly #kept = new Map<number, string>();

  constructor(
    private readonly labels: Labels,
    private readonly measure: (text: string) => number,
  ) {}

  /** A label's title in some pixels. It is measured once for each rough width. */
  fit(label: number, pixels: number): string {
    const grains = Math.min(Math.floor(pixels / GRAIN), 127);
    if (this.#kept.size > MOST_KEPT) this.#kept.clear();
    return remember(this.#kept, label * 128 + grains, () => this.#shorten(label, grains * GRAIN));
  }

  /** The op goes first, then the path from its front, and only then the end of what is left. */
  #shorten(label: number, room: number): string {
    const title = titleOf(this.labels, label).slice(0, 300);
    const path = this.labels.module[label] || title;
    const cuts = [...path.matchAll(this.labels.module[label] ? /(?<=\.)\D/g : /(?<=^\w+::)/g)];
    const tails = cuts.map(({ index }) => `…${path.slice(index)}`);
    const whole = [title, path, ...tails].find((text) => this.measure(text) <= room);
    if (whole !== undefined) return whole;
    const last = path.slice(cuts.at(-1)?.index);
    if (this.measure(last) <= room) return last;
    let kept = Math.floor((last.length * room) / this.measure(last));
    while (kept > 2 && this.measure(`${last.slice(0, kept)}…`) > room) kept--;
    return kept > 2 ? `${last.slice(0, kept)}…` : "";
  }
}
