import copy
import functools
import io
import logging
import math
import random
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pytest
import torch
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.devtools import generate_etrecord
from executorch.exir import to_edge
from executorch.exir import to_edge_transform_and_lower as lower
from executorch.exir.backend.backend_api import to_backend
from executorch.extension.export_util.utils import export_to_edge
from torch import nn
from torch.export import export
from torch.fx.passes.infra.pass_base import PassResult
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e, prepare_qat_pt2e

import observatory_widgets as ow
from observatory_widgets._records.record import entry_of
from observatory_widgets._stages.capture import imports
from tests.cases.pipeline import Net, stock_quantizer

X = (torch.linspace(-1, 1, 8).view(2, 4),)
QUANTIZED = ["exported", "annotated", "calibrated", "quantized"]
LOWERED = ["re-exported", "edge", "transformed edge", "delegated", "final program"]


def net(seed=0):
    torch.manual_seed(seed)
    return nn.Sequential(nn.Linear(4, 6), nn.Softplus()).eval()


def names(obs):
    assert not obs._run.errors
    return [record.name for record in obs]


def references(obs):
    return {record.name: record.reference and record.reference.name for record in obs}


def flow(prepare=functools.partial(prepare_pt2e)):  # noqa: B008  Bound before any block.
    random.seed(0)
    model = net()
    samples = [torch.randn(2, 4) for _ in range(6)]
    ep = export(model, X)
    prepared, reused = prepare(ep.module(), stock_quantizer()), torch.empty(2, 4)
    for sample in samples:
        prepared(reused.copy_(sample))
    converted = convert_pt2e(prepared)
    lowered = lower(export(converted, X), [], [XnnpackPartitioner()], generate_etrecord=True)
    program = lowered.to_executorch()
    program.get_etrecord().save(io.BytesIO())
    state = (torch.get_rng_state().tolist(), random.getstate(), list(logging.root.handlers))
    traces = [node.meta.get("stack_trace") for node in ep.graph.nodes]
    return model, samples, converted, (program.buffer, state, traces)


@pytest.fixture(scope="module")
def captured():
    flow()  # The first time, upstream draws random numbers for what it then keeps.
    bare = flow()
    with ow.Observatory().capture() as obs:
        return obs, bare, flow()


def test_each_stage_is_collected_once_as_one_model(captured):
    obs, *_ = captured
    assert names(obs) == QUANTIZED + LOWERED
    assert all(record.reference is obs[0] for record in obs.records[1:])
    assert all(record.data["accuracy"]["sqnr_db"] > 25 for record in obs)
    assert obs["final program"].data["accuracy"]["executed_on"] == "runtime"
    reasons = {op["hint"] for op in obs["delegated"].data["delegation"]["portable"]}
    assert "The XNNPACK partitioner has no config for this op." in reasons


def test_results_are_those_of_a_run_without_it(captured):
    _, bare, watched = captured
    assert watched[-1] == bare[-1]


def test_accuracy_is_on_the_first_calibration_samples_and_the_example(captured):
    obs, _, (model, samples, converted, _) = captured
    held = [sample.args[0] for sample in obs["quantized"].inputs]
    assert torch.equal(torch.stack(held), torch.stack(samples[:2]))

    def sqnr(inputs):
        exact, rough = (torch.cat([m(x) for x in inputs]).double() for m in (model, converted))
        return 10 * math.log10(exact.square().sum() / (exact - rough).square().sum())

    with torch.no_grad():
        expected = {"calibration": sqnr(held), "example inputs": sqnr(X)}
    data = obs["quantized"].data["accuracy"]
    found = {row["inputs"]: row["sqnr_db"] for row in data["rows"]}
    assert found == pytest.approx(expected, abs=0.01)
    assert data["sqnr_db"] == min(found.values())
    assert "Measured on the first 2 of 6 samples from the calibration." in data["notes"]


def test_given_inputs_win_over_calibration():
    with ow.Observatory(X, lenses=[]).capture() as obs:
        prepared = prepare_qat_pt2e(export(net(), X).module(), stock_quantizer(is_qat=True))
        prepared(X[0] + 1)
        convert_pt2e(prepared)
    assert names(obs) == ["exported", "annotated", "trained", "calibrated", "quantized"]
    assert torch.equal(obs["quantized"].inputs[0][0], X[0])


def test_weights_that_change_in_place_without_qat_leave_no_float_reference():
    obs, net = ow.Observatory(lenses=["accuracy"]), nn.Linear(4, 4)
    x = torch.ones(1, 4)
    with obs.capture():
        prepared = prepare_pt2e(export(net, (x,)).module(), stock_quantizer())
        net.weight.data.mul_(2)
        prepared(x)
        export(convert_pt2e(prepared), (x,))
    assert "changed in place" in entry_of(obs["quantized"]).capture.no_float_reference
    assert obs["re-exported"].reference is obs["quantized"]


def test_a_prepared_module_can_be_copied_and_compiled():
    with ow.Observatory(lenses=[]).capture() as obs:
        prepared = prepare_pt2e(export(net(), X).module(check_guards=False), stock_quantizer())
        twin = copy.deepcopy(prepared)
        torch.compile(prepared, backend="eager")(*X)
        twin(torch.ones(5, 4))  # The export does not take this shape.
        twin.forward(X[0] * 2)
        convert_pt2e(twin)
    assert names(obs) == QUANTIZED
    (sample,) = obs["quantized"].inputs
    assert torch.equal(sample.args[0], X[0] * 2)
    assert not hasattr(type(prepared).forward, "__wrapped__")


def test_two_models_of_one_architecture_stay_apart_as_methods_too():
    with ow.Observatory(lenses=["accuracy"]).capture() as obs:
        first, second = export(net(1), X), export(net(2), X)
        to_edge({"a": copy.deepcopy(first), "b": second.run_decompositions({})})
    assert references(obs) == {
        "exported": None,
        "exported #2": None,
        "edge (a)": "exported",
        "edge (b)": "exported #2",
    }
    assert all(record.data["accuracy"]["sqnr_db"] > 80 for record in obs)


def test_a_stage_from_before_the_block_is_the_reference():
    obs, unseen, seen = ow.Observatory(lenses=[]), export(net(1), X), export(net(2), X)
    obs.collect("mine", seen)
    with obs.capture():
        edge = to_edge(unseen)
        to_edge(seen)
    with obs.capture():
        to_backend(edge.exported_program(), XnnpackPartitioner())
    expected = {"exported": None, "edge": "exported", "edge #2": "mine", "delegated": "exported"}
    assert references(obs) == {"mine": None} | expected


def test_an_etrecord_adds_only_what_is_new():
    other = export(Net(lambda _, x: x.sin()), X)
    with ow.Observatory(lenses=[]).capture() as obs:
        ep = export(net(), X)
        edge = to_edge(ep)
        kept, program = copy.deepcopy(edge), edge.to_executorch()
        for saved in (kept, edge):
            generate_etrecord(io.BytesIO(), saved, program, ep, {"side": other})
    assert names(obs) == ["exported", "edge", "final program", "ETRecord side"]


def test_only_the_users_calls_count():
    def exporting_pass(module):
        export(net(3), X)
        return PassResult(module, False)

    with ow.Observatory(lenses=[]).capture() as obs:
        edge = export_to_edge(net(), X, strict=False, verbose=False)
        edge.transform([exporting_pass])
        ow.repair(obs[0].artifact, stock_quantizer(), [X])
    assert names(obs) == ["exported", "edge", "transformed edge"]


def test_blocks_nest_and_are_undone_by_an_interrupt():
    def state():
        functions = (export, prepare_pt2e, lower, threading.Thread.start)
        return [(f.__code__, dict(vars(f))) for f in functions], list(sys.meta_path)

    outer, inner, before = ow.Observatory(lenses=[]), ow.Observatory(lenses=[]), state()

    def interrupted():
        with outer.capture():
            with inner.capture(), outer.capture():
                export(net(), X)
            export(net(), X)
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        interrupted()
    export(net(), X)
    assert [error.error for error in outer._run.errors] == ["KeyboardInterrupt"]
    assert ([r.name for r in outer], names(inner)) == (["exported", "exported #2"], ["exported"])
    assert state() == before


def test_a_block_covers_the_threads_that_it_starts_and_no_others():
    with ThreadPoolExecutor(1) as earlier:
        earlier.submit(int).result()
        with ow.Observatory(lenses=[]).capture() as obs, ThreadPoolExecutor(1) as own:
            earlier.submit(export, net(), X).result()
            ep = own.submit(export, net(), X).result()
    assert [record.artifact for record in obs] == [ep]


def test_a_stage_that_cannot_be_recorded_is_an_error_of_the_run(monkeypatch):
    monkeypatch.setattr("observatory_widgets._stages.torch_reader.check_size", lambda _: 1 / 0)
    with ow.Observatory(lenses=[]).capture() as obs:
        ep = export(net(), X)
        with pytest.raises(ValueError, match=r"torch\.nn\.Module"):
            export(None, X)
    assert ep.module()(*X).shape == (2, 6)
    assert [error.error for error in obs._run.errors] == ["ZeroDivisionError: division by zero"]


def test_a_lens_is_set_up_once_for_the_block():
    events = []

    @dataclass
    class Counting:
        name: str = "counting"

        def __enter__(self):
            events.append("enter")

        def __exit__(self, *_):
            events.append("exit")

        def observe(self, record, records):
            events.append(record.name)
            export(net(), X)

        def present(self, record, records):
            return []

    with ow.Observatory(lenses=[Counting]).capture():
        to_edge(export(net(), X))
    assert events == ["enter", "exported", "edge", "exit"]


SDK = """
import torch
from executorch.exir import to_edge

def dataset():
    return [(torch.full((2, 4), n / 9),) for n in range(9)], [torch.tensor([0, 1])] * 9

class Layout:
    def __call__(self, module):
        return torch.fx.passes.infra.pass_base.PassResult(module, False)

def build(model, inputs):
    return to_edge(torch.export.export(model, inputs)).transform([Layout()])
"""


def test_a_backend_adds_points_without_importing_its_sdk(tmp_path, monkeypatch):
    home = "executorch.backends.toy_sdk"
    (tmp_path / "toy_sdk.py").write_text(SDK)
    package = sys.modules["executorch.backends"]
    monkeypatch.setattr(package, "__path__", [*package.__path__, str(tmp_path)])

    def laid_out(call):
        call.collect("laid out", call.result.graph_module, source=call.argument(1, "module"))

    class Toy:
        name = "toy"
        capture_points = (
            ow.CapturePoint(f"{home}:build", helper=True),
            ow.CapturePoint(f"{home}:dataset", after=lambda call: call.offer(*call.result)),
            ow.CapturePoint(f"{home}:Layout.__call__", after=laid_out, anywhere=True),
            ow.CapturePoint(f"{home}:renamed"),
        )

    monkeypatch.setattr(imports, "backends", lambda: [Toy()])
    with ow.Observatory(lenses=["accuracy"]).capture() as obs:
        assert home not in sys.modules
        from executorch.backends.toy_sdk import build, dataset

        samples, _ = dataset()
        build(model := net(), X)
    build(model, X)
    del sys.modules[home]
    assert [record.name for record in obs] == ["exported", "edge", "laid out", "transformed edge"]
    assert [error.title for error in obs._run.errors] == [f"{home}:renamed cannot be captured"]
    right = torch.cat([model(*x).argmax(1) == torch.tensor([0, 1]) for x in samples[:4]])
    measured = obs["edge"].data["accuracy"]
    assert (measured["samples"], measured["top1"]) == (4, right.double().mean().item())
