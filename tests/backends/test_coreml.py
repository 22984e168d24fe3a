"""Core ML lowers here and does not run. It logs each reason once, by op type."""

import sys

import pytest
import torch
from executorch.exir import to_edge_transform_and_lower

import observatory_widgets as ow
from tests.cases.pipeline import export_function
from tests.profiling.etdumps import Run, dump, event, instructions


@pytest.fixture(scope="module")
def obs():
    from executorch.backends.apple.coreml.partition import CoreMLPartitioner

    def model(x):
        scaled = torch.add(torch.add(x, x, alpha=2), x, alpha=3)
        return (scaled + x).relu().tanh(), x.argmax(), x.argmax(0)

    obs = ow.Observatory(lenses=["accuracy"])
    with obs.capture():
        partitioner = CoreMLPartitioner(skip_ops_for_coreml_delegation=["aten.tanh.default"])
        ep = export_function(model, torch.linspace(-1, 1, 6).reshape(2, 3))
        to_edge_transform_and_lower(ep, partitioner=[partitioner]).to_executorch()
    return obs


def test_each_op_has_the_reason_that_is_about_it(obs):
    table = ow.delegation_table(obs["final program"])
    left = table[table.backend.isna()]
    assert sorted(left.op) == ["add", "add", "argmax", "tanh"]
    about = {"add": "alpha != 1", "argmax": "dim=None", "tanh": "skip_ops_for_coreml_delegation"}
    assert all(about[row.op] in row.reason for row in left.itertuples())
    taken = table[table.backend == "CoreMLBackend"]
    assert sorted(taken.op) == ["add", "argmax", "relu"]
    assert taken.reason.isna().all()


@pytest.mark.skipif(sys.platform == "darwin", reason="Core ML runs on a Mac")
def test_accuracy_is_marked_as_simulation(obs, tmp_path):
    row = obs["final program"].data["accuracy"]
    assert (row["executed_on"], row["sqnr_db"]) == ("simulation", 100)
    assert "Core ML needs macOS" in row["note"]
    (tmp_path / "model.pte").write_bytes(obs["final program"].artifact.buffer)
    with pytest.raises(RuntimeError, match=r"Core ML needs macOS\. To run it, use a Mac"):
        ow.accuracy_table([obs["exported"], tmp_path / "model.pte"])


def coreml_etdump(program, path, *, detailed):
    """Two runs. Returns the time of each symbol that Core ML logs, in ms."""
    maps, runs, took = program.delegate_map["forward"], [], {}
    for number in range(2):
        run, uptime = Run(9_000_000 * number), 86_400 * 10**9 + 9_000_000 * number
        for at, name in enumerate(instructions(program.buffer)):
            if name:
                run.kernel(at, name, 30_000)
                continue
            logged = []
            for place, symbol in enumerate(maps[at]["delegate_map"] if detailed else ()):
                took[at, symbol] = (ticks := 10_000 * (place + 1)) / 1e6
                logged.append(event(None, uptime, uptime + ticks, symbol, at))
                uptime += ticks
            run.events += reversed(logged) if number else logged  # They come from a dictionary.
            run.delegate(at, 2_000_000)
        runs.append(run.finish())
    dump(path, *runs)
    return took


def test_its_times_by_op_are_kept_and_called_estimates(obs, tmp_path):
    program, path = obs["final program"].artifact, tmp_path / "m.etdump"
    took = coreml_etdump(program, path, detailed=True)
    for given in (None, program):
        trace = ow.load_trace(path, given)
        table = trace.table()
        ops = table[table.name.str.contains(":")]
        assert sorted(ops.mean_ms) == pytest.approx(sorted(took.values()))
        assert set(ops.calls) == {2}
        assert table.total_ms.sum() == pytest.approx(trace.runs().ms.sum())
        assert any("are estimates" in note for note in trace.notes)
    named = ops[ops.name.str.contains(":(?:relu|add|reduce_argmax)$")]
    assert sorted(named.op) == ["add", "argmax", "relu"]
    assert all(row.name.endswith(row.op) for row in named.itertuples())
    assert named.node.notna().all()


def test_a_delegate_that_is_timed_whole_is_not_charged_to_one_of_its_ops(obs, tmp_path):
    program, path = obs["final program"].artifact, tmp_path / "m.etdump"
    coreml_etdump(program, path, detailed=False)
    (tmp_path / "m.pte").write_bytes(program.buffer)
    for given in (program, tmp_path / "m.pte"):
        view = ow.GraphView(obs["exported"])
        ow.link(ow.TimelineView(ow.load_trace(path, given)), view)
        layer = view._pane.layers["Time"]
        assert max(layer.values.values(), default=0) < 2
        assert "in kernels with no sure layer" in layer.note
