"""The faults of each picture with everything open, and its crossings beside dagre's.

Run from the repository's root: python -m benchmarks.geometry
"""

import multiprocessing
import os
from collections.abc import Sequence
from unittest.mock import patch

from benchmarks.peers import run_script, use_dagre
from observatory_widgets._graph.layout.crossing_reduction import GroupShape
from observatory_widgets._graph.layout.diagram import Diagram, draw
from observatory_widgets._graph.model import Graph
from tests.cases import structures
from tests.cases.geometry import audit, total

Cases = Sequence[tuple[str, Graph, bool]]


def pictures(cases: Cases) -> list[str]:
    return [report["picture"] for report in audit(draw(g, fold=fold) for _, g, fold in cases)]


def pictures_elsewhere(cases: Cases, hash_seed: int) -> list[str]:
    """Digests of the same pictures, from a new process that hashes strings in another way."""
    with (
        patch.dict(os.environ, PYTHONHASHSEED=str(hash_seed)),
        multiprocessing.get_context("spawn").Pool(1) as pool,
    ):
        return pool.apply(pictures, (cases,))


def shapes_of(diagram: Diagram) -> list[GroupShape]:
    return [diagram.arrangements[box].shape for box in diagram.root.walk() if box.children]


def measure(graphs: dict[str, Graph]) -> None:
    cases = [(name, graph, fold) for name, graph in graphs.items() for fold in (True, False)]
    diagrams = [draw(graph, fold=fold) for _, graph, fold in cases]
    shapes = list(dict.fromkeys(shape for diagram in diagrams for shape in shapes_of(diagram)))
    dagre = dict(zip(shapes, run_script("dagre.ts", shapes), strict=True))
    reruns = zip(*(pictures_elsewhere(cases, seed) for seed in (1, 2)), strict=True)

    print(" " * 23 + "groups overlaps pierced   bent links  crossings    dagre  worse groups  same")
    for case, diagram, report, again in zip(cases, diagrams, audit(diagrams), reruns, strict=True):
        theirs = [dagre[shape] for shape in shapes_of(diagram)]
        ours = [group["crossings"] for group in report["groups"]]
        worse = sum(a > b for a, b in zip(ours, theirs, strict=True))
        bent = f"{total(report, 'bent')} of {total(report, 'links')}"
        print(
            f"{case[0] + ('' if case[2] else ', raw'):<23}{len(ours):6}"
            f"{total(report, 'overlapping'):9}{total(report, 'piercing'):8}{bent:>13}"
            f"{sum(ours):11}{sum(theirs):9}{worse:14}"
            f"{'yes' if set(again) == {report['picture']} else 'NO':>6}"
        )


def real_llama() -> Graph:
    # Imported here, so that the processes that draw again need not load torch.
    from benchmarks import programs
    from benchmarks.timing import quiet
    from observatory_widgets import Record

    quiet()
    return Record("llama", programs.exported("llama")).graph


if __name__ == "__main__":
    use_dagre()
    graphs = {name: structures.load(name) for name in structures.NAMES}
    measure(graphs | {"Llama export": real_llama()})
