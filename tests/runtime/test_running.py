"""A plug-in says what running its delegate really is, and every result repeats that."""

import types

import pytest
import torch
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.exir import to_edge_transform_and_lower

import observatory_widgets as ow
from observatory_widgets._numerics.parallel import worker
from observatory_widgets._runtime import location, worker_pool
from tests.cases.pipeline import Net, export_function
from tests.delegation.toy import ToyPartitioner
from tests.numerics.parallel.cases import Elsewhere, same
from tests.runtime.programs import convnet, save

X = torch.linspace(1, 2, 6).reshape(2, 3)


@pytest.fixture
def says(monkeypatch):
    def plug_in(running):
        plugin = types.SimpleNamespace(name="toy", running=lambda _: running)
        monkeypatch.setattr(location, "backend_for", lambda _: plugin)

    return plug_in


@pytest.fixture(scope="module")
def toy():
    """Each sine is a delegate, one of them inside a branch."""

    def model(x):
        return torch.cond(x.sum() > 0, torch.sin, torch.cos, (x.sin() * 2,)), x + 1

    ep = export_function(model, X)
    partitioner = ToyPartitioner(lambda node: "sin" in node.name)
    return ep, to_edge_transform_and_lower(ep, partitioner=[partitioner]).to_executorch()


def test_a_simulator_in_the_runtime_is_named(says):
    stages = convnet()
    says(ow.Running("simulator", "a model of the chip", environment={"TOY_SDK": "1"}))
    row = ow.accuracy_table([stages.float, stages.program], stages.samples).iloc[-1]
    assert (row.executed_on, row.note) == ("simulator", "XnnpackBackend ran on a model of the chip")
    with worker_pool.worker() as worker:
        assert worker.environment["TOY_SDK"] == "1"
    with worker_pool.worker({"OBSERVATORY_BACKENDS": "Another"}) as other:
        assert (other is worker, worker.alive) == (False, True)
    found = ow.diagnose(stages.float, stages.program, stages.samples[0]).findings.attrs
    assert found["executed_on"] == "simulator"
    assert "a model of the chip" in found["notes"][-1]


@pytest.mark.parametrize(
    ("running", "why"),
    [
        (ow.Running("simulation", "it needs a phone", advice="Buy one."), "it needs a phone"),
        (ow.Running("runtime", advice="Buy one."), "this build of the runtime lacks it"),
    ],
)
def test_what_cannot_run_is_simulated_and_says_why(says, toy, tmp_path, running, why):
    says(running)
    obs = ow.Observatory(lenses=["accuracy", "latency"])
    obs.collect("float", toy[0])
    obs.collect("finished", toy[1])
    row = obs["finished"].data["accuracy"]
    assert (row["executed_on"], row["sqnr_db"]) == ("simulation", 100)
    assert row["note"].startswith(f"simulated in Python, as ToyBackend cannot run here: {why}")
    assert why in obs["finished"].data["latency"]["not_measured"]
    assert ow.diagnose(*toy).findings.attrs["executed_on"] == "simulation"
    with pytest.raises(RuntimeError, match=f"ToyBackend cannot run here: {why}.* Buy one. Pass"):
        ow.accuracy_table([toy[0], save(toy[1], tmp_path / "toy.pte")])


def test_a_plug_in_runs_its_delegates_from_their_blobs(says, toy, tmp_path):
    def run(blob, inputs, results):
        assert (blob, results[0].shape) == (b"toy", X.shape)
        return [inputs[0].sin() + 0.25]

    says(ow.Running("simulator", "an abacus", run=run))
    row = ow.accuracy_table(toy, per_output=True).loc["runtime"]
    error = ((X.sin() + 0.25) * 2).sin() + 0.25 - (X.sin() * 2).sin()
    assert row.max_abs_err.tolist() == pytest.approx([error.abs().max().item(), 0], abs=1e-6)
    assert set(row.executed_on) == {"simulator"}
    assert row.note.str.startswith("ToyBackend ran on an abacus, and all else in Python").all()
    assert "delegate_mismatch" in ow.diagnose(*toy).findings.kind.tolist()
    with pytest.raises(RuntimeError, match=r"an abacus, outside the runtime.*to_executorch"):
        ow.accuracy_table([toy[0], save(toy[1], tmp_path / "toy.pte")])

    says(ow.Running("simulator", "an abacus", run=lambda *_: [X.int()]))
    with pytest.raises(RuntimeError, match=r"ToyBackend.*torch.int32"):
        ow.accuracy_table(toy)


def test_workers_run_delegates_as_their_own_plug_ins_say(says, toy):
    abacus = ow.Running("simulator", "an abacus", run=lambda _, inputs, __: [inputs[0].sin() + 1])
    says(abacus)
    serial = ow.accuracy_table(toy, [X, -X])
    same(ow.accuracy_table(toy, [X, -X], executor=Elsewhere()), serial)

    class Uneven(Elsewhere):
        def submit(self, function, request):
            says(abacus if request.index else ow.Running("simulation", "it is not installed"))
            self.processes = [self.both[request.index]]
            return super().submit(function, request)

    uneven = Uneven()
    uneven.both = [worker._ProcessJobs(), worker._ProcessJobs()]
    row = ow.accuracy_table(toy, [X, -X], executor=uneven).iloc[-1]
    assert row.executed_on == "simulation"
    assert "some samples were executed on 'simulator'" in row.note


@pytest.mark.parametrize("place", ["simulator", "simulation"])
def test_the_delegates_of_every_method_that_is_called_count(says, place):
    says(ow.Running(place, "it is an abacus"))
    methods = {name: export_function(torch.sigmoid, X) for name in ("decode", "prefill")}
    lowered = to_edge_transform_and_lower(methods, partitioner={"prefill": [XnnpackPartitioner()]})
    stages, calls = [methods, lowered.to_executorch()], [ow.Sample(X, method=m) for m in methods]
    assert ow.accuracy_table(stages, calls[0]).executed_on.iloc[-1] == "runtime"
    row = ow.accuracy_table(stages, ow.Calls(calls)).iloc[-1]
    assert (row.executed_on, "it is an abacus" in row.note) == (place, True)
    assert row.sqnr_db > 60


def test_a_plug_in_is_not_handed_dynamic_sizes(says):
    says(ow.Running("simulator", "an abacus", run=lambda *_: [X]))
    rows = {"args": ({0: torch.export.Dim("rows", max=8)},)}
    ep = torch.export.export(Net(lambda _, x: x.sin()), (X,), dynamic_shapes=rows)
    lowered = to_edge_transform_and_lower(ep, partitioner=[ToyPartitioner(lambda _: True)])
    row = ow.accuracy_table([ep, lowered.to_executorch()]).iloc[-1]
    assert (row.executed_on, row.sqnr_db) == ("simulation", 100)
    assert "dynamic, and an abacus needs fixed ones" in row.note


def test_a_plug_in_that_fails_gets_no_label_but_simulation(says):
    says("simulator")
    with pytest.warns(UserWarning, match="not a Running"):
        table = ow.accuracy_table([convnet().float, convnet().program])
    assert table.executed_on.tolist() == ["simulation", "simulation"]
    with pytest.raises(ValueError, match="a note must say"):
        ow.Running("simulator")
