/** Lays out the groups on standard input with dagre, and prints the crossings in each. */

import { readFileSync } from "node:fs";
import dagre from "@dagrejs/dagre";

type Net = [source: number, targets: number[]];
type Shape = [children: number, entries: number, exits: number, nets: Net[]];
type Point = { x: number; y: number };
type Segment = { net: number; a: Point; b: Point };

function route([children, entries, exits, nets]: Shape): Segment[] {
  const graph = new dagre.graphlib.Graph({ multigraph: true }).setGraph({});
  const point = () => ({ width: 1, height: 1 });
  for (let vertex = 0; vertex < children + entries + exits; vertex++) {
    graph.setNode(`${vertex}`, vertex < children ? { width: 120, height: 38 } : point());
  }
  // Heavy edges, which are not counted, hold the ports on the border. Their order is dagre's own.
  for (let port = 0; port < entries + exits; port++) {
    const [name, border] = [`${children + port}`, port < entries ? "top" : "bottom"];
    graph.setNode(border, point());
    graph.setEdge(port < entries ? border : name, port < entries ? name : border, { weight: 100 });
  }
  const edges = nets.flatMap(([source, targets], net) =>
    targets.map((target) => ({ v: `${source}`, w: `${target}`, name: `${net}` })),
  );
  for (const edge of edges) graph.setEdge(edge, {});
  dagre.layout(graph);
  return edges.flatMap((edge) => {
    const points: Point[] = graph.edge(edge).points;
    return points.slice(1).map((b, i) => ({ net: Number(edge.name), a: points[i], b }));
  });
}

/** Two edges of one tensor are let off, since ours share a trunk and cannot cross. */
function crossings(segments: Segment[]): number {
  const side = ({ a, b }: Segment, p: Point) =>
    Math.sign((b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x));
  const parts = (s: Segment, t: Segment) => side(s, t.a) * side(s, t.b) < 0;
  segments.sort((s, t) => s.a.y - t.a.y);
  let count = 0;
  segments.forEach((s, index) => {
    for (let i = index + 1; i < segments.length && segments[i].a.y < s.b.y; i++) {
      const t = segments[i];
      if (s.net !== t.net && parts(s, t) && parts(t, s)) count++;
    }
  });
  return count;
}

const shapes: Shape[] = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(shapes.map((shape) => crossings(route(shape)))));
