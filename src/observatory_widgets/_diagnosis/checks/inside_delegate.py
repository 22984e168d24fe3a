"""Finds the op inside a delegate that computes something else than it does in Python.

A delegate logs only its results. So its partition is lowered again, for the same backend and with
the same compile specs, with every inner value as a result.
"""

from __future__ import annotations

from contextlib import ExitStack
from typing import NamedTuple

from ..._core.measurement.scores import SAME_DB
from ..._core.plugins.registry import backend_for
from ..._graph.dataflow import Dataflow
from ..._graph.matching.match import match
from ..._graph.model import Node
from ..._graph.ops import CLAMPS, family, only_moves
from ..._numerics.layers.runtime_table import RuntimeComparison
from ..._numerics.layers.tapping import TappedProgram
from ..._numerics.samples.feed import Feed
from ..._numerics.samples.sample import Sample
from ..._stages.fx.program_nodes import lowered_modules
from ..._stages.fx.taps import lowering_whole
from ..._stages.reader import read_stage
from ..trial.trial import CANDIDATE, Trial


class Departure(NamedTuple):
    """A node of the candidate, and how far the backend is from Python on the same inputs."""

    node: str
    sqnr_db: float


def worst_op(trial: Trial, call: Node, runs: int) -> Departure | None:
    """The op of a delegate that departs most on the first runs, or None if all agree.

    Raises:
        Exception: Whatever the backend raises if it does not take the partition again.
    """
    stage = trial.stages[CANDIDATE]
    lowered, plugin = lowered_modules(stage)[call.id], backend_for(str(call.backend))
    target = plugin.name if plugin else None
    partition = read_stage(lowered.original_module, name=stage.name, backend=target)
    names = [node.id for node in stage.graph.members[call.id] if node.kind == "input"]
    samples = []
    for index in range(min(runs, len(trial.samples))):
        values = {n: value for n, value in trial.execution(CANDIDATE, index) if n in names}
        samples.append(Sample(tuple(values[name] for name in names)))

    feed = Feed([partition, partition], samples)
    witness = RuntimeComparison(feed, match(partition.graph, partition.graph))
    with ExitStack() as running:
        taps = None
        for index, _, (ours, theirs) in running.enter_context(feed.open("Tapping a delegate")):
            source, lower = lowered.original_module, lowering_whole(lowered)
            taps = taps or TappedProgram(feed, source, lower, None, theirs, running)
            witness.add(index, ours, taps.read(index, theirs))

    flow = Dataflow(partition.graph)
    scores = {
        name: tally.scores()["sqnr_db"]
        for name, tally in witness.local.items()
        if flow.graph[name].kind != "quantize"
    }
    differing = {name: score for name, score in scores.items() if score < SAME_DB}
    if not differing:
        return None
    name = min(differing, key=differing.__getitem__)
    return Departure(f"{call.id}/{_kernel(flow, witness, name).id}", differing[name])


def _kernel(flow: Dataflow, witness: RuntimeComparison, name: str) -> Node:
    """The op that does the work, where a value was read only after a fused clamp or a view."""
    node = flow.graph[flow.signal[name]]
    while family(node.op) in CLAMPS or only_moves(node) or node.kind == "item":
        before = flow.graph[flow.source[node.inputs[0]]]
        if before.id in witness.holder or before.kind not in ("op", "item"):
            break
        node = before
    return node
