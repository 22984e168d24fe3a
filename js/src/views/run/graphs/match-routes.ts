/**
 * Maps nodes from one graph of a run to another. If Python did not match the pair, the route goes
 * through other graphs, and follows only nodes that are each other's main counterpart at every
 * step. A counterpart may therefore be missing, but it is never guessed.
 */

import { at, getOrCreate } from "../../../shared/collections";
import type { Change, WireLink } from "../wire";

/** One link, in the direction of travel. */
interface Hop {
  to: number;
  there: number[][];
  back: number[][];
  /** Set only in the direction in which Python compared the graphs. */
  changes?: Change[];
}

export interface Stage {
  drawing: number;
  name: string;
}

/** A hop, and the name of the stage that it leads to. */
export type Step = Hop & { name: string };

export class MatchRoutes {
  readonly #links = new Map<string, WireLink>();
  readonly #hops = new Map<number, Map<number, Hop>>();

  add(link: WireLink): void {
    const [a, b] = link.pair;
    this.#links.set(`${a} ${b}`, link);
    if (!link.forward || !link.backward) return;
    const [there, back] = [decodeDeltas(link.forward), decodeDeltas(link.backward)];
    this.#from(a).set(b, { to: b, there, back, changes: link.changes });
    if (!this.#from(b).has(a)) this.#from(b).set(a, { to: a, there: back, back: there });
  }

  link(from: number, to: number): WireLink | undefined {
    return this.#links.get(`${from} ${to}`);
  }

  /** Returns the shortest route between two graphs, or undefined if none is known. */
  shortest(from: number, to: number): Hop[] | undefined {
    const link = this.link(from, to) ?? this.link(to, from);
    if (link && !link.forward) return undefined;
    const paths = new Map<number, Hop[]>([[from, []]]);
    for (const [graph, path] of paths) {
      if (graph === to) return path;
      for (const hop of this.#from(graph).values()) {
        if (!paths.has(hop.to)) paths.set(hop.to, [...path, hop]);
      }
    }
    return undefined;
  }

  /** Returns a step for each stage whose graph changes, or undefined if a pair was not compared. */
  through(stages: Stage[]): Step[] | undefined {
    const steps: Step[] = [];
    for (const [index, { drawing, name }] of stages.slice(1).entries()) {
      const before = at(stages, index).drawing;
      if (before === drawing) continue;
      const hop = this.#from(before).get(drawing);
      if (!hop?.changes) return undefined;
      steps.push({ ...hop, name });
    }
    return stages.length ? steps : undefined;
  }

  /**
   * Returns, for each of a graph's `count` nodes, the nodes to select in another graph. `stages`
   * runs from the earlier graph to the later, and is empty if they are of different models.
   */
  counterparts(from: number, to: number, count: number, stages: Stage[]): number[][] {
    const shortest = this.shortest(from, to);
    if (shortest?.length === 1) return at(shortest, 0).there;
    // A route through consecutive stages matches best, and agrees with the changes that are marked.
    const steps = shortest?.length ? this.through(stages) : undefined;
    const path = steps && stages[0]?.drawing === to ? reversePath(steps) : (steps ?? shortest);
    return Array.from({ length: count }, (_, node) =>
      [(path && followNode(path, node)) ?? []].flat(),
    );
  }

  #from(graph: number): Map<number, Hop> {
    return getOrCreate(this.#hops, graph, () => new Map());
  }
}

/** Returns what a node has become at the end of a path, or undefined if that is not certain. */
export function followNode(path: NodeMapping[], start: number): number | undefined {
  let node = start;
  for (const { there, back } of path) {
    const next = there[node]?.[0];
    if (next === undefined || back[next]?.[0] !== node) return undefined;
    node = next;
  }
  return node;
}

type NodeMapping = Pick<Hop, "there" | "back">;

export function reversePath(path: NodeMapping[]): NodeMapping[] {
  return path.map(({ there, back }) => ({ there: back, back: there })).reverse();
}

function decodeDeltas(steps: number[][]): number[][] {
  let last = 0;
  return steps.map((row) => {
    const places = row.map((step) => step + last);
    last = places[0] ?? last;
    return places;
  });
}
