/**
 * Gets from one graph of a run to another. A pair that Python did not match is reached by way of
 * others, and then only through nodes that are each other's main counterpart at every step. So a
 * counterpart may be missing, but none is guessed.
 */

import { at, remember, unique } from "../util";
import type { Change, WireLink } from "./wire";

/** One link, in the direction of travel. */
export interface Hop {
  to: number;
  there: number[][];
  back: number[][];
  /** Only in the direction in which the graphs were compared. */
  changes?: Change[];
}

export class Routes {
  readonly #links = new Map<string, WireLink>();
  readonly #hops = new Map<number, Map<number, Hop>>();

  add(link: WireLink): void {
    const [a, b] = link.pair;
    this.#links.set(`${a} ${b}`, link);
    if (!link.forward || !link.backward) return;
    const [there, back] = [absolute(link.forward), absolute(link.backward)];
    this.#from(a).set(b, { to: b, there, back, changes: link.changes });
    if (!this.#from(b).has(a)) this.#from(b).set(a, { to: a, there: back, back: there });
  }

  link(from: number, to: number): WireLink | undefined {
    return this.#links.get(`${from} ${to}`);
  }

  /** The fewest hops between two graphs, over all links or only along `between`'s diffs. */
  path(from: number, to: number, between?: Set<number>): Hop[] | undefined {
    const link = this.link(from, to) ?? this.link(to, from);
    if (link && !link.forward) return undefined;
    const paths = new Map<number, Hop[]>([[from, []]]);
    for (const [graph, path] of paths) {
      if (graph === to) return path;
      for (const hop of this.#from(graph).values()) {
        const allowed = !between || (hop.changes && between.has(hop.to));
        if (allowed && !paths.has(hop.to)) paths.set(hop.to, [...path, hop]);
      }
    }
    return undefined;
  }

  /** For each of a graph's `count` nodes, what to select in another graph. */
  counterparts(from: number, to: number, count: number, between: Set<number>): number[][] {
    const shortest = this.path(from, to);
    if (shortest?.length === 1) return at(shortest, 0).there;
    // The shortest way may be through the first stage, which lacks what passes have added since.
    const backwards = this.path(to, from, between);
    const paths = [this.path(from, to, between), backwards && reversed(backwards), shortest];
    return Array.from({ length: count }, (_, node) => {
      const found = unique(paths.flatMap((path) => (path && follow(path, node)) ?? []));
      return found.length === 1 ? found : [];
    });
  }

  #from(graph: number): Map<number, Hop> {
    return remember(this.#hops, graph, () => new Map());
  }
}

/** The node that one has become at the end of a path, if that is certain. */
export function follow(path: Way[], start: number): number | undefined {
  let node = start;
  for (const { there, back } of path) {
    const next = there[node]?.[0];
    if (next === undefined || back[next]?.[0] !== node) return undefined;
    node = next;
  }
  return node;
}

type Way = Pick<Hop, "there" | "back">;

export function reversed(path: Way[]): Way[] {
  return path.map(({ there, back }) => ({ there: back, back: there })).reverse();
}

function absolute(steps: number[][]): number[][] {
  let last = 0;
  return steps.map((row) => {
    const places = row.map((step) => step + last);
    last = places[0] ?? last;
    return places;
  });
}
