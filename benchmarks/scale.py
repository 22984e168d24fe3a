"""What ten times the nodes cost, in Python and in the browser.

Run from the repository's root: python -m benchmarks.scale
"""

import gc
import statistics
import time
import tracemalloc

import observatory_widgets as ow
from benchmarks import viewers
from observatory_widgets._graph.layout.diagram import draw
from observatory_widgets._graph.model import Graph
from tests.browser.lab import browse
from tests.cases import structures
from tests.cases.geometry import audit

ROUNDS = 2
TIMES = 10


def view_seconds(graph: Graph, calls: int) -> float:
    """The mean processor time of one call."""
    spent = 0.0
    for _ in range(calls):
        fresh = Graph(graph.nodes)  # A Graph caches its indexes.
        start = time.process_time()
        ow.GraphView(fresh).close()
        spent += time.process_time() - start
    return spent / calls


def view_megabytes(graph: Graph) -> float:
    gc.collect()
    tracemalloc.start()
    try:
        ow.GraphView(Graph(graph.nodes)).close()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def in_browser(graph: Graph) -> tuple[float, float]:
    """Seconds to the first paint, and the megabytes that the page's script then holds."""
    with viewers.ours(graph) as served, browse() as (page, _):
        page.add_init_script(viewers.WATCH)
        seconds = statistics.median(viewers.first_paint(page, served.url) for _ in range(3))
        tools = page.context.new_cdp_session(page)
        tools.send("HeapProfiler.collectGarbage")
        return seconds, tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6


def row(label: str, small: float, large: float, digits: int = 2) -> None:
    print(f"{label:<30}{small:10,.{digits}f}{large:10,.{digits}f}{large / small:8.1f}x", flush=True)


def time_views(label: str, small: Graph, large: Graph) -> None:
    # Ten small calls take turns with one large, so that both meet as much of the machine's noise.
    view_seconds(small, 1)
    turns = [(view_seconds(small, TIMES), view_seconds(large, 1)) for _ in range(ROUNDS)]
    row(label, *map(statistics.mean, zip(*turns, strict=True)))


if __name__ == "__main__":
    sizes = [structures.repeated(structures.load("llama80_decomp"), n) for n in (1, TIMES)]
    row("nodes", *map(len, sizes), digits=0)
    time_views("GraphView, s", *sizes)
    time_views("the same with no modules, s", *map(structures.without_modules, sizes))
    row("GraphView, peak MB", *map(view_megabytes, sizes))
    paints, heaps = zip(*map(in_browser, sizes), strict=True)
    row("first paint, s", *paints)
    row("browser heap, MB", *heaps)
    row("placing with all open, s", *(audit([draw(graph)])[0]["seconds"] for graph in sizes))
