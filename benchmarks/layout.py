"""The time to lay a graph out, beside grandalf and fast-sugiyama on the same graph, flat.

Run from the repository's root: python -m benchmarks.layout [GRAPH ...]
"""

import statistics
import sys
import time
from collections.abc import Callable

from grandalf import graphs, layouts

from benchmarks.geometry import real_llama
from benchmarks.peers import use_python_peers
from observatory_widgets._graph.layout.diagram import draw
from observatory_widgets._graph.model import Graph
from tests.cases import structures
from tests.cases.geometry import audit


def edges_of(graph: Graph) -> list[tuple[str, str]]:
    return [(source, node.id) for node in graph for source in dict.fromkeys(node.inputs)]


def flat_grandalf(graph: Graph) -> None:
    vertices = {node.id: graphs.Vertex(node.id) for node in graph}
    for vertex in vertices.values():
        vertex.view = layouts.VertexViewer(120, 38)
    edges = [graphs.Edge(vertices[a], vertices[b]) for a, b in edges_of(graph)]
    for component in graphs.Graph(list(vertices.values()), edges).C:
        layout = layouts.SugiyamaLayout(component)
        layout.init_all(optimize=True)
        layout.draw()


def flat_fast_sugiyama(graph: Graph) -> None:
    from fast_sugiyama import from_edges

    from_edges(edges_of(graph))


def seconds(run: Callable[[], object]) -> float:
    start = time.process_time()
    run()
    return time.process_time() - start


def ours(graph: Graph, fold: bool) -> float:
    """Python's part and the browser's, with every group open and nothing cached or warm."""

    def once() -> float:
        fresh, drawn = Graph(graph.nodes), []
        python = seconds(lambda: drawn.append(draw(fresh, fold=fold)))
        return python + audit(drawn)[0]["seconds"]

    return statistics.median(once() for _ in range(5))


def measure(name: str, graph: Graph) -> None:
    peers = [seconds(lambda: flat_grandalf(graph)), seconds(lambda: flat_fast_sugiyama(graph))]
    for fold in (True, False):
        own = ours(graph, fold)
        cells = "".join(f"{peer:10.2f} s{peer / own:6.0f}x" for peer in peers)
        print(
            f"{name + ('' if fold else ', raw'):<20}{len(graph):6,}{own:8.3f} s{cells}", flush=True
        )


if __name__ == "__main__":
    use_python_peers()
    print(f"{'':<20}{'nodes':>6}{'ours':>10}{'grandalf':>19}{'fast-sugiyama':>19}")
    for name in sys.argv[1:] or ("llama32", "export"):
        measure(name, real_llama() if name == "export" else structures.load(name))
